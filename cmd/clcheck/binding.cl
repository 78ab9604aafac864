kernel void saxpy(float a, global const float *x, global float *y, int n) {
	int i = get_global_id(0);
	if (i < n)
		y[i] += a * x[i];
}

kernel void reverse_groups(global int *x, local int *shared) {
	int i = get_local_id(0);
	shared[i] = x[get_global_id(0)];
	barrier(CLK_LOCAL_MEM_FENCE);
	x[get_global_id(0)] = shared[get_local_size(0) - 1 - i];
}

typedef struct { int id; float4 place; } body;

kernel void shift(global body *bodies, body by) {
	global body *b = &bodies[get_global_id(0)];
	b->id += by.id;
	b->place += by.place;
}
