// The steps of one pass of a sort, over the keys from first to end.

INLINE void count_digits(ulong *counts, const global bits_t *keys, long first, long end, int shift) {
	for (int d = 0; d < RADIX; d++)
		counts[d] = 0;
	for (long i = first; i < end; i++)
		counts[digit_of(keys[i], shift)]++;
}

// next[d] is the position in dst for the next key whose digit is d.
INLINE void move_by_digit(ulong *next, POINTERS(dst), POINTERS(src), long first, long end, int shift) {
	for (long i = first; i < end; i++) {
		const bits_t key = src_keys[i];
		const ulong to = next[digit_of(key, shift)]++;
		dst_keys[to] = key;
#ifdef PAIRS
		dst_values[to] = src_values[i];
#endif
	}
}
