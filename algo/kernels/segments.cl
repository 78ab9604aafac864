// A reduction of each segment of term(i, segment, j), where j counts from the segment's start. The segments are
//   rows of one length, unless the host defines OFFSETS and offset_t;
//   between offsets, if it does;
//   runs of equal keys, if it also defines RUNS and bits_t, for a key. Then element 0 of offsets is the number of
//   boundaries between runs, and the boundaries follow. The offsets 0 and n are not stored.
//
// Each segment is reduced by a team of adjacent work-items. So that one team does not have to do all of a long segment,
// the indexes are also cut into blocks of 1 << shift, and reduce_blocks first reduces each block that lies within one
// segment, its owner. The team then combines the terms before the segment's first block (its head), the blocks' totals,
// and the terms after its last block (its tail).

#define SEGMENTS_PARAMS \
	long n, long segments, long length, VIEW(offsets), int shift, global void *totals_buffer, global void *owners_buffer, OP_PARAMS term_PARAMS
#define SEGMENTS_ARGS n, segments, length, VIEW_ARGS(offsets), shift, totals_buffer, owners_buffer, OP_ARGS term_ARGS
#define totals ((global value_t *)totals_buffer)
#define owners ((global long *)owners_buffer)

#if defined(RUNS)
#define start_of(s) ((s) == 0 ? 0 : (s) == segments ? n : (long)START(offset_t, offsets)[s])
#elif defined(OFFSETS) // the host has checked them, but they may have changed since, so clamp them to keep every index below n
#define start_of(s) (long)min((ulong)max(START(offset_t, offsets)[s], (offset_t)0), (ulong)n)
#else
#define start_of(s) ((s) * length)
#endif

// Returns the number of segments. For runs, the parameter segments is only the room for them, and this returns 0 if
// they exceed it.
INLINE long count_segments(SEGMENTS_PARAMS) {
#ifdef RUNS
	const long runs = min((long)*START(offset_t, offsets) + 1, n);
	return runs <= segments ? runs : 0;
#else
	return segments;
#endif
}

// Returns log₂ of the size of a team. Each work-item gets 8 terms of a segment of mean length, or 16 if the mean is
// 128 or more.
INLINE int team_shift_for(long n, long segments) {
	const int roughly = max((int)clz(segments) - (int)clz(n), 0), log_mean = roughly - (segments << roughly > n);
	return clamp(log_mean - (log_mean < 7 ? 3 : 4), 0, 31 - (int)clz(GROUP));
}

// SHARE declares first, end and step: the part of count values that this member of a team combines. If the operation
// commutes, the members interleave. Otherwise each takes share adjacent values of all that the team combines, and
// before is how many of those precede these count values.
#ifdef COMMUTES
#define SHARE(before, count) const long first = member, end = count, step = team
#else
#define SHARE(before, count) \
	const long first = clamp(member * share - (before), 0L, count), end = clamp((member + 1) * share - (before), 0L, count), step = 1
#endif

// Returns s if the block lies within segment s, and otherwise -1.
INLINE long if_within(long block, long s, SEGMENTS_PARAMS) {
	return start_of(s) <= block << shift && (block + 1) << shift <= start_of(s + 1) ? s : -1;
}

#define WAYS 8 // into which each round of a search divides its range; the round's loads do not wait for each other

// A work-item finds the owner of one block, by a search for the last segment that starts no later. Rows need none.
KERNEL find_owners(SEGMENTS_PARAMS) {
	const long block = get_global_id(0);
	segments = count_segments(SEGMENTS_ARGS);
	long s = 0;
	for (long left = segments; left > 1;) {
		const long apart = (left + WAYS - 1) / WAYS;
		int passed = 0;
		UNROLL for (int k = 1; k < WAYS; k++) passed += (k * apart < left) & (start_of(s + min(k * apart, left - 1)) <= block << shift);
		s += passed * apart;
		left = min(apart, left - passed * apart);
	}
	if (block < n >> shift)
		owners[block] = segments > 0 ? if_within(block, s, SEGMENTS_ARGS) : -1;
}

