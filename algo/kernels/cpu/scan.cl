// Each chunk is scanned, going on from carries[c - 1], which combines all before chunk c.
KERNEL scan(long n, long chunk, int exclusive, VIEW(dst), VIEW(src), VIEW(carries), OP_PARAMS) {
	const long group = get_group_id(0), first = group * chunk, end = min(first + chunk, n);
	const global value_t *src = START(value_t, src);
	global value_t *dst = START(value_t, dst);
	value_t carry = identity;
	if (group > 0)
		carry = START(value_t, carries)[group - 1];

	// The chunk's own sum is kept apart: a large float would swallow small ones.
	value_t sum = identity;
	if (exclusive) {
		for (long i = first; i < end; i++) {
			const value_t x = src[i];
			dst[i] = combine(carry, sum);
			sum = combine(sum, x);
		}
	} else {
		for (long i = first; i < end; i++) {
			sum = combine(sum, src[i]);
			dst[i] = combine(carry, sum);
		}
	}
}
