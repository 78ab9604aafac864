// Moves the keys of one tile, and their values, to their positions in dst.
KERNEL scatter(long n, long chunk, int shift, VIEW(table), VIEW(tiles), PLACE(dst), PLACE(src)) {
	local workspace_t w;
	UNROLL for (int j = 0; j < DIGITS; j++) w.shifts[in_stripe(j)] = shift_of(in_stripe(j), COUNTS_ARGS);
	const long first = (long)get_group_id(0) * TILE;
	move_by_digit(&w, POINTERS_AT(dst, 0), POINTERS_AT(src, first), tile_length(first, n), shift);
}
