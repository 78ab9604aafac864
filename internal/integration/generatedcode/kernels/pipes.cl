kernel void send(write_only pipe int out, int value) { write_pipe(out, &value); }

struct counter {
	char tag;
	atomic_int n;
	float rest[];
};

kernel void count(global struct counter *c) { atomic_fetch_add(&c->n, 1); }

kernel void receive(read_only pipe int in, global int *out) {
	int value = -1;
	read_pipe(in, &value);
	*out = value;
}
