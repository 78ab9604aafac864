// A reduction of each segment of term(i, segment, j), where j counts from the segment's start. The
// segments are rows of one length or, if the host defines OFFSETS and offset_t, lie between offsets.
//
// A team of adjacent work-items takes a segment. So that a long one does not fall to one team, the
// indexes are also cut into blocks of 1 << shift, and an earlier launch combines each block that lies
// within one segment. A team then combines the terms before its first block, the blocks' totals, and the rest.

#define SEGMENTS_PARAMS long n, long segments, long length, VIEW(offsets), int shift, VIEW(totals), VIEW(owners), OP_PARAMS term_PARAMS

#ifdef OFFSETS
#define start_of(s) min((long)min((ulong)max(START(offset_t, offsets)[s], (offset_t)0), (ulong)LONG_MAX), n)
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
	long s = 0;
	for (long beyond = segments; beyond - s > 1;) {
		const long middle = (s + beyond) / 2;
		if (start_of(middle) <= from)
			s = middle;
		else
			beyond = middle;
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

// Returns a work-item's share of segment s, which has blocks.
INLINE value_t fold_blocks(long s, long start, long stop, int team, int member, SEGMENTS_PARAMS) {
	const long first_block = (start + (1L << shift) - 1) >> shift, blocks = (stop >> shift) - first_block;
	const long head = (first_block << shift) - start, tail = stop - (stop >> shift << shift);
	const long share = (head + blocks + tail + team - 1) / team;
	value_t sum = identity;
	for (int is_tail = 0; is_tail < 2; is_tail++) {
		if (is_tail) {
			SHARE(head, blocks);
			for (long b = first_block + first; b < first_block + end; b += step) {
				if (START(long, owners)[b] == s) {
					sum = combine(sum, START(value_t, totals)[b]);
					continue;
				}
				for (long i = b << shift; i < (b + 1) << shift; i++) // offsets that fall have misled the search
					sum = combine(sum, term(i, s, i - start));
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
	const int team = GROUP == 1 ? 1 : 1 << team_shift, member = lane() & (team - 1);
	const long last = min((long)(get_group_id(0) + 1) * chunk, segments);
	for (long next = get_group_id(0) * chunk; next < last; next += GROUP >> team_shift) {
		const long s = next + (lane() >> team_shift);
		value_t sum = identity;
		if (s < last) {
			const long start = start_of(s), stop = max(start_of(s + 1), start), share = (stop - start + team - 1) >> team_shift;
			if (shift > 0 && stop - start >= 2L << shift) {
				sum = fold_blocks(s, start, stop, team, member, n, segments, length, offsets_buffer, offsets_offset, shift,
				                  totals_buffer, totals_offset, owners_buffer, owners_offset, OP_ARGS term_ARGS);
			} else {
				SHARE(0, stop - start);
				sum = fold_terms(sum, start + first, start + end, step, s, start, OP_ARGS term_ARGS);
			}
		}
		sum = join_team(sum, team, cells, OP_ARGS);
		if (member == 0 && s < last)
			START(value_t, dst)[s] = sum;
	}
}
