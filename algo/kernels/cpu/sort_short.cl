// All passes in one launch. Their number is even, so the keys end where they began.
KERNEL sort_short(long n, PLACE(home), PLACE(spare)) {
	place_t src = PLACE_OF(home), dst = PLACE_OF(spare);
	for (int shift = 0; shift < KEY_BITS; shift += 8) {
		ulong next[RADIX], position = 0;
		count_digits(next, src.keys, 0, n, shift);
		for (int d = 0; d < RADIX; d++) {
			const ulong keys = next[d];
			next[d] = position;
			position += keys;
		}
		move_by_digit(next, dst, src, 0, n, shift);
		const place_t sorted = dst;
		dst = src;
		src = sorted;
	}
}
