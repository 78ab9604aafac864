// Each group combines term(i) over its chunk, into one element of dst. If COMMUTES is defined, it may do so in any
// order.
KERNEL reduce(long n, long chunk, VIEW(dst), OP_PARAMS term_PARAMS) {
	const long group = group_from_end(), end = min((group + 1) * chunk, n);
	long i = group * chunk;
	value_t total = identity;
#ifdef COMMUTES
	// The compiler may not reorder one sum of floats, but it can vectorise several separate sums.
	value_t sums[ITEMS];
	for (int k = 0; k < ITEMS; k++)
		sums[k] = identity;
	for (; i + ITEMS <= end; i += ITEMS)
		EACH_ITEM(k) sums[k] = combine(sums[k], term(i + k));
	for (int k = 0; k < ITEMS; k++)
		total = combine(total, sums[k]);
#endif
	for (; i < end; i++)
		total = combine(total, term(i));
	START(value_t, dst)[group] = total;
}
