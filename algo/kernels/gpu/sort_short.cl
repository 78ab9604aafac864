// All passes over one tile, in one launch. The whole tile is read before any of it is written, so the sort works in
// place and spare is unused.
KERNEL sort_short(long n, PLACE(home), PLACE(spare)) {
	local workspace_t w;
	for (int d = lane(); d < RADIX; d += GROUP)
		w.shifts[d] = 0;
	for (int shift = 0; shift < KEY_BITS; shift += 8) {
		move_by_digit(&w, POINTERS_AT(home, 0), POINTERS_AT(home, 0), n, shift);
		sync_group();
	}
}
