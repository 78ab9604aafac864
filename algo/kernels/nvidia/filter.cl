// A filter of fewer than 2³² indexes, in one pass. A group has one tile.
//
// ITEMS is 32, so a work-item's test results, a bit for each stripe, fill one word. They are transposed so that each
// word has the results for 32 adjacent indexes, which are called a span here. Work-item w counts the bits of span w.

#define SPANS_IN_STRIPE (GROUP / 32)

KERNEL filter(long n, VIEW(board), VIEW(count), VIEW(dst), SOURCE_PARAMS) {
	local scan_space_t space;
	local uint by_item[SPANS_IN_STRIPE][33]; // padded, to spread the rows over the banks
	local uint2 spans[GROUP];                // each span's bits, and where its kept elements start in gathered
	local element_t gathered[TILE];
	const long first = get_group_id(0) * TILE + lane();
	const int length = tile_length(get_group_id(0) * TILE, n);

	operand_t x[ITEMS];
	uint answers = 0;
	EACH_BELOW(length, k, x[k] = operand_at(first + k * GROUP))
	EACH_BELOW(length, k, answers |= (uint)is_kept(first + k * GROUP, x[k]) << k)
	by_item[lane() / 32][lane() % 32] = answers;
	sync_group();
	uint span = 0;
	UNROLL for (int j = 0; j < 32; j++) span |= (by_item[lane() % SPANS_IN_STRIPE][j] >> lane() / SPANS_IN_STRIPE & 1) << j;

	uint kept;
	const uint before = scan_group(popcount(span), &kept, &space, 0);
	post_own(START(ulong, board), kept);
	spans[lane()] = (uint2)(span, before);
	sync_group();

	// Gather the kept elements now, which gives the earlier groups time to post their counts.
	const uint earlier = (1u << lane() % 32) - 1;
	EACH_ITEM(k) {
		const uint2 own = spans[k * SPANS_IN_STRIPE + lane() / 32];
		if (answers >> k & 1)
			gathered[own.y + popcount(own.x & earlier)] = emitted(first + k * GROUP);
	}
	const uint carry = look_back(START(ulong, board), kept, &space, 0);
	if (lane() == 0 && get_group_id(0) == get_num_groups(0) - 1)
		*START(count_t, count) = carry + kept;
	// The loop starts at a multiple of 32 elements in the buffer, so that each warp stores whole lines of memory.
	for (int j = lane() - (int)((dst_offset + carry) % 32); j < (int)kept; j += GROUP)
		if (j >= 0)
			START(element_t, dst)[carry + j] = gathered[j];
}
