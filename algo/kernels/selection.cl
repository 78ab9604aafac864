// What filters share. They write an element_t for each index that is kept, and their number as a count_t.
// With HAS_SOURCE the text sees an element x of src, which is also what is written. Otherwise src is
// not used, and the function emit has the same parameters as keep.
//
// For an index i, operand_at(i) loads x ahead of its use, is_kept(i, x) tests it, and emitted(i) is what is written.

#ifdef HAS_SOURCE
#define operand_at(i) load_operand(START(element_t, src), i)
#define is_kept(i, x) keep(i, x)
#define emitted(i) START(element_t, src)[i]
#else
typedef int operand_t;
#define operand_at(i) 0
#define is_kept(i, x) keep(i)
#define emitted(i) emit(i)
#endif

#define SOURCE_PARAMS global void *restrict src_buffer, long src_offset keep_PARAMS
#define SOURCE_ARGS VIEW_ARGS(src) keep_ARGS

// The second pass starts with this. ends[c] is the number of elements kept in chunks 0 through c. It writes the total
// to count, and reports whether that many fit in room, the length of dst.
INLINE bool count_and_fit(const global ulong *ends, global count_t *count, long room) {
	const ulong kept = ends[get_num_groups(0) - 1];
	if (get_global_id(0) == 0)
		*count = kept;
	return kept <= room;
}
