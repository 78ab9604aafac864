// What all kernels share. The host defines
//   GROUP   the work-items in a group: a power of two up to 256, and 1 on a CPU
//   ITEMS   the elements that a work-item takes at a time
// A group works through one chunk of the elements, a tile at a time. The kernels have no private structs of their own,
// since Mesa's compiler would not keep them in registers.
//
// Each of a user's texts becomes a function, which comes before this file and so cannot see its names. For the text
// called keep, say, the host defines the macro keep(…), which calls that function; keep_PARAMS, the kernel's parameters
// for the text's named arguments; and keep_ARGS, which passes them on. In both lists a comma precedes each item.

#define TILE (GROUP * ITEMS)

#define KERNEL kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void
#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")
#define EACH_ITEM(k) UNROLL for (int k = 0; k < ITEMS; k++)

// A view is two parameters: a buffer, and an offset in elements. START is a pointer to its first element.
#define VIEW(name) global void *name##_buffer, long name##_offset
#define VIEW_ARGS(name) name##_buffer, name##_offset
#define START(type, name) ((global type *)name##_buffer + name##_offset)

// An operation is combine(a, b) on value_t. A kernel that uses one takes its identity and its named arguments.
#define OP_PARAMS value_t identity combine_PARAMS
#define OP_ARGS identity combine_ARGS

// element_t is an element's type in memory, and operand_t is the type of the x that a user's text sees. They differ for
// halves.
#ifdef HALF_ELEMENTS
#define load_operand(p, i) vload_half(i, (const global half *)(p))
#else
#define load_operand(p, i) (p)[i]
#endif

#ifdef IN_PLACE // work-items write global memory that others of their group have read
#define FENCES (CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#else
#define FENCES CLK_LOCAL_MEM_FENCE
#endif

INLINE int lane(void) { return get_local_id(0); }
INLINE void sync_group(void) { barrier(FENCES); }

// The first of two passes takes its chunks from the end, so that the second, going forwards,
// starts on what is still in the cache.
INLINE long group_from_end(void) { return get_num_groups(0) - 1 - get_group_id(0); }

// How many of a tile's elements lie before end.
INLINE int tile_length(long first, long end) { return min(end - first, (long)TILE); }
