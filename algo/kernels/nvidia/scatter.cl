// What gpu/scatter.cl does, with the votes of NVIDIA's warps. They rank a key by its whole digit in one step, so it passes
// through local memory only once.
//
// Each warp takes a part of the tile, 32 adjacent keys at a time, and has a counter for each digit. Work-item d of the
// group looks after digit d.

_Static_assert(GROUP == RADIX, "a work-item for each digit");

#define WARPS (GROUP / 32)

// This work-item's key k is at part_start() + 32 * k in the tile.
INLINE int part_start(void) { return lane() / 32 * 32 * ITEMS + lane() % 32; }

// This is EACH_BELOW for those positions.
#define EACH_IN_PART(length, k, statement) \
	if ((length) == TILE) { \
		EACH_ITEM(k) statement; \
	} else { \
		EACH_ITEM(k) if (part_start() < (length) - 32 * k) statement; \
	}

INLINE void sync_warp(void) { asm volatile("bar.warp.sync -1;" ::: "memory"); }

// Returns a bit for each work-item of the warp that has this digit.
INLINE uint peers_with(uint digit) {
	// A vote is inverted as -x - 1, since the multiplier has less to do than the unit for logic. The compiler would
	// undo that if it knew that this is -1.
	const int minus_one = -(int)get_num_groups(1);
	uint peers = ~0u;
	UNROLL for (int bit = 1; bit < RADIX; bit *= 2) {
		uint agree;
		asm volatile("{ .reg .pred set; setp.ne.u32 set, %1, 0; vote.sync.ballot.b32 %0, set, -1; @!set mad.lo.s32 %0, %0, %2, %2; }"
		             : "=r"(agree) : "r"(digit & bit), "r"(minus_one));
		peers &= agree;
	}
	return peers;
}

// Counts a digit for each work-item of the warp. It returns how often the warp has had this one, up to and including
// this work-item.
INLINE uint count_digit(volatile local uint *counters, uint digit) {
	const uint peers = peers_with(digit), up_to_me = (2u << lane() % 32) - 1;
	const uint count = counters[digit] + popcount(peers & up_to_me);
	sync_warp();
	if (peers <= up_to_me) // the last of them
		counters[digit] = count;
	sync_warp();
	return count;
}

// A store to a part of a 32-byte sector is slow unless the cache has that sector. So this fetches the sector in which
// the keys or values with one digit will start.
INLINE void fetch_if_partial(const global void *start) {
	if ((ulong)start % 32 != 0)
		asm volatile("prefetch.global.L2 [%0];" ::"l"(start));
}

KERNEL scatter(long n, long chunk, int shift, VIEW(table), VIEW(tiles), PLACE(dst), PLACE(src)) {
	local uint counters[WARPS][RADIX];
	local long shifts[RADIX];
	local union {
		bits_t keys[TILE];
		payload_t values[TILE];
	} sorted;
	const long first = (long)get_group_id(0) * TILE;
	const int length = tile_length(first, n), d = lane();
	bits_t keys[ITEMS];
	EACH_ITEM(k) keys[k] = 0;
	EACH_IN_PART(length, k, keys[k] = (START(bits_t, src_keys) + first + part_start())[32 * k])
	const long own_shift = shift_of(d, COUNTS_ARGS);
	// The position in the sorted tile of the first key with digit d.
	const uint start = d > 0 ? START(ushort, tiles)[get_group_id(0) * RADIX + d - 1] - earlier_in_chunk(d - 1, COUNTS_ARGS) : 0;
	UNROLL for (int w = 0; w < WARPS; w++) counters[w][d] = 0;
	sync_group();

	// For now positions[k] has key k's digit in its low byte, and above that its rank among the warp's keys with that
	// digit. The padding of a partial tile sorts last.
	uint positions[ITEMS];
	EACH_ITEM(k) positions[k] = RADIX - 1;
	EACH_IN_PART(length, k, positions[k] = digit_of(keys[k], shift))
	EACH_ITEM(k) positions[k] |= count_digit(counters[lane() / 32], positions[k]) << 8;
	shifts[d] = own_shift;
	if (own_shift + start < n) {
		fetch_if_partial(START(bits_t, dst_keys) + own_shift + start);
#ifdef PAIRS
		fetch_if_partial(START(payload_t, dst_values) + own_shift + start);
#endif
	}
	sync_group();

	// Each counter becomes the position in the sorted tile before the first key that it counted.
	uint before = start - 1;
	UNROLL for (int w = 0; w < WARPS; w++) {
		const uint count = counters[w][d];
		counters[w][d] = before;
		before += count;
	}
	sync_group();
	EACH_ITEM(k) positions[k] = counters[lane() / 32][positions[k] & 0xff] + (positions[k] >> 8);
	EACH_ITEM(k) sorted.keys[positions[k]] = keys[k];
#ifdef PAIRS
	payload_t values[ITEMS];
	EACH_ITEM(k) values[k] = 0;
	EACH_IN_PART(length, k, values[k] = (START(payload_t, src_values) + first + part_start())[32 * k])
#endif
	sync_group();

	EACH_ITEM(k) keys[k] = sorted.keys[in_stripe(k)];
	EACH_BELOW(length, k, (START(bits_t, dst_keys) + lane() + shifts[digit_of(keys[k], shift)])[k * GROUP] = keys[k])
#ifdef PAIRS
	sync_group();
	EACH_ITEM(k) sorted.values[positions[k]] = values[k];
	sync_group();
	EACH_BELOW(length, k, (START(payload_t, dst_values) + lane() + shifts[digit_of(keys[k], shift)])[k * GROUP] = sorted.values[in_stripe(k)])
#endif
}
