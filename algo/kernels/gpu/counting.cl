// Addition as the operation for group.cl, in kernels that scan only counts.
typedef uint value_t;
#define combine(a, b) ((a) + (b))
#define combine_PARAMS
#define combine_ARGS
