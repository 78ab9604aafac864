// One pass of a sort, over one tile. The tile is first sorted by digit in local memory, so that keys with the same
// digit are written to adjacent addresses.
//
// What is sorted is a 32-bit ticket for each key, which holds its digit and its position in the tile. Keys and values
// of any width then move only once. An integer key of up to 32 bits with no value is its own ticket. LAST_TICKET pads a
// partial tile, and sorts last.

#if !defined(PAIRS) && !defined(FLOAT_KEYS) && !defined(WIDE_KEYS)
#define KEYS_ARE_TICKETS
#define ticket_of(key, position, shift) (key)
#define digit_on(ticket, shift) digit_of(ticket, shift)
#define LAST_TICKET ordinal(~0u)
#else
#define ticket_of(key, position, shift) ((position) << 8 | digit_of(key, shift))
#define digit_on(ticket, shift) ((ticket) & 0xff)
#define LAST_TICKET ~0u
#endif

// A digit is sorted as two nibbles. Each work-item has a 16-bit counter for each of a nibble's 16 values, packed into 8
// words. A ninth word makes the stride odd when the words are scanned, which avoids bank conflicts.
#define WORDS 9

typedef struct {
	scan_space_t space;
	union {
		uint words[WORDS * GROUP];
		ushort halves[2 * WORDS * GROUP];
	} counters;
	union {
		uint tickets[TILE];
		bits_t keys[TILE];
		payload_t values[TILE];
	} tile;
	long shifts[RADIX]; // for each digit, what to add to a position in the sorted tile to get that in dst
} workspace_t;

// The index in halves of this work-item's counter for a nibble. The counter is in word nibble % 8 * GROUP + lane(), and
// nibble / 8 says in which half. One multiplication makes two copies of the nibble, and the mask takes nibble % 8 from
// one and nibble / 8 from the other.
INLINE uint counter_of(uint nibble) { return (nibble * (16 * GROUP + 1) >> 3 & (14 * GROUP + 1)) | lane() * 2; }

#define COUNTER(ticket) w->counters.halves[counter_of(digit_on(ticket, shift) >> low & 15)]

// Sorts the tickets, stably, by the nibble of their digits that starts at bit low.
INLINE void sort_by_nibble(local workspace_t *w, int shift, int low) {
	uint tickets[ITEMS];
	EACH_ITEM(k) tickets[k] = w->tile.tickets[in_run(k)];
	UNROLL for (int j = 0; j < WORDS; j++)
		w->counters.words[in_stripe(j)] = 0;
	EACH_ITEM(k) COUNTER(tickets[k])++;
	sync_group();

	// The counters are ordered by nibble and then by work-item, so their exclusive scan gives positions in the sorted
	// tile. One scan serves both halves of the words. Nibbles 8 to 15, in the high halves, come after all the others,
	// so the low halves' total is added to them.
	uint words[WORDS], sum = 0;
	UNROLL for (int j = 0; j < WORDS; j++) {
		words[j] = w->counters.words[lane() * WORDS + j];
		sum += words[j];
	}
	uint total;
	sum = scan_group(sum, &total, &w->space, 0);
	sum += total << 16;
	UNROLL for (int j = 0; j < WORDS; j++) {
		w->counters.words[lane() * WORDS + j] = sum;
		sum += words[j];
	}
	sync_group();

	// Counting again costs less than the registers that would keep each ticket's rank.
	EACH_ITEM(k) w->tile.tickets[COUNTER(tickets[k])++] = tickets[k];
	sync_group();
}

// Moves the tile's keys or values from src to dst, through local memory, in the order of the sorted tickets.
#define FOLLOW_TICKETS(type, member) { \
	type x[ITEMS]; \
	EACH_ITEM(k) x[k] = 0; \
	EACH_BELOW(length, k, x[k] = (src_##member + lane())[k * GROUP]) \
	sync_group(); \
	EACH_ITEM(k) w->tile.member[in_stripe(k)] = x[k]; \
	sync_group(); \
	EACH_BELOW(length, k, (dst_##member + lane() + w->shifts[tickets[k] & 0xff])[k * GROUP] = w->tile.member[tickets[k] >> 8]) \
}

// Moves the first length keys of src, and their values, to dst. The caller must have filled w->shifts.
INLINE void move_by_digit(local workspace_t *w, POINTERS(dst), POINTERS(src), int length, int shift) {
	bits_t keys[ITEMS];
	uint tickets[ITEMS];
	EACH_ITEM(k) keys[k] = 0;
	EACH_BELOW(length, k, keys[k] = (src_keys + lane())[k * GROUP])
	EACH_ITEM(k) w->tile.tickets[in_stripe(k)] = ticket_of(keys[k], in_stripe(k), shift);
	if (length < TILE)
		EACH_ITEM(k) if (!is_below(k, length)) w->tile.tickets[in_stripe(k)] = LAST_TICKET;
	sync_group();
	sort_by_nibble(w, shift, 0);
	sort_by_nibble(w, shift, 4);

	EACH_ITEM(k) tickets[k] = w->tile.tickets[in_stripe(k)];
#ifdef KEYS_ARE_TICKETS
	EACH_BELOW(length, k, (dst_keys + lane() + w->shifts[digit_on(tickets[k], shift)])[k * GROUP] = tickets[k])
#else
	// The keys are read again, from the cache. Keeping them in registers, or loading the values at the same time, would
	// let fewer groups run at once.
	FOLLOW_TICKETS(bits_t, keys)
#ifdef PAIRS
	FOLLOW_TICKETS(payload_t, values)
#endif
#endif
}
