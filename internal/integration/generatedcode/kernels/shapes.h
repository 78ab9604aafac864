#ifndef SHAPES_H
#define SHAPES_H
#include <particle.h>

#ifndef COUNT
#define COUNT int
#endif
#ifndef LAST
#define LAST 7
#endif

typedef uint u32;
typedef u32 word;
typedef float matrix[2][WIDTH];

enum shade { SHADE_DARK = -1, SHADE_LIGHT = 1 << 4, SHADE_LAST = LAST };
typedef enum __attribute__((packed)) { SMALL_ONE = 1, SMALL_TOP = 200 } small;
enum { ALL_BITS = 0xffffffff };

struct __attribute__((packed)) tight {
	uchar tag;
	int value;
	ushort tail;
};

#pragma pack(push, 2)
typedef struct {
	char c;
	long l;
	short s;
} squeezed;
#pragma pack(pop)

typedef struct __attribute__((aligned(64))) {
	char c;
	int far __attribute__((aligned(32)));
} roomy;

#if FLT_MANT_DIG == 24 && defined(M_PI_F)
constant int EITHER_BYTES = 6;
#endif

typedef union {
	float f;
	uchar bytes[EITHER_BYTES];
} either;

typedef struct {
	char c;
	float3 v;
	COUNT count;
	particle pair[2];
	matrix m;
	struct {
		uchar low;
		ulong high;
	} inner[2];
	struct {
		short flat;
		union {
			int i;
			float f;
		};
	};
	word w;
	enum shade shade;
	small small;
	bool flag;
	size_t length;
	struct tight tight;
	squeezed squeezed;
	either either;
	uchar16 wide;
	roomy roomy;
} everything;

typedef struct __attribute__((packed)) {
	char tag; // so that nothing after it is aligned
	union {
		long id;
		struct {
			short x, y;
		};
		union {
			float3 centre;
			either either;
		} round;
	};
} shape;

// No kernel's parameter has this type.
struct header {
	uchar version;
	uint size;
};

#endif
