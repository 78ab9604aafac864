// A scan across a work-group. It takes two barriers, and assumes nothing about warps or wavefronts.

#define ROW (GROUP < 16 ? GROUP : 16)
#define ROWS (GROUP / ROW)

typedef struct {
	value_t row_totals[ROWS];
	value_t cells[ROWS][ROW + 1]; // padded, to spread the rows over the banks
} __attribute__((aligned(16))) scan_space_t;

// scan_group returns the values of the earlier work-items combined, and stores those of the whole group combined in
// *total. Every work-item of the group must call it. The next call may use the same space with no barrier between.
INLINE value_t scan_group(value_t mine, value_t *total, local scan_space_t *space, OP_PARAMS) {
	const int row = lane() / ROW, column = lane() % ROW;
	space->cells[row][column] = mine;
	sync_group();
	if (lane() < ROWS) {
		value_t sum = identity;
		UNROLL for (int c = 0; c < ROW; c++) {
			const value_t x = space->cells[lane()][c];
			space->cells[lane()][c] = sum;
			sum = combine(sum, x);
		}
		space->row_totals[lane()] = sum;
	}
	sync_group();
	value_t before = identity, all = identity;
	UNROLL for (int r = 0; r < ROWS; r++) {
		if (r == row)
			before = all;
		all = combine(all, space->row_totals[r]);
	}
	*total = all;
	return combine(before, space->cells[row][column]);
}

// reduce_group is scan_group for the total alone.
INLINE value_t reduce_group(value_t mine, local scan_space_t *space, OP_PARAMS) {
	value_t total;
	scan_group(mine, &total, space, OP_ARGS);
	return total;
}
