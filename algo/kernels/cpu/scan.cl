// Each group scans term(i) over its chunk. Chunk c continues from start and carries[c - 1], the total of the earlier
// chunks.
KERNEL scan(long n, long chunk, int exclusive, value_t start, VIEW(dst), VIEW(carries), OP_PARAMS term_PARAMS) {
	const long group = get_group_id(0), first = group * chunk, end = min(first + chunk, n);
	global value_t *dst = START(value_t, dst);
	value_t carry = start;
	if (group > 0)
		carry = combine(start, START(value_t, carries)[group - 1]);

	// The chunk's sum is kept apart from the carry: added one by one to a large float, small terms would be rounded
	// away.
	value_t sum = identity;
	if (exclusive) {
		for (long i = first; i < end; i++) {
			const value_t x = term(i);
			dst[i] = combine(carry, sum);
			sum = combine(sum, x);
		}
	} else {
		for (long i = first; i < end; i++) {
			sum = combine(sum, term(i));
			dst[i] = combine(carry, sum);
		}
	}
}
