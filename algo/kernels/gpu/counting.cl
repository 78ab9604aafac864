// The operation of group.cl, for kernels that only count.
typedef uint value_t;
#define combine(a, b) ((a) + (b))
#define combine_PARAMS
#define combine_ARGS
