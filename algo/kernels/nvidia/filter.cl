// A filter of fewer than 2³² indexes, in one pass. A group has one tile, which stays in registers.
//
// ITEMS is 32. A work-item's answers, one for each stripe, make a word. So do those for 32 adjacent
// indexes, which are called a span here: work-item w counts span w.

#define SPANS_IN_STRIPE (GROUP / 32)

KERNEL filter(long n, VIEW(board), VIEW(count), VIEW(dst), VIEW(src) keep_PARAMS) {
	local scan_space_t space;
	local uint by_item[SPANS_IN_STRIPE][33]; // padded, to spread the rows over the banks
	local uint2 spans[GROUP];                // the answers, and the position in dst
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
	const uint carry = look_back(START(ulong, board), kept, &space, 0);
	spans[lane()] = (uint2)(span, carry + before);
	if (lane() == 0 && get_group_id(0) == get_num_groups(0) - 1)
		*START(count_t, count) = carry + kept;
	sync_group();

	const uint earlier = (1u << lane() % 32) - 1;
	EACH_ITEM(k) {
		const uint2 own = spans[k * SPANS_IN_STRIPE + lane() / 32];
		if (answers >> k & 1)
			START(element_t, dst)[own.y + popcount(own.x & earlier)] = emitted(first + k * GROUP, x[k]);
	}
}
