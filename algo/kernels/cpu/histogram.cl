// Each chunk is counted into a table of its own, with one more bin for elements that have
// none. A bin has 1 << spread counters that take turns, so that a run of equal bins does
// not wait on one.

KERNEL tally(long n, long chunk, uint bins, int spread, VIEW(tables), VIEW(src) bin_PARAMS) {
	const long group = get_group_id(0), end = min((group + 1) * chunk, n);
	const global element_t *src = START(element_t, src);
	const long counters = (bins + 1L) << spread;
	global uint *table = START(uint, tables) + group * counters;
	for (long c = 0; c < counters; c++)
		table[c] = 0;

	const uint turns = (1 << spread) - 1;
	for (long first = group * chunk; first < end; first += TILE) {
		// Apart from the counting, this loop can become vectors.
		const int length = tile_length(first, end);
		uint counter[TILE];
		for (int k = 0; k < length; k++)
			counter[k] = bin_or_none(bin(first + k, load_operand(src, first + k)), bins) << spread | (k & turns);
		for (int k = 0; k < length; k++)
			table[counter[k]]++;
	}
}

// merge adds up the tables, for a chunk of the bins.
KERNEL merge(long bins, long chunk, int spread, long tables, VIEW(tables), VIEW(counts)) {
	const long first = get_group_id(0) * chunk, end = min(first + chunk, bins);
	global count_t *counts = START(count_t, counts);
	for (long b = first; b < end; b++)
		counts[b] = 0;
	for (long t = 0; t < tables; t++) {
		const global uint *table = START(uint, tables) + (t * (bins + 1) << spread);
		for (int turn = 0; turn < 1 << spread; turn++)
			for (long b = first; b < end; b++)
				counts[b] += table[(b << spread) + turn];
	}
}
