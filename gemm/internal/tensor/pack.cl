// Copies operands into the form that a product kernel needs. The host puts tensor.cl before this file.
//
// A copy's rows are padded with zeros to a multiple of BK, which here is 128 bytes. For SPLIT each
// BK elements become BK high parts followed by their low parts.

// Copies square number `index`, of 64 × 64, with 256 work-items. rows and cols describe the copy,
// which is the source's transpose if transpose is set.
INLINE void pack_square(int index, int rows, int cols, bool transpose, const global in_t *from, long step, long ld,
                        global in_t *to, local in_t (*square)[65]) {
	const int across = ceil_div(cols, 64), down = ceil_div(rows, 64);
	const int row = index / across % down * 64, col = index % across * 64, item = index / across / down;
	const int x = get_local_id(0) % 64, y = get_local_id(0) / 64;

	from += item * step + (transpose ? (col + y) * ld + row + x : (row + y) * ld + col + x);
	int rows_left = transpose ? cols - col : rows - row, cols_left = transpose ? rows - row : cols - col;
	in_t v[16];
	UNROLL for (int i = 0; i < 16; i++) v[i] = x < cols_left && y + 4 * i < rows_left ? from[4 * i * ld] : 0;
	if (transpose) {
		UNROLL for (int i = 0; i < 16; i++) square[y + 4 * i][x] = v[i];
		barrier(CLK_LOCAL_MEM_FENCE);
		UNROLL for (int i = 0; i < 16; i++) v[i] = square[x][y + 4 * i];
	}

	const int padded = ceil_div(cols, BK) * BK, pitch = PARTS * padded;
	to += ((long)item * rows + row + y) * pitch + (col + x) / BK * BK * PARTS + x % BK;
	UNROLL for (int i = 0; i < 16; i++, to += 4L * pitch)
		if (col + x < padded && row + y + 4 * i < rows) {
#if SPLIT
			to[0] = high_part(v[i]);
			to[BK] = v[i] - high_part(v[i]);
#else
			to[0] = v[i];
#endif
		}
}

#define JOB(x) int x##_rows, int x##_cols, int x##_transpose, long x##_to, OPERAND(x)
#define PACK(index, x)                                                                                        \
	pack_square(index, x##_rows, x##_cols, x##_transpose, (const global in_t *)x##_buffer + x##_offset, x##_step, \
				ld##x, (global in_t *)scratch + x##_to, square)

// One launch serves both operands, since a launch can cost more than the copy. Either may have no squares.
kernel __attribute__((reqd_work_group_size(256, 1, 1))) void pack(JOB(a), JOB(b), int a_squares, global void *scratch) {
	local in_t square[64][65];
	int index = get_group_id(0);
	if (index < a_squares)
		PACK(index, a);
	else
		PACK(index - a_squares, b);
}
