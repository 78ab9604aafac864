// A tile is divided among work-items in two ways. Kernels load it in stripes, where work-item w takes elements w, w +
// GROUP and so on. Global memory serves that fastest, and a work-item starts all of its loads at once. Where order
// matters, they pass the tile through local memory so that each work-item gets a run: ITEMS adjacent elements. ITEMS is
// odd, so that the runs start in different banks.

INLINE int in_stripe(int k) { return lane() + k * GROUP; }
INLINE int in_run(int k) { return lane() * ITEMS + k; }

// Whether in_stripe(k) is below length, in a form that needs no register for each k.
INLINE bool is_below(int k, int length) { return lane() < length - k * GROUP; }

// Runs a statement for each k whose in_stripe(k) is below length. A full tile gets a copy without the tests, since
// compilers turn those into branches, each of which waits for its own load.
#define EACH_BELOW(length, k, statement) \
	if ((length) == TILE) { \
		EACH_ITEM(k) statement; \
	} else { \
		EACH_ITEM(k) if (is_below(k, length)) statement; \
	}
