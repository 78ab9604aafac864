// The first pass tests each element once, and stores the results as a mask of bits: a ushort for each work-item's run
// (see tile.cl), which has at most 15 elements.

// Writes the masks of the elements from first to end, and returns how many it keeps.
INLINE uint mark_chunk(long first, long end, global ushort *masks, local uint *kept, local scan_space_t *space, SOURCE_PARAMS) {
	uint count = 0;
	for (masks += first / ITEMS + lane(); first < end; first += TILE, masks += GROUP) {
		const int length = tile_length(first, end);
		operand_t x[ITEMS];
		uint answers[ITEMS];
		EACH_ITEM(k) answers[k] = 0;
		EACH_BELOW(length, k, x[k] = operand_at(first + lane() + k * GROUP))
		EACH_BELOW(length, k, answers[k] = is_kept(first + lane() + k * GROUP, x[k]))
		sync_group(); // the last tile's answers have been read
		EACH_ITEM(k) kept[in_stripe(k)] = answers[k];
		sync_group();
		uint mask = 0;
		EACH_ITEM(k) mask |= kept[in_run(k)] << k;
		*masks = mask;
		count += popcount(mask);
	}
	return reduce_group(count, space, 0);
}

#define BATCH (ITEMS / 2 + 1) // elements that a work-item of compact_chunk loads at once

// Writes the elements whose bits are set. Only their positions pass through local memory, and the other elements are
// not read.
INLINE void compact_chunk(long first, long end, const global ushort *masks, global element_t *dst,
                          local ushort *positions, local scan_space_t *space, SOURCE_PARAMS) {
	for (masks += first / ITEMS + lane(); first < end; first += TILE, masks += GROUP) {
		const uint mask = *masks;
		uint kept, next = scan_group(popcount(mask), &kept, space, 0);
		EACH_ITEM(k) {
			if (mask >> k & 1)
				positions[next++] = in_run(k);
		}
		sync_group();

		for (int j = lane(); j < kept; j += BATCH * GROUP) {
			element_t x[BATCH];
			UNROLL for (int k = 0; k < BATCH; k++) x[k] = emitted(first + positions[min(j + k * GROUP, (int)kept - 1)]);
			UNROLL for (int k = 0; k < BATCH; k++) {
				if (j + k * GROUP < kept)
					dst[j + k * GROUP] = x[k];
			}
		}
		dst += kept;
	}
}

// mark writes the masks, and counts what each chunk keeps.
KERNEL mark(long n, long chunk, VIEW(masks), VIEW(counts), SOURCE_PARAMS) {
	local scan_space_t space;
	local uint kept[TILE];
	const long group = group_from_end(), first = group * chunk;
	const uint count = mark_chunk(first, min(first + chunk, n), START(ushort, masks), kept, &space, SOURCE_ARGS);
	if (lane() == 0)
		START(ulong, counts)[group] = count;
}

// compact is the second pass. The chunks before chunk c keep ends[c - 1] elements in all.
KERNEL compact(long n, long chunk, VIEW(masks), VIEW(ends), VIEW(count), long room, VIEW(dst), SOURCE_PARAMS) {
	local scan_space_t space;
	local ushort positions[TILE];
	const long group = get_group_id(0), first = group * chunk;
	const long before = group > 0 ? START(ulong, ends)[group - 1] : 0;
	const bool has_work = count_and_fit(START(ulong, ends), START(count_t, count), room) && START(ulong, ends)[group] > before;
	compact_chunk(first, has_work ? min(first + chunk, n) : first, START(ushort, masks), START(element_t, dst) + before, positions, &space, SOURCE_ARGS);
}

// filter_short runs both passes on a single chunk. The masks need no global barrier, since a work-item reads only those
// that it wrote.
KERNEL filter_short(long n, VIEW(masks), VIEW(count), long room, VIEW(dst), SOURCE_PARAMS) {
	local scan_space_t space;
	local union {
		uint kept[TILE];
		ushort positions[TILE];
	} tile;
	const uint count = mark_chunk(0, n, START(ushort, masks), tile.kept, &space, SOURCE_ARGS);
	if (lane() == 0)
		*START(count_t, count) = count;
	compact_chunk(0, count <= room ? n : 0, START(ushort, masks), START(element_t, dst), tile.positions, &space, SOURCE_ARGS);
}
