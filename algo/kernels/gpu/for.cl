// A chunk is one tile. For a full tile there is no bounds test between the bodies, so the compiler can start all of
// their loads before the first store.
KERNEL for_each(long n, long chunk body_PARAMS) {
	const long first = get_group_id(0) * chunk;
	if (first + TILE <= n) {
		EACH_ITEM(k) body(first + lane() + k * GROUP);
	} else {
		for (long i = first + lane(); i < n; i += GROUP)
			body(i);
	}
}
