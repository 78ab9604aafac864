// The steps of a scan of one tile, in local memory.

// Fills tile with the terms that start at index first, and returns the total of this work-item's run.
INLINE value_t load_tile(local value_t *tile, long first, int length, OP_PARAMS term_PARAMS) {
	value_t x[ITEMS];
	EACH_ITEM(k) x[k] = identity;
	EACH_BELOW(length, k, x[k] = term(first + lane() + k * GROUP))
	EACH_ITEM(k) tile[in_stripe(k)] = x[k];
	sync_group();
	value_t run = identity;
	EACH_ITEM(k) run = combine(run, tile[in_run(k)]);
	return run;
}

// Stores the tile's running totals in dst. sum is the total of everything before this work-item's run.
INLINE void store_tile(global value_t *dst, local value_t *tile, int length, value_t sum, int exclusive, OP_PARAMS) {
	EACH_ITEM(k) {
		const value_t next = combine(sum, tile[in_run(k)]);
		tile[in_run(k)] = exclusive ? sum : next;
		sum = next;
	}
	sync_group();
	EACH_BELOW(length, k, (dst + lane())[k * GROUP] = tile[in_stripe(k)])
}
