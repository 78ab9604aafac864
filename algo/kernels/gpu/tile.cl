// Kernels read a tile in stripes, work-item w taking elements w, w + GROUP and so on, which
// memory serves fastest, and with all of a work-item's loads under way at once. Where order
// matters they turn the tile, in local memory, into runs of ITEMS adjacent elements. ITEMS is
// odd, so the runs start in different banks.

INLINE int in_stripe(int k) { return lane() + k * GROUP; }
INLINE int in_run(int k) { return lane() * ITEMS + k; }

// Whether in_stripe(k) is below length, in a form that needs no register for each k.
INLINE bool is_below(int k, int length) { return lane() < length - k * GROUP; }

// Runs a statement for each k whose in_stripe(k) is below length. A whole tile gets code with
// no tests in it, which compilers would make into branches that each wait for their own load.
#define EACH_BELOW(length, k, statement) \
	if ((length) == TILE) { \
		EACH_ITEM(k) statement; \
	} else { \
		EACH_ITEM(k) if (is_below(k, length)) statement; \
	}
