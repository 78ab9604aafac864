// How a group learns the total of the tiles before its own, within one launch. It waits for earlier groups,
// so it is only for NVIDIA's driver. There groups start in the order of their numbers and then keep running,
// as NVIDIA's own CUB assumes. Also a volatile access reaches all groups, and 64 bits are stored at once.
//
// Each tile posts one value. The tiles form rows of GROUP: the first of a row posts the total of all tiles
// through itself, and the others only their own. A tile combines the posts of its row up to itself, and the
// first of a row those of the row before. The order is thus fixed, and floats give the same bits each time.
//
// The board has a word for each 32 bits of a post, with a flag above them.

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

// Posts the total of the group's own tile, unless that must wait for look_back.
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
