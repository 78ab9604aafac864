// read_sums reads four neighbouring sums, or the `count` that the row still has.
INLINE acc4 read_sums(const global acc_t *p, int count, bool aligned) {
	if (aligned && count >= 4)
		return *(const global acc4 *)p;
	return (acc4)(p[0], p[min(1, count - 1)], p[min(2, count - 1)], p[min(3, count - 1)]);
}

// reduce finishes a product whose k was split. It adds the pieces in a fixed
// order, so the result never depends on which of them was ready first.
//
// C is cut into tiles, numbered across, then down, then through the batch. The
// sums of the `tiles` tiles from number `first` on are laid out as
// [split][tile][tile_rows][tile_cols]. A work-item takes four neighbours in a row.
kernel void reduce(int m, int n, acc_t alpha, acc_t beta, MATRIX(out_t, c),
                   const global acc_t *restrict sums, long sums_offset, int splits,
                   uint first, uint tiles, uint tile_rows, uint tile_cols) {
	const uint quads = (tile_cols + 3) / 4, id = get_global_id(0);
	const uint line = id / quads, x = id % quads * 4;
	if (line >= tiles * tile_rows)
		return;
	const uint across = (n + tile_cols - 1) / tile_cols, down = (m + tile_rows - 1) / tile_rows;
	const uint tile = first + line / tile_rows;
	const int row = tile / across % down * tile_rows + line % tile_rows;
	const int col = tile % across * tile_cols + x;
	if (row >= m || col >= n)
		return;

	const long piece = (long)tiles * tile_rows * tile_cols;
	sums += sums_offset + (long)line * tile_cols + x;
	c += c_offset + tile / across / down * c_step + (long)row * ldc + col;
	const int count = n - col;
	acc4 sum = 0;
	int s = 0;
	if (tile_cols % 4 == 0 && count >= 4)
		for (; s + 8 <= splits; s += 8) {
			// Adding in pairs keeps eight reads in flight.
			acc4 v[8];
			UNROLL for (int i = 0; i < 8; i++)
				v[i] = read_sums(sums + (s + i) * piece, 4, true);
			sum += ((v[0] + v[1]) + (v[2] + v[3])) + ((v[4] + v[5]) + (v[6] + v[7]));
		}
	for (; s < splits; s++)
		sum += read_sums(sums + s * piece, count, tile_cols % 4 == 0);

	store_result(c, sum.s0, alpha, beta);
	if (count > 1) store_result(c + 1, sum.s1, alpha, beta);
	if (count > 2) store_result(c + 2, sum.s2, alpha, beta);
	if (count > 3) store_result(c + 3, sum.s3, alpha, beta);
}
