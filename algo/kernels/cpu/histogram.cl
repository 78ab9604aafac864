// Each chunk is counted into a table of its own, which has an extra bin for elements that fall in none. Each bin has 1
// << spread counters, used in rotation, so that in a run of equal bins an increment need not wait for the one before.

KERNEL tally(long n, long chunk, uint bins, int spread, long counters, VIEW(tables), VIEW(src) bin_PARAMS) {
	const long group = get_group_id(0), end = min((group + 1) * chunk, n);
	const global element_t *src = START(element_t, src);
	global uint *table = START(uint, tables) + group * counters;
	for (long c = 0; c < counters; c++)
		table[c] = 0;

	const uint turns = (1 << spread) - 1;
	long i = group * chunk;
	for (; i + TILE <= end; i += TILE) {
		// These loops are kept separate from the counting, so that the compiler can vectorise them.
		uint b[TILE], differences = 0;
		for (int k = 0; k < TILE; k++)
			b[k] = bin_or_none(bin(i + k, load_operand(src, i + k)), bins) << spread;
		for (int k = 0; k < TILE; k++)
			differences |= b[k] ^ b[0];
		if (differences == 0) {
			table[b[0]] += TILE;
			continue;
		}
		for (int k = 0; k < TILE; k++)
			b[k] |= k & turns;
		EACH_ITEM(k) table[b[k]]++;
	}
	for (; i < end; i++)
		table[bin_or_none(bin(i, load_operand(src, i)), bins) << spread]++;
}

// merge adds up the tables, for a chunk of the bins.
KERNEL merge(long bins, long chunk, int spread, long counters, long tables, VIEW(tables), VIEW(counts)) {
	const long first = get_group_id(0) * chunk, end = min(first + chunk, bins);
	global count_t *counts = START(count_t, counts);
	for (long b = first; b < end; b++)
		counts[b] = 0;
	for (long t = 0; t < tables; t++) {
		const global uint *table = START(uint, tables) + t * counters;
		for (int turn = 0; turn < 1 << spread; turn++)
			for (long b = first; b < end; b++)
				counts[b] += table[(b << spread) + turn];
	}
}
