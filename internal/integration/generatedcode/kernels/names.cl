// Each name here clashes with another in Go.

typedef struct {
	int x, X, inv_mass, invMass, _1;
} names;

enum { BUILD_NAMES = 1, mode_a, MODE_A };

kernel void close(global names *type, int range, int t, int r, int p, int cl, int nil, int int32) {
	type->x = range, type->X = t, type->inv_mass = r, type->invMass = p, type->_1 = cl + nil + int32;
}

kernel void do_it(global int *x) { *x = 1; }
kernel void doIt(global int *x) { *x = 2; }
kernel void enqueue_do_it(global int *x) { *x = 3; }
kernel void program(void) {}
