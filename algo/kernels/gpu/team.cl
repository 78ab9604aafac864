// The functions that segments.cl needs for a team.

#define FEW (ITEMS < 4 ? ITEMS : 4)

// Combines sum with the terms from i to end, by step, of the segment that begins at start.
INLINE value_t fold_terms(value_t sum, long i, long end, int step, long segment, long start, OP_PARAMS term_PARAMS) {
	value_t x[ITEMS];
	NO_UNROLL for (; i + (ITEMS - 1) * step < end; i += ITEMS * step) {
		EACH_ITEM(k) x[k] = term(i + k * step, segment, i + k * step - start);
		EACH_ITEM(k) sum = combine(sum, x[k]);
	}
	// The last terms go a few at a time, also with their loads started before any is used.
	NO_UNROLL for (int rest = end - i; rest > 0; rest -= FEW * step, i += FEW * step) {
		UNROLL for (int k = 0; k < FEW; k++) x[k] = k * step < rest ? term(i + k * step, segment, i + k * step - start) : identity;
		UNROLL for (int k = 0; k < FEW; k++) sum = combine(sum, x[k]);
	}
	return sum;
}

// Combines the sums of a team's work-items, in order. Only the team's first work-item gets the whole result. Every
// work-item of the group must call it.
INLINE value_t join_team(value_t sum, int team, local value_t *cells, OP_PARAMS) {
	// Each round combines up to eight sums.
	for (int apart = 1; apart < team; apart *= 8) {
		const int gathered = min(8 * apart, team);
		sync_group(); // the cells have been read
		cells[lane()] = sum;
		sync_group();
		if ((lane() & (gathered - 1)) == 0)
			for (int other = apart; other < gathered; other += apart)
				sum = combine(sum, cells[lane() + other]);
	}
	return sum;
}
