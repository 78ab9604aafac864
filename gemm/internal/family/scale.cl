// scale sets C to beta*C: all that is left of a product whose alpha or k is zero.
kernel void scale(int m, int n, int batch, acc_t beta, MATRIX(out_t, c)) {
	const size_t i = get_global_id(0), row = i / n, matrix = row / m;
	if (matrix >= (size_t)batch)
		return;
	c += c_offset + matrix * c_step + row % m * ldc + i % n;
	*c = to_out(beta == 0 ? 0 : beta * from_out(*c));
}