#ifdef OFFSETS
#define owner_of(block) owners[block]
#else
#define owner_of(block) if_within(block, ((block) << shift) / length, SEGMENTS_ARGS)
#endif

// A group takes one block.
KERNEL reduce_blocks(SEGMENTS_PARAMS) {
	local value_t cells[GROUP];
	const long block = get_group_id(0), from = block << shift, size = 1L << shift, s = owner_of(block);
	const int team = s < 0 ? 1 : GROUP, member = lane();
	const long share = size / GROUP;
	SHARE(0, s < 0 ? 0 : size);
	const value_t sum = fold_terms(identity, from + first, from + end, step, s, start_of(max(s, 0L)), OP_ARGS term_ARGS);
	const value_t total = join_team(sum, team, cells, OP_ARGS);
	if (lane() == 0)
		totals[block] = total;
}

// Returns the total of this work-item's share of segment s.
INLINE value_t fold_segment(long s, int team_shift, SEGMENTS_PARAMS) {
	const int team = 1 << team_shift, member = lane() & (team - 1);
	const long start = start_of(s), stop = max(start_of(s + 1), start);
	if (shift == 0 || stop - start < 2L << shift) {
		const long share = (stop - start + team - 1) >> team_shift;
		SHARE(0, stop - start);
		return fold_terms(identity, start + first, start + end, step, s, start, OP_ARGS term_ARGS);
	}

	const long first_block = (start + (1L << shift) - 1) >> shift, blocks = (stop >> shift) - first_block;
	const long head = (first_block << shift) - start, tail = stop - (stop >> shift << shift);
	const long share = (head + blocks + tail + team - 1) >> team_shift;
	value_t sum = identity;
	NO_UNROLL for (int is_tail = 0; is_tail < 2; is_tail++) { // a loop, so that fold_terms is inlined once for both head and tail
		if (is_tail) {
			SHARE(head, blocks);
			for (long b = first_block + first; b < first_block + end; b += step) {
#if defined(OFFSETS) && !defined(RUNS)
				if (owners[b] != s) // the offsets are no longer in order, so this block went to another segment, or to none
					NO_UNROLL for (long i = b << shift; i < (b + 1) << shift; i++) sum = combine(sum, term(i, s, i - start));
				else
#endif
					sum = combine(sum, totals[b]);
			}
		}
		const long from = is_tail ? stop - tail : start;
		SHARE(is_tail ? head + blocks : 0, is_tail ? tail : head);
		sum = fold_terms(sum, from + first, from + end, step, s, start, OP_ARGS term_ARGS);
	}
	return sum;
}

// If shift is 0, there are no blocks. For runs, it also copies the first key of each.
KERNEL reduce_segments(VIEW(dst), VIEW(dst_keys), VIEW(keys), SEGMENTS_PARAMS) {
	local value_t cells[GROUP];
	segments = count_segments(SEGMENTS_ARGS);
	const int team_shift = GROUP == 1 ? 0 : team_shift_for(n, segments);
	// The groups take turns with chunks of the segments. On a CPU, where there is one turn, a chunk is long.
	const long groups = get_num_groups(0), chunk = GROUP == 1 ? (segments + groups - 1) / groups : GROUP >> team_shift;
	const long first = get_group_id(0) * chunk, last = GROUP == 1 ? min(first + chunk, segments) : segments;
	for (long next = first; next < last; next += GROUP == 1 ? 1 : groups * chunk) {
		const long s = next + (lane() >> team_shift);
		const bool writes = s < last && lane() == lane() >> team_shift << team_shift;
#ifdef RUNS
		const bits_t key = writes ? START(bits_t, keys)[start_of(s)] : 0; // now, so that it loads beside the terms
#endif
		value_t sum = identity;
		if (s < last)
			sum = fold_segment(s, team_shift, SEGMENTS_ARGS);
		sum = join_team(sum, 1 << team_shift, cells, OP_ARGS);
		if (writes) {
			START(value_t, dst)[s] = sum;
#ifdef RUNS
			START(bits_t, dst_keys)[s] = key;
#endif
		}
	}
}
