// Each group scans term(i) over its chunk. Chunk c continues from start and carries[c - 1], the total of the earlier
// chunks.
KERNEL scan(long n, long chunk, int exclusive, value_t start, VIEW(dst), VIEW(carries), OP_PARAMS term_PARAMS) {
	local scan_space_t space;
	local value_t tile[TILE];
	const long group = get_group_id(0), end = min((group + 1) * chunk, n);
	value_t carry = start;
	if (group > 0)
		carry = combine(start, START(value_t, carries)[group - 1]);

	for (long first = group * chunk; first < end; first += TILE) {
		const int length = tile_length(first, end);
		value_t total;
		const value_t before = scan_group(load_tile(tile, first, length, OP_ARGS term_ARGS), &total, &space, OP_ARGS);
		store_tile(START(value_t, dst) + first, tile, length, combine(carry, before), exclusive, OP_ARGS);
		carry = combine(carry, total);
	}
}
