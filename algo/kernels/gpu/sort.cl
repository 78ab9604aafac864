// One pass of a sort is count, accumulate and scatter. A key's position in dst is its position in its sorted tile, plus
// the number of keys in earlier tiles whose digit is no greater, plus the number in later tiles whose digit is less. So
// the counts are cumulative: in a row of RADIX counts, column d counts the keys whose digit is at most d.
//   tiles   a row for each tile, counting from the start of its chunk through that tile
//   table   a row for each chunk, counting that chunk; once accumulated, counting all before
//           it, with one more row for the whole
// A chunk has fewer than 65536 keys, so the counts in tiles are ushorts.

#define DIGITS (RADIX / GROUP) // the digits that each work-item looks after
#define COPIES 4               // of count's counters, so that keys with the same digit contend less

KERNEL count(long n, long chunk, int shift, VIEW(table), VIEW(tiles), VIEW(keys)) {
	local scan_space_t space;
	local uint counters[COPIES][RADIX + 1];
	for (int d = lane(); d < RADIX; d += GROUP)
		UNROLL for (int c = 0; c < COPIES; c++) counters[c][d] = 0;
	sync_group();

	const long group = group_from_end(), end = min((group + 1) * chunk, n);
	for (long first = group * chunk; first < end; first += TILE) {
		const global bits_t *keys = START(bits_t, keys) + first + lane();
		const int length = tile_length(first, end);
		bits_t x[ITEMS];
		EACH_BELOW(length, k, x[k] = keys[k * GROUP])
		EACH_BELOW(length, k, atomic_add(&counters[lane() % COPIES][digit_of(x[k], shift)], 1))
		sync_group();

		uint upto[DIGITS], sum = 0;
		UNROLL for (int j = 0; j < DIGITS; j++) {
			UNROLL for (int c = 0; c < COPIES; c++) sum += counters[c][lane() * DIGITS + j];
			upto[j] = sum;
		}
		uint total;
		const uint below = scan_group(sum, &total, &space, 0);
		UNROLL for (int j = 0; j < DIGITS; j++) {
			const int d = lane() * DIGITS + j;
			START(ushort, tiles)[first / TILE * RADIX + d] = below + upto[j];
			if (first + TILE >= end)
				START(ulong, table)[group * RADIX + d] = below + upto[j];
		}
	}
}

// accumulate makes an exclusive scan down each column of the table. A group takes COLUMNS columns, and cuts each into
// SLICES slices of rows, one for each work-item. The host defines MOST_COLUMNS.
#define COLUMNS (GROUP < MOST_COLUMNS ? GROUP : MOST_COLUMNS)
#define SLICES (GROUP / COLUMNS)
#define BATCH 8 // rows that are loaded at once

KERNEL accumulate(long rows, VIEW(table)) {
	local ulong sums[SLICES][COLUMNS];
	const int column = lane() % COLUMNS, slice = lane() / COLUMNS;
	global ulong *table = START(ulong, table) + get_group_id(0) * COLUMNS + column;
	const long height = (rows + SLICES - 1) / SLICES, first = slice * height, end = min(first + height, rows);
	ulong sum = 0, x[BATCH];
	for (long row = first; row < end; row += BATCH) {
		UNROLL for (int k = 0; k < BATCH; k++) x[k] = row + k < end ? table[(row + k) * RADIX] : 0;
		UNROLL for (int k = 0; k < BATCH; k++) sum += x[k];
	}
	sums[slice][column] = sum;
	sync_group();

	sum = 0;
	for (int s = 0; s < slice; s++)
		sum += sums[s][column];
	for (long row = first; row < end; row += BATCH) {
		UNROLL for (int k = 0; k < BATCH; k++) x[k] = row + k < end ? table[(row + k) * RADIX] : 0;
		UNROLL for (int k = 0; k < BATCH; k++) {
			if (row + k < end)
				table[(row + k) * RADIX] = sum;
			sum += x[k];
		}
	}
	if (slice == SLICES - 1)
		table[rows * RADIX] = sum;
}

// The rest is for scatter, in which a group takes one tile, so that neighbours in dst are written at about the same time.

#define COUNTS_PARAMS long chunk, VIEW(table), VIEW(tiles)
#define COUNTS_ARGS chunk, VIEW_ARGS(table), VIEW_ARGS(tiles)

// Returns column d of the row in tiles before that of the group's tile, or 0 at the start of a chunk.
INLINE uint earlier_in_chunk(int d, COUNTS_PARAMS) {
	return (uint)get_group_id(0) % ((uint)chunk / TILE) > 0 ? START(ushort, tiles)[(get_group_id(0) - 1) * RADIX + d] : 0;
}

// Returns what to add to a position in the group's sorted tile to get that in dst, for a key with digit d.
INLINE long shift_of(int d, COUNTS_PARAMS) {
	const uint tile = get_group_id(0), per_chunk = (uint)chunk / TILE;
	const global ulong *earlier_chunks = START(ulong, table) + (long)(tile / per_chunk) * RADIX;
	const global ulong *whole = START(ulong, table) + (long)(((uint)get_num_groups(0) - 1) / per_chunk + 1) * RADIX;
	const global ushort *through = START(ushort, tiles) + (long)tile * RADIX;
	const long earlier = earlier_chunks[d] + earlier_in_chunk(d, COUNTS_ARGS);
	const long later = d > 0 ? whole[d - 1] - earlier_chunks[d - 1] - through[d - 1] : 0;
	return earlier + later;
}
