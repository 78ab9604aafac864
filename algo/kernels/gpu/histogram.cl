// A group counts its chunk in a local table of TABLE words, and adds that to the counts.
//
// If the bins fit, each has 1 << spread counters, in different banks, and a work-item picks one by its lane. If they do
// not, spread is negative and the table is a cache: a slot belongs to the first bin that asks for it, and other bins
// that map to it are counted in global memory. A frequent bin is likely to ask early.

#define SLOTS (TABLE / 2) // of the cache: the table's first half has their counts, and the second their bins + 1, or 0 if free

#define HISTOGRAM_PARAMS long n, long chunk, uint bins, int spread, VIEW(counts), VIEW(src) bin_PARAMS

// OpenCL 1.2 has no 64-bit atomics, so the work-item whose addition overflows the low word increments the high one.
INLINE void add_global(global count_t *count, uint more) {
	global uint *words = (global uint *)count;
	const uint before = atomic_add(words, more);
	if (sizeof(count_t) == 8 && before + more < before)
		atomic_inc(words + 1);
}

INLINE uint counter_of(uint b, int spread) { return b << spread | (lane() & ((1 << spread) - 1)); }

INLINE void add_run(local uint *table, global count_t *counts, int spread, uint b, uint run) {
	if (spread >= 0) {
		atomic_add(&table[counter_of(b, spread)], run);
		return;
	}
	const uint slot = (b ^ b / SLOTS) % SLOTS;
	const uint owner = atomic_cmpxchg(&table[SLOTS + slot], 0, b + 1);
	if (owner == 0 || owner == b + 1)
		atomic_add(&table[slot], run);
	else
		add_global(&counts[b], run);
}

// clear takes all of tally's parameters, so that a bad argument fails this launch, before the counts have been changed.
KERNEL clear(HISTOGRAM_PARAMS) {
	if (get_global_id(0) < bins)
		START(count_t, counts)[get_global_id(0)] = 0;
}

KERNEL tally(HISTOGRAM_PARAMS) {
	local uint table[TABLE + 32]; // with a bin for the elements that have none
	global count_t *counts = START(count_t, counts);
	const int used = spread >= 0 ? (bins + 1) << spread : TABLE;
	for (int w = lane(); w < used; w += GROUP)
		table[w] = 0;
	sync_group();

	uint current = bins, run = 0;
	const long group = get_group_id(0), end = min((group + 1) * chunk, n);
	for (long first = group * chunk; first < end; first += TILE) {
		const global element_t *src = START(element_t, src) + first + lane();
		const int length = tile_length(first, end);
		operand_t x[ITEMS];
		uint b[ITEMS];
		EACH_ITEM(k) b[k] = bins;
		EACH_BELOW(length, k, x[k] = load_operand(src, k * GROUP))
		EACH_BELOW(length, k, b[k] = bin_or_none(bin(first + lane() + k * GROUP, x[k]), bins))
		if (spread >= 3) {
			EACH_ITEM(k) atomic_add(&table[counter_of(b[k], spread)], 1);
			continue;
		}
		// With few counters to a bin, atomics on equal bins would contend. So a work-item adds each run of equal bins
		// in one step.
		EACH_ITEM(k) {
			if (b[k] != current && current < bins)
				add_run(table, counts, spread, current, run);
			run = b[k] == current ? run + 1 : 1;
			current = b[k];
		}
	}
	if (current < bins)
		add_run(table, counts, spread, current, run);
	sync_group();

	if (spread < 0) {
		for (int slot = lane(); slot < SLOTS; slot += GROUP)
			if (table[slot] != 0)
				add_global(&counts[table[SLOTS + slot] - 1], table[slot]);
		return;
	}
	for (uint b = lane(); b < bins; b += GROUP) {
		uint sum = 0;
		for (int c = 0; c < 1 << spread; c++) // each work-item starts in another bank
			sum += table[b << spread | ((b + c) & ((1 << spread) - 1))];
		if (sum != 0)
			add_global(&counts[b], sum);
	}
}
