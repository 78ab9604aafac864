// A scan of term(i) from start, in one pass. A group has one tile.
KERNEL scan(long n, int exclusive, value_t start, VIEW(dst), VIEW(board), OP_PARAMS term_PARAMS) {
	local scan_space_t space;
	local value_t tile[TILE];
	const long first = get_group_id(0) * TILE;
	const int length = tile_length(first, n);
	value_t total;
	const value_t before = scan_group(load_tile(tile, first, length, OP_ARGS term_ARGS), &total, &space, OP_ARGS);
	post_own(START(ulong, board), total);
	const value_t carry = combine(start, look_back(START(ulong, board), total, &space, OP_ARGS));
	store_tile(START(value_t, dst) + first, tile, length, combine(carry, before), exclusive, OP_ARGS);
}
