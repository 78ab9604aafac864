// A reduction of each segment of term(i, segment, j), where j counts from the segment's start. The
// segments are rows of one length or, if the host defines OFFSETS and offset_t, lie between offsets.
//
// Each segment is reduced by a team of adjacent work-items. So that one team does not have to do all of a long segment,
// the indexes are also cut into blocks of 1 << shift, and reduce_blocks first reduces each block that lies within one
// segment. The team then combines the terms before the segment's first block (its head), the blocks' totals, and the
// terms after its last block (its tail).

#define SEGMENTS_PARAMS long n, long segments, long length, VIEW(offsets), int shift, VIEW(totals), VIEW(owners), OP_PARAMS term_PARAMS
#define SEGMENTS_ARGS n, segments, length, VIEW_ARGS(offsets), shift, VIEW_ARGS(totals), VIEW_ARGS(owners), OP_ARGS term_ARGS

#ifdef OFFSETS // the host has checked them, but they may have changed since, so clamp them to keep every index below n
#define start_of(s) (long)min((ulong)max(START(offset_t, offsets)[s], (offset_t)0), (ulong)n)
#else
#define start_of(s) ((s) * length)
#endif

// SHARE declares first, end and step: the part of count values that this member of a team combines. If the operation
// commutes, the members interleave. Otherwise each takes share adjacent values of all that the team combines, and
// before is how many of those precede these count values.
#ifdef COMMUTES
#define SHARE(before, count) const long first = member, end = count, step = team
#else
#define SHARE(before, count) \
	const long first = clamp(member * share - (before), 0L, count), end = clamp((member + 1) * share - (before), 0L, count), step = 1
#endif

// A group takes one block. Its owner is the segment that it lies within, or -1.
KERNEL reduce_blocks(SEGMENTS_PARAMS) {
	local value_t cells[GROUP];
	const long block = get_group_id(0), from = block << shift, size = 1L << shift;
#ifdef OFFSETS
	// Search for the last segment that starts no later than the block. In each round every work-item tests one
	// candidate, which divides the range by GROUP + 1.
	local int passed;
	long s = 0;
	for (long left = segments; left > 1;) {
		const long apart = (left + GROUP) / (GROUP + 1), ahead = (lane() + 1) * apart;
		const bool passes = ahead < left && start_of(s + ahead) <= from;
		sync_group(); // the last round's count has been read
		if (lane() == 0)
			passed = 0;
		sync_group();
		if (passes)
			atomic_inc(&passed);
		sync_group();
		s += passed * apart;
		left = min(apart, left - passed * apart);
	}
#else
	const long s = from / length;
#endif
	const long start = start_of(s);
	const bool is_within = start <= from && from + size <= start_of(s + 1);
	const int team = GROUP, member = lane();
	const long share = size / GROUP;
	SHARE(0, is_within ? size : 0);
	const value_t total = join_team(fold_terms(identity, from + first, from + end, step, s, start, OP_ARGS term_ARGS), team, cells, OP_ARGS);
	if (lane() == 0) {
		START(value_t, totals)[block] = total;
		START(long, owners)[block] = is_within ? s : -1;
	}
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
				if (START(long, owners)[b] == s)
					sum = combine(sum, START(value_t, totals)[b]);
				else // the offsets are no longer in order, so reduce_blocks gave this block to another segment, or to none
					NO_UNROLL for (long i = b << shift; i < (b + 1) << shift; i++) sum = combine(sum, term(i, s, i - start));
			}
		}
		const long from = is_tail ? stop - tail : start;
		SHARE(is_tail ? head + blocks : 0, is_tail ? tail : head);
		sum = fold_terms(sum, from + first, from + end, step, s, start, OP_ARGS term_ARGS);
	}
	return sum;
}

// A group takes a chunk of the segments. A team has 1 << team_shift work-items. If shift is 0, there are no blocks.
KERNEL reduce_segments(long chunk, int team_shift, VIEW(dst), SEGMENTS_PARAMS) {
	local value_t cells[GROUP];
	if (GROUP == 1)
		team_shift = 0; // it is 0 already, but now the compiler knows
	const long last = min((long)(get_group_id(0) + 1) * chunk, segments);
	for (long next = get_group_id(0) * chunk; next < last; next += GROUP >> team_shift) {
		const long s = next + (lane() >> team_shift);
		value_t sum = identity;
		if (s < last)
			sum = fold_segment(s, team_shift, SEGMENTS_ARGS);
		sum = join_team(sum, 1 << team_shift, cells, OP_ARGS);
		if (s < last && lane() == lane() >> team_shift << team_shift)
			START(value_t, dst)[s] = sum;
	}
}
