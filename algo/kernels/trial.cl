// Tests an operation on samples that are built from the two seeds at the start of values. Each sample is itself a
// result of the operation, so that it is valid input even for one with few results, such as a || b or (a + b) % m.

INLINE value_t sample(int n, const global value_t *seeds, OP_PARAMS) {
	value_t x = combine(identity, seeds[n > 0]);
	for (; n > 1; n--)
		x = combine(x, combine(identity, seeds[0]));
	return x;
}

// Each work-item takes one triple of the ITEMS samples, and writes seven values after the seeds, in the order that
// trial.go lists.
KERNEL try_operation(global value_t *values, OP_PARAMS) {
	const int triple = get_global_id(0);
	if (triple >= ITEMS * ITEMS * ITEMS)
		return;
	const value_t a = sample(triple / (ITEMS * ITEMS), values, OP_ARGS);
	const value_t b = sample(triple / ITEMS % ITEMS, values, OP_ARGS);
	const value_t c = sample(triple % ITEMS, values, OP_ARGS);
	global value_t *found = values + 2 + 7 * triple;
	found[0] = a;
	found[1] = b;
	found[2] = c;
	found[3] = combine(identity, a);
	found[4] = combine(a, identity);
	found[5] = combine(combine(a, b), c);
	found[6] = combine(a, combine(b, c));
}
