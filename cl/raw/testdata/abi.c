// A stand-in for libOpenCL that checks how its arguments arrive. Argument number i of
// each call must be i, in both halves if it has 64 bits; a wrong one gives -(100 + i).
#include <pthread.h>
#include <stdint.h>
#include <string.h>

#define WIDE(i, arg) if ((uint64_t)(arg) != ((uint64_t)(i) << 32 | (i))) return -(100 + (i))
#define NARROW(i, arg) if ((arg) != (i)) return -(100 + (i))
#define POINTER(i, arg) WIDE(i, *(uint64_t *)(arg))

int32_t clGetPlatformIDs(uint32_t n, void *platforms, uint32_t *count) {
    *count = 0;
    return 0;
}

int32_t clEnqueueReadBufferRect(void *queue, void *buffer, uint32_t blocking, size_t *buffer_origin,
        size_t *host_origin, size_t *region, size_t buffer_row, size_t buffer_slice, size_t host_row,
        size_t host_slice, void *ptr, uint32_t num_events, void **events, void **event) {
    WIDE(1, queue); WIDE(2, buffer); NARROW(3, blocking);
    POINTER(4, buffer_origin); POINTER(5, host_origin); POINTER(6, region);
    WIDE(7, buffer_row); WIDE(8, buffer_slice); WIDE(9, host_row); WIDE(10, host_slice);
    POINTER(11, ptr); NARROW(12, num_events); POINTER(13, events);
    *event = (void *)14;
    return 0;
}

// errcode_ret is the twelfth argument, on the stack.
void *clEnqueueMapImage(void *queue, void *image, uint32_t blocking, uint64_t flags, size_t *origin,
        size_t *region, size_t *row, size_t *slice, uint32_t num_events, void **events, void **event,
        int32_t *errcode_ret) {
    *errcode_ret = -(int32_t)num_events;
    return origin;
}

struct call {
    void (*notify)(void *, int32_t, void *);
    void *event, *user_data;
};

static void *call_back(void *p) {
    struct call *c = p;
    c->notify(c->event, -5, c->user_data);
    return 0;
}

// Calls back twice: on the caller's thread, then on one that Go has never seen.
int32_t clSetEventCallback(void *event, int32_t status, void (*notify)(void *, int32_t, void *), void *user_data) {
    struct call c = {notify, event, user_data};
    pthread_t thread;
    call_back(&c);
    return pthread_create(&thread, 0, call_back, &c) || pthread_join(thread, 0);
}

// Writes its result after a callback, which may have moved the caller's stack.
int32_t clEnqueueNativeKernel(void *queue, void (*function)(void *), void *args, size_t size, uint32_t num_mem,
        void *mems, void *locations, uint32_t num_events, void **events, void **event) {
    function(args);
    *event = (void *)42;
    return 0;
}
