// The compiler vectorises this loop where the body allows.
KERNEL for_each(long n, long chunk body_PARAMS) {
	const long first = get_group_id(0) * chunk, end = min(first + chunk, n);
	for (long i = first; i < end; i++)
		body(i);
}
