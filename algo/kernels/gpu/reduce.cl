// Each group combines term(i) over its chunk, into one element of dst. If COMMUTES is defined, it may do so in any
// order.
KERNEL reduce(long n, long chunk, VIEW(dst), OP_PARAMS term_PARAMS) {
	local scan_space_t space;
	const long group = group_from_end(), end = min((group + 1) * chunk, n);
	long first = group * chunk;
	value_t total = identity;
#ifdef COMMUTES
	value_t x[ITEMS];
	for (; first + TILE <= end; first += TILE) {
		EACH_ITEM(k) x[k] = term(first + lane() + k * GROUP);
		EACH_ITEM(k) total = combine(total, x[k]);
	}
	for (long i = first + lane(); i < end; i += GROUP)
		total = combine(total, term(i));
	total = reduce_group(total, &space, OP_ARGS);
#else
	local value_t tile[TILE];
	for (; first < end; first += TILE) {
		const value_t run = load_tile(tile, first, tile_length(first, end), OP_ARGS term_ARGS);
		total = combine(total, reduce_group(run, &space, OP_ARGS));
	}
#endif
	if (lane() == 0)
		START(value_t, dst)[group] = total;
}
