// Kernels that write C without multiplying anything.

// scale sets C to beta*C: all that is left of a product whose alpha or k is zero.
kernel void scale(int m, int n, int batch, acc_t beta, MATRIX(out_t, c)) {
	const size_t i = get_global_id(0), row = i / n, matrix = row / m;
	if (matrix >= (size_t)batch)
		return;
	c += c_offset + matrix * c_step + row % m * ldc + i % n;
	*c = to_out(beta == 0 ? 0 : beta * from_out(*c));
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
	if (tile_cols % 4 == 0 && col + 4 <= n) {
		acc4 sum = 0;
#pragma unroll 8
		for (int s = 0; s < splits; s++)
			sum += *(const global acc4 *)(sums + s * piece);
		store_result(c, sum.s0, alpha, beta);
		store_result(c + 1, sum.s1, alpha, beta);
		store_result(c + 2, sum.s2, alpha, beta);
		store_result(c + 3, sum.s3, alpha, beta);
		return;
	}
	for (int j = 0; j < min(4, n - col); j++) {
		acc_t sum = 0;
		for (int s = 0; s < splits; s++)
			sum += sums[s * piece + j];
		store_result(c + j, sum, alpha, beta);
	}
}
