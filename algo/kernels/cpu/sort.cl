// One pass of a sort is these three kernels. The table has a row for each chunk and a column for each digit. The
// parameter tiles is unused; it is there so that the host launches these kernels as it does the GPU's.

KERNEL count(long n, long chunk, int shift, VIEW(table), VIEW(tiles), VIEW(keys)) {
	const long group = group_from_end();
	ulong counts[RADIX];
	count_digits(counts, START(bits_t, keys), group * chunk, min((group + 1) * chunk, n), shift);
	for (int d = 0; d < RADIX; d++)
		START(ulong, table)[group * RADIX + d] = counts[d];
}

// accumulate replaces each count by the position in dst of the first key that it counted.
KERNEL accumulate(long rows, VIEW(table)) {
	global ulong *table = START(ulong, table);
	ulong position = 0;
	for (int d = 0; d < RADIX; d++) {
		for (long row = 0; row < rows; row++) {
			const ulong keys = table[row * RADIX + d];
			table[row * RADIX + d] = position;
			position += keys;
		}
	}
}

KERNEL scatter(long n, long chunk, int shift, VIEW(table), VIEW(tiles), PLACE(dst), PLACE(src)) {
	const long group = get_group_id(0);
	ulong next[RADIX];
	for (int d = 0; d < RADIX; d++)
		next[d] = START(ulong, table)[group * RADIX + d];
	move_by_digit(next, POINTERS_AT(dst, 0), POINTERS_AT(src, 0), group * chunk, min((group + 1) * chunk, n), shift);
}
