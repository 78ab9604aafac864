// The product for GPUs when C has few rows or few columns. Memory limits such a
// product, so the wide operand goes straight to registers, 16 bytes a load, and
// the narrow one comes from the cache.
//
// The host exchanges A and B if need be, so that x is the narrow operand and w the wide
// one: this kernel computes C(r, j) = sum of x(r, l) * w(l, j). A work-item keeps
// ROWS x COLS sums. It takes DEPTH values of l a step, and STEPS (1 or 2) steps in each
// turn of the loop. `lanes` work-items lie side by side along j. Those in the same lane,
// the sharers, divide l among them and add up their sums at the end.
//
// X_ALONG_K and W_ALONG_K say that an operand is contiguous along l. X_ALIGNED and
// W_ALIGNED say that each run of it that `read` gets is aligned, and ends within the matrix.

#define GROUP 256
#define IN_BYTES ((int)sizeof(in_t))

// A loop in a function is unrolled only if its bound is a constant within that function. So
// EACH always runs to 8, and tests `count` inside.
#define EACH(i, count) UNROLL for (int i = 0; i < 8; i++) if (i < (count))

// part returns element i of 16 bytes.
INLINE in_t part(uint4 bits, int i) {
#if defined(IN_F64)
	return as_double(i == 0 ? bits.lo : bits.hi);
#else
	const int at = i * IN_BYTES / 4;
	const uint word = at == 0 ? bits.x : at == 1 ? bits.y : at == 2 ? bits.z : bits.w;
#if defined(IN_F32)
	return as_float(word);
#else
	return i % 2 == 0 ? as_ushort2(word).x : as_ushort2(word).y;
#endif
#endif
}

// read copies `count` neighbours from p to to[at] and on; count is a power of two. Without
// `aligned`, it reads nothing past p[last], and repeats that element instead.
INLINE void read(acc_t to[], int at, const global in_t *p, int count, bool aligned, int last) {
	const int bytes = count * IN_BYTES, per_load = 16 / IN_BYTES;
	if (!aligned || bytes < 8) {
		EACH(i, count)
			to[at + i] = widen(p[min(i, last)]);
		return;
	}
	uint4 bits = 0;
	EACH(i, count) {
		if (bytes == 8)
			bits.lo = *(const global uint2 *)p;
		else if (i % per_load == 0)
			bits = *(const global uint4 *)(p + i);
		to[at + i] = widen(part(bits, i % per_load));
	}
}

// The parameters for one work-item's part of an operand: its first element, the stride, and the
// index from there of the matrix's last row (for x) or column (for w).
#define OPERAND(o) const global in_t *o, long ld##o, int o##_last

// read_step reads DEPTH values of l for `width` rows or columns, in the order in which they lie.
INLINE void read_step(acc_t to[], int at, OPERAND(o), long l, int width, bool along_k, bool aligned) {
	if (along_k) {
		EACH(i, width)
			read(to, at + i * DEPTH, o + min(i, o_last) * ldo + l, DEPTH, aligned, DEPTH);
	} else {
		UNROLL for (int d = 0; d < DEPTH; d++)
			read(to, at + d * width, o + (l + d) * ldo, width, aligned, o_last);
	}
}

#define IN_STEP(along_k, width, i, d) ((along_k) ? (i) * DEPTH + (d) : (d) * (width) + (i))

// multiply adds one or two steps, `apart` values of l from each other. Two keep
// enough loads in flight to cover the memory's latency. xs and ws are room for their values.
INLINE void multiply(acc_t sum[ROWS][COLS], acc_t xs[], acc_t ws[], OPERAND(x), OPERAND(w), long l, int steps, int apart) {
	UNROLL for (int s = 0; s < 2; s++) if (s < steps)
		read_step(ws, s * COLS * DEPTH, w, ldw, w_last, l + s * apart, COLS, W_ALONG_K, W_ALIGNED);
	UNROLL for (int s = 0; s < 2; s++) if (s < steps) {
		read_step(xs, 0, x, ldx, x_last, l + s * apart, ROWS, X_ALONG_K, X_ALIGNED);
		UNROLL for (int d = 0; d < DEPTH; d++)
			UNROLL for (int r = 0; r < ROWS; r++)
				UNROLL for (int j = 0; j < COLS; j++)
					sum[r][j] += xs[IN_STEP(X_ALONG_K, ROWS, r, d)] * ws[s * COLS * DEPTH + IN_STEP(W_ALONG_K, COLS, j, d)];
	}
}

