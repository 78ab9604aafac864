// An OpenCL library that has nothing but the devices which machines_test.go describes.
// The test defines PLATFORMS and DEVICES, the initialisers of the tables below.
#include <stdint.h>
#include <string.h>

enum { DEVICE_NOT_FOUND = -1, OUT_OF_HOST_MEMORY = -6, INVALID_VALUE = -30, ACCELERATOR = 8, ALL = 0xffffffff };

typedef struct {
	const char *name, *vendor;
	uint32_t failing_query;
	int fails_to_list, refuses_accelerators;
} platform;

typedef struct {
	int platform;
	const char *name, *vendor, *board;
	uint64_t type;
	uint32_t vendor_id, units, clock, unified, failing_query;
} device;

static platform platforms[] = {PLATFORMS};
static device devices[] = {DEVICES};
#define COUNT(table) (sizeof table / sizeof *table)

static int answer(const void *value, size_t size, size_t room, void *out, size_t *size_out) {
	if (out && room < size)
		return INVALID_VALUE;
	if (out)
		memcpy(out, value, size);
	if (size_out)
		*size_out = size;
	return 0;
}
#define TEXT(s) answer(s, strlen(s) + 1, room, out, size_out)
#define VALUE(type, v) answer(&(type){v}, sizeof(type), room, out, size_out)

int clGetPlatformIDs(uint32_t room, platform **list, uint32_t *count) {
	for (uint32_t i = 0; i < room && i < COUNT(platforms); i++)
		list[i] = &platforms[i];
	if (count)
		*count = COUNT(platforms);
	return 0;
}

int clGetPlatformInfo(platform *p, uint32_t key, size_t room, void *out, size_t *size_out) {
	if (key == p->failing_query)
		return OUT_OF_HOST_MEMORY;
	switch (key) {
	case 0x0901: return TEXT("OpenCL 1.2 "); // CL_PLATFORM_VERSION
	case 0x0902: return TEXT(p->name);       // CL_PLATFORM_NAME
	case 0x0903: return TEXT(p->vendor);     // CL_PLATFORM_VENDOR
	}
	return INVALID_VALUE;
}

int clGetDeviceIDs(platform *p, uint64_t type, uint32_t room, device **list, uint32_t *count) {
	if (p->fails_to_list)
		return OUT_OF_HOST_MEMORY;
	if (p->refuses_accelerators && type != ALL && type & ACCELERATOR)
		return INVALID_VALUE;
	uint32_t n = 0;
	for (device *d = devices; d < devices + COUNT(devices); d++)
		if (&platforms[d->platform] == p && d->type & type && n++ < room)
			list[n - 1] = d;
	if (count)
		*count = n;
	return n ? 0 : DEVICE_NOT_FOUND;
}

int clGetDeviceInfo(device *d, uint32_t key, size_t room, void *out, size_t *size_out) {
	if (key == d->failing_query)
		return OUT_OF_HOST_MEMORY;
	switch (key) {
	case 0x1000: return VALUE(uint64_t, d->type);                            // CL_DEVICE_TYPE
	case 0x1001: return VALUE(uint32_t, d->vendor_id);                       // CL_DEVICE_VENDOR_ID
	case 0x1002: return VALUE(uint32_t, d->units);                           // CL_DEVICE_MAX_COMPUTE_UNITS
	case 0x100c: return VALUE(uint32_t, d->clock);                           // CL_DEVICE_MAX_CLOCK_FREQUENCY
	case 0x1010: return VALUE(uint64_t, 1 << 28);                            // CL_DEVICE_MAX_MEM_ALLOC_SIZE
	case 0x101f: return VALUE(uint64_t, 1 << 30);                            // CL_DEVICE_GLOBAL_MEM_SIZE
	case 0x1023: return VALUE(uint64_t, 1 << 15);                            // CL_DEVICE_LOCAL_MEM_SIZE
	case 0x1027: return VALUE(uint32_t, 1);                                  // CL_DEVICE_AVAILABLE
	case 0x102b: return TEXT(d->name);                                       // CL_DEVICE_NAME
	case 0x102c: return TEXT(d->vendor);                                     // CL_DEVICE_VENDOR
	case 0x102d: return TEXT("1.0");                                         // CL_DRIVER_VERSION
	case 0x102f: return TEXT("OpenCL 1.2 ");                                 // CL_DEVICE_VERSION
	case 0x1030: return TEXT(*d->board ? "cl_amd_device_attribute_query" : ""); // CL_DEVICE_EXTENSIONS
	case 0x1031: return VALUE(platform *, &platforms[d->platform]);          // CL_DEVICE_PLATFORM
	case 0x1035: return VALUE(uint32_t, d->unified);                         // CL_DEVICE_HOST_UNIFIED_MEMORY
	case 0x4038: return *d->board ? TEXT(d->board) : INVALID_VALUE;          // CL_DEVICE_BOARD_NAME_AMD
	}
	return INVALID_VALUE;
}
