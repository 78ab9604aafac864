// Tries an operation on each three of the ITEMS samples at the start of values, and writes what it
// finds after them. A sample is first combined with the identity, which brings it into the range of
// an operation such as a || b, or (a + b) % m.
KERNEL try_operation(global value_t *values, OP_PARAMS) {
	const int triple = get_global_id(0);
	if (triple >= ITEMS * ITEMS * ITEMS)
		return;
	const value_t a = combine(identity, values[triple / (ITEMS * ITEMS)]);
	const value_t b = combine(identity, values[triple / ITEMS % ITEMS]);
	const value_t c = combine(identity, values[triple % ITEMS]);
	global value_t *found = values + ITEMS + 7 * triple;
	found[0] = a;
	found[1] = b;
	found[2] = c;
	found[3] = combine(identity, a);
	found[4] = combine(a, identity);
	found[5] = combine(combine(a, b), c);
	found[6] = combine(a, combine(b, c));
}
