// A reduction of each segment of term(i, segment, j), where j counts from the segment's start. The
// segments are rows of one length or, if the host defines OFFSETS and offset_t, lie between offsets.
//
// A team of adjacent work-items takes a segment. So that a long one does not fall to one team, the
// indexes are also cut into blocks of 1 << shift, and an earlier launch combines each block that lies
// within one segment. A team then combines the terms before its first block, the blocks' totals, and the rest.

#define SEGMENTS_PARAMS long n, long segments, long length, VIEW(offsets), int shift, VIEW(totals), VIEW(owners), OP_PARAMS term_PARAMS
#define SEGMENTS_ARGS n, segments, length, VIEW_ARGS(offsets), shift, VIEW_ARGS(totals), VIEW_ARGS(owners), OP_ARGS term_ARGS

#ifdef OFFSETS // the host has checked them, but should they have changed since, every index is still below n
#define start_of(s) (long)min((ulong)max(START(offset_t, offsets)[s], (offset_t)0), (ulong)n)
#else
#define start_of(s) ((s) * length)
#endif

// A work-item's share of count values, of which some come before these: from first to end, by step.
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
	// This finds the last segment that starts no later than the block. In each round every work-item tries one.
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

// Returns a work-item's share of segment s.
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
	NO_UNROLL for (int is_tail = 0; is_tail < 2; is_tail++) { // so that the term's code stands once
		if (is_tail) {
			SHARE(head, blocks);
			for (long b = first_block + first; b < first_block + end; b += step) {
				if (START(long, owners)[b] == s)
					sum = combine(sum, START(value_t, totals)[b]);
				else // offsets that fall have misled the search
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
		team_shift = 0; // which the compiler can then count on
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
