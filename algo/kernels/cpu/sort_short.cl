INLINE void pass(POINTERS(dst), POINTERS(src), long n, int shift) {
	ulong next[RADIX], position = 0;
	count_digits(next, src_keys, 0, n, shift);
	for (int d = 0; d < RADIX; d++) {
		const ulong keys = next[d];
		next[d] = position;
		position += keys;
	}
	move_by_digit(next, dst_keys, dst_values, src_keys, src_values, 0, n, shift);
}

// All passes in one launch. They run in pairs, so that the keys end at home. For keys of one byte, every digit of the
// second pass is 0, so it only copies them back.
KERNEL sort_short(long n, PLACE(home), PLACE(spare)) {
	for (int shift = 0; shift < KEY_BITS; shift += 16) {
		pass(POINTERS_AT(spare, 0), POINTERS_AT(home, 0), n, shift);
		pass(POINTERS_AT(home, 0), POINTERS_AT(spare, 0), n, shift + 8);
	}
}
