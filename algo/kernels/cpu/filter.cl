// The first pass tests each element once, and stores the results as a mask of bits: a ulong for each tile of 64
// elements.

// mark writes the masks, and counts what each chunk keeps.
KERNEL mark(long n, long chunk, VIEW(masks), VIEW(counts), SOURCE_PARAMS) {
	const long group = group_from_end(), end = min((group + 1) * chunk, n);
	ulong count = 0;
	for (long first = group * chunk; first < end; first += TILE) {
		const long length = tile_length(first, end);
		ulong mask = 0;
		for (long k = 0; k < length; k++)
			mask |= (ulong)is_kept(first + k, operand_at(first + k)) << k;
		START(ulong, masks)[first / TILE] = mask;
		count += popcount(mask);
	}
	START(ulong, counts)[group] = count;
}

// compact writes the elements whose bits are set. The chunks before chunk c keep ends[c - 1] elements in all.
KERNEL compact(long n, long chunk, VIEW(masks), VIEW(ends), VIEW(count), long room, VIEW(dst), SOURCE_PARAMS) {
	if (!count_and_fit(START(ulong, ends), START(count_t, count), room))
		return;
	const long group = get_group_id(0), end = min((group + 1) * chunk, n);
	global element_t *dst = START(element_t, dst);
	if (group > 0)
		dst += START(ulong, ends)[group - 1];
	for (long first = group * chunk; first < end; first += TILE)
		for (ulong mask = START(ulong, masks)[first / TILE]; mask != 0; mask &= mask - 1)
			*dst++ = emitted(first + popcount(~mask & (mask - 1)));
}
