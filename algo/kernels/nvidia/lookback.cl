// How a group learns the total of the tiles before its own, within one launch. It waits for earlier groups, which is
// safe only on NVIDIA's driver. There, as NVIDIA's own CUB assumes, groups start in the order of their numbers and then
// keep running. This code also needs a volatile store to be visible to all groups, and one of 64 bits to be atomic.
//
// Each tile posts one value on a board in global memory. The tiles form rows of GROUP. The first tile of a row posts
// the total of all tiles up to and including itself, and the others post only their own totals. So a tile combines the
// posts before it in its row or, if it is the first, all those of the previous row. The order is thus fixed, and floats
// give the same bits each time.
//
// The board has a 64-bit word for each 32 bits of a post. The flag POSTED, in its upper half, says that the lower half
// is valid.

#define PIECES ((sizeof(value_t) + 3) / 4)
#define POSTED (1UL << 32)

typedef union {
	value_t value;
	uint pieces[PIECES];
} post_t;

KERNEL clear_board(long words, VIEW(board)) {
	if (get_global_id(0) < words)
		START(ulong, board)[get_global_id(0)] = 0;
}

INLINE void post(volatile global ulong *board, uint tile, value_t value) {
	post_t p = {value};
	UNROLL for (int j = 0; j < PIECES; j++) board[tile * PIECES + j] = POSTED | p.pieces[j];
}

INLINE value_t await_post(volatile global ulong *board, uint tile) {
	post_t p;
	UNROLL for (int j = 0; j < PIECES; j++) {
		ulong word;
		do
			word = board[tile * PIECES + j];
		while (word < POSTED);
		p.pieces[j] = word;
	}
	return p.value;
}

INLINE bool starts_row(void) { return get_group_id(0) % GROUP == 0; }

// Posts the total of the group's own tile, unless the tile is the first of a row: that one posts in look_back.
INLINE void post_own(global ulong *board, value_t own) {
	if (lane() == 0 && !starts_row())
		post(board, get_group_id(0), own);
}

// Returns the total of the tiles before the group's. All of the group must call it, after post_own.
INLINE value_t look_back(global ulong *board, value_t own, local scan_space_t *space, OP_PARAMS) {
	const uint tile = get_group_id(0);
	const uint earlier = (tile - 1) / GROUP * GROUP + lane();
	value_t theirs = identity;
	if (earlier < tile)
		theirs = await_post(board, earlier);
	const value_t before = reduce_group(theirs, space, OP_ARGS);
	if (lane() == 0 && starts_row())
		post(board, tile, combine(before, own));
	return before;
}
