// A filter asks about each element once, and notes the answers as bits: a ulong for each
// tile, which has 64 elements.

// mark writes the masks, and counts what each chunk keeps.
KERNEL mark(long n, long chunk, VIEW(masks), VIEW(counts), VIEW(src) keep_PARAMS) {
	const long group = group_from_end(), end = min((group + 1) * chunk, n);
	const global element_t *src = START(element_t, src);
	ulong count = 0;
	for (long first = group * chunk; first < end; first += TILE) {
		const long length = tile_length(first, end);
		ulong mask = 0;
		for (long k = 0; k < length; k++)
			mask |= (ulong)keep(first + k, load_operand(src, first + k)) << k;
		START(ulong, masks)[first / TILE] = mask;
		count += popcount(mask);
	}
	START(ulong, counts)[group] = count;
}

// compact copies what the masks keep. The chunks before chunk c keep ends[c - 1] elements.
KERNEL compact(long n, long chunk, VIEW(masks), VIEW(ends), VIEW(src), VIEW(dst)) {
	const long group = get_group_id(0), end = min((group + 1) * chunk, n);
	const global element_t *src = START(element_t, src);
	global element_t *dst = START(element_t, dst);
	if (group > 0)
		dst += START(ulong, ends)[group - 1];
	for (long first = group * chunk; first < end; first += TILE)
		for (ulong mask = START(ulong, masks)[first / TILE]; mask != 0; mask &= mask - 1)
			*dst++ = src[first + popcount(~mask & (mask - 1))];
}
