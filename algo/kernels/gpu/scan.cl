// Each chunk is scanned, going on from carries[c - 1], which combines all before chunk c.
KERNEL scan(long n, long chunk, int exclusive, VIEW(dst), VIEW(src), VIEW(carries), OP_PARAMS) {
	local scan_space_t space;
	local value_t tile[TILE];
	const long group = get_group_id(0), end = min((group + 1) * chunk, n);
	value_t carry = identity;
	if (group > 0)
		carry = START(value_t, carries)[group - 1];

	for (long first = group * chunk; first < end; first += TILE) {
		const global value_t *src = START(value_t, src) + first + lane();
		global value_t *dst = START(value_t, dst) + first + lane();
		const int length = tile_length(first, end);
		value_t x[ITEMS];
		EACH_ITEM(k) x[k] = identity;
		EACH_BELOW(length, k, x[k] = src[k * GROUP])
		EACH_ITEM(k) tile[in_stripe(k)] = x[k];
		sync_group();

		value_t run = identity;
		EACH_ITEM(k) {
			x[k] = tile[in_run(k)];
			run = combine(run, x[k]);
		}
		value_t total;
		const value_t before = scan_group(run, &total, &space, OP_ARGS);
		value_t sum = combine(carry, before);
		carry = combine(carry, total);
		EACH_ITEM(k) {
			const value_t next = combine(sum, x[k]);
			tile[in_run(k)] = exclusive ? sum : next;
			sum = next;
		}
		sync_group();
		EACH_BELOW(length, k, dst[k * GROUP] = tile[in_stripe(k)])
	}
}
