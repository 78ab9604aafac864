// edit_test.go changes this file's text, as a user would who then forgets go generate.

#define SETTINGS "edited.h"
#include SETTINGS
#define GAIN 2
#define NONE -1
#define BIAS 0.5f
#define TENTH 0.1

enum mode { PLAIN, FANCY };

// PoCL has a macro called length.
kernel void scale(global item *items, float factor, float length, enum mode mode) {
	items->low = items->low * factor + length;
}

kernel void idle(void) {}

#ifdef BACKWARDS
kernel void order(int b, int a) {}
#else
kernel void order(int a, int b) {}
#endif
