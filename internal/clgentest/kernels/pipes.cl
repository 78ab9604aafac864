kernel void send(write_only pipe int out, int value) { write_pipe(out, &value); }

kernel void receive(read_only pipe int in, global int *out) {
	int value = -1;
	read_pipe(in, &value);
	*out = value;
}
