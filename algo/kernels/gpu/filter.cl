// A filter asks about each element once, and notes the answers as bits: a ushort for each
// run, which has at most 15 elements.

// mark writes the masks, and counts what each chunk keeps.
KERNEL mark(long n, long chunk, VIEW(masks), VIEW(counts), VIEW(src) keep_PARAMS) {
	local scan_space_t space;
	local uint kept[TILE];
	const long group = group_from_end(), end = min((group + 1) * chunk, n);
	global ushort *masks = START(ushort, masks) + group * chunk / ITEMS + lane();
	uint count = 0;
	for (long first = group * chunk; first < end; first += TILE, masks += GROUP) {
		const global element_t *src = START(element_t, src) + first + lane();
		const int length = tile_length(first, end);
		operand_t x[ITEMS];
		uint answers[ITEMS];
		EACH_ITEM(k) answers[k] = 0;
		EACH_BELOW(length, k, x[k] = load_operand(src, k * GROUP))
		EACH_BELOW(length, k, answers[k] = keep(first + lane() + k * GROUP, x[k]))
		sync_group(); // the last tile's answers have been read
		EACH_ITEM(k) kept[in_stripe(k)] = answers[k];
		sync_group();
		uint mask = 0;
		EACH_ITEM(k) mask |= kept[in_run(k)] << k;
		*masks = mask;
		count += popcount(mask);
	}
	count = scan_group(count, &space, 0).total;
	if (lane() == 0)
		START(ulong, counts)[group] = count;
}

#define BATCH (ITEMS / 2 + 1) // elements that a work-item of compact loads at once

// compact copies what the masks keep. The chunks before chunk c keep ends[c - 1] elements.
// Only positions pass through local memory, and what is not kept is not read.
KERNEL compact(long n, long chunk, VIEW(masks), VIEW(ends), VIEW(src), VIEW(dst)) {
	local scan_space_t space;
	local ushort positions[TILE];
	const long group = get_group_id(0), end = min((group + 1) * chunk, n);
	const global ushort *masks = START(ushort, masks) + group * chunk / ITEMS + lane();
	global element_t *dst = START(element_t, dst);
	if (group > 0)
		dst += START(ulong, ends)[group - 1];

	for (long first = group * chunk; first < end; first += TILE, masks += GROUP) {
		const uint mask = *masks;
		const scanned_t kept = scan_group(popcount(mask), &space, 0);
		uint next = kept.before;
		EACH_ITEM(k) {
			if (mask >> k & 1)
				positions[next++] = in_run(k);
		}
		sync_group();

		const global element_t *src = START(element_t, src) + first;
		for (int j = lane(); j < kept.total; j += BATCH * GROUP) {
			element_t x[BATCH];
			UNROLL for (int k = 0; k < BATCH; k++) x[k] = src[positions[min(j + k * GROUP, (int)kept.total - 1)]];
			UNROLL for (int k = 0; k < BATCH; k++) {
				if (j + k * GROUP < kept.total)
					dst[j + k * GROUP] = x[k];
			}
		}
		dst += kept.total;
	}
}
