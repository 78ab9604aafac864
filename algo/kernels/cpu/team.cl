// The functions that segments.cl needs for a team. On a CPU a team is one work-item, so step is 1.

// Combines sum with the terms from i to end of the segment that begins at start.
INLINE value_t fold_terms(value_t sum, long i, long end, int step, long segment, long start, OP_PARAMS term_PARAMS) {
#ifdef COMMUTES
	// The compiler may not reorder one sum of floats, but it can vectorise several separate sums.
	if (i + 2 * ITEMS <= end) {
		value_t sums[ITEMS];
		EACH_ITEM(k) sums[k] = identity;
		for (; i + ITEMS <= end; i += ITEMS)
			EACH_ITEM(k) sums[k] = combine(sums[k], term(i + k, segment, i + k - start));
		EACH_ITEM(k) sum = combine(sum, sums[k]);
	}
#endif
	for (; i < end; i++)
		sum = combine(sum, term(i, segment, i - start));
	return sum;
}

INLINE value_t join_team(value_t sum, int team, local value_t *cells, OP_PARAMS) { return sum; }