INLINE acc_t element(OPERAND(o), bool along_k, int i, long l) {
	i = min(i, o_last);
	return widen(o[along_k ? i * ldo + l : l * ldo + i]);
}

// SPREAD puts places that are a power of two apart in different banks of local memory.
#define SPREAD(i) ((i) + (i) / 32)

// Tiles are numbered down C, then across it, then through the batch. The second
// dimension counts pieces of `chunk` values of k, each with its own C, piece_step
// elements after the one before. `adjacent` work-items read neighbouring steps.
kernel __attribute__((reqd_work_group_size(GROUP, 1, 1)))
void thin(int m, int n, int k, acc_t alpha, acc_t beta,
          MATRIX(const in_t, x), MATRIX(const in_t, w), MATRIX(out_t, c),
          int c_transposed, uint lanes, uint adjacent, int chunk, long piece_step) {
	local acc_t shared[SPREAD((ROWS > COLS ? ROWS : COLS) * GROUP)];

	const uint width = lanes * COLS, down = (m - 1) / ROWS + 1, across = (n - 1) / width + 1;
	const uint tile = get_group_id(0), matrix = tile / down / across, piece = get_group_id(1);
	const int top = tile % down * ROWS, left = tile / down % across * width;
	const uint id = get_local_id(0), lane = id / adjacent % lanes;
	const uint sharer = id % adjacent + id / adjacent / lanes * adjacent, sharers = GROUP / lanes;

	// Columns beyond the matrix repeat others: their sums are never stored.
	const int col = min(left + (int)lane * COLS, (n - 1) / COLS * COLS);
	const int x_last = m - 1 - top, w_last = n - 1 - col;
	x += x_offset + matrix * x_step + (X_ALONG_K ? (long)top * ldx : top);
	w += w_offset + matrix * w_step + (W_ALONG_K ? (long)col * ldw : col);

	acc_t sum[ROWS][COLS], xs[ROWS * DEPTH], ws[2 * COLS * DEPTH];
	UNROLL for (int r = 0; r < ROWS; r++)
		UNROLL for (int j = 0; j < COLS; j++)
			sum[r][j] = 0;
	const int start = piece * chunk, end = start + min(k - start, chunk), whole = end / DEPTH * DEPTH, apart = sharers * DEPTH;
	int l = start + sharer * DEPTH;
#pragma unroll 1
	for (; l + (STEPS - 1) * apart < whole; l += STEPS * apart)
		multiply(sum, xs, ws, x, ldx, x_last, w, ldw, w_last, l, STEPS, apart);
	if (STEPS == 2 && l < whole)
		multiply(sum, xs, ws, x, ldx, x_last, w, ldw, w_last, l, 1, apart);
	if (whole + sharer < end)
		UNROLL for (int r = 0; r < ROWS; r++)
			UNROLL for (int j = 0; j < COLS; j++)
				sum[r][j] += element(x, ldx, x_last, X_ALONG_K, r, whole + sharer) *
				             element(w, ldw, w_last, W_ALONG_K, j, whole + sharer);

	// The sharers' sums are added in two rounds. First, for each row, every work-item adds up
	// COLS of the sums of column id % width.
	acc_t partial[ROWS];
	UNROLL for (int r = 0; r < ROWS; r++) {
		UNROLL for (int j = 0; j < COLS; j++)
			shared[SPREAD(sharer * width + lane * COLS + j)] = sum[r][j];
		barrier(CLK_LOCAL_MEM_FENCE);
		partial[r] = 0;
		UNROLL for (int j = 0; j < COLS; j++)
			partial[r] += shared[SPREAD(j * GROUP + id)];
		barrier(CLK_LOCAL_MEM_FENCE);
	}
	UNROLL for (int r = 0; r < ROWS; r++)
		shared[SPREAD(r * GROUP + id)] = partial[r];
	barrier(CLK_LOCAL_MEM_FENCE);

	// Then one work-item for each element of the tile adds up those partial totals.
	c += c_offset + matrix * c_step + piece * piece_step;
	for (uint i = id; i < ROWS * width; i += GROUP) {
		const uint r = i / width, j = i % width;
		acc_t total = 0;
		for (uint from = j; from < GROUP; from += width)
			total += shared[SPREAD(r * GROUP + from)];
		const long row = top + r, column = left + j;
		if (row < m && column < n)
			store_result(c + (c_transposed ? column * ldc + row : row * ldc + column), total, alpha, beta);
	}
}
