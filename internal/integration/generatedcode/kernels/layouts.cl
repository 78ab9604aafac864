#include "shapes.h"
#include "../include/particle.h"

#ifdef FAST
#include "fast.h"
#else
#define SPEED 1
#endif

#ifndef INDEX
#define INDEX int
#endif

// A build may change what no kernel takes.
typedef struct {
	float scratch[SPEED];
	event_t *unknown_to_clgen;
} private_state;

// Gives each member a number of its own.
kernel void number(global everything *all) {
	global everything *e = all + get_global_id(0);
	e->c = 1;
	e->v.x = 2, e->v.z = 3;
	e->count = 4;
	e->pair[1].mass = 5, e->pair[1].pos.w = 6;
	e->m[1][WIDTH - 1] = 7;
	e->inner[1].low = 8, e->inner[1].high = 9;
	e->flat = 10, e->i = 11;
	e->w = ALL_BITS;
	e->shade = SHADE_DARK;
	e->small = SMALL_TOP;
	e->flag = true;
	e->length = 12;
	e->tight.tag = 13, e->tight.value = 14, e->tight.tail = 15;
	e->squeezed.c = 16, e->squeezed.l = 17, e->squeezed.s = 18;
	e->either.bytes[5] = 19;
	e->wide.sf = 20;
	e->roomy.c = 21, e->roomy.far = 22;
}

/* Has the name of a built-in function. */
kernel __attribute__((reqd_work_group_size(2, 1, 1)))
void step(global particle *p, real dt, local float4 *tmp) {
	size_t i = get_local_id(0);
	tmp[i] = p[get_global_id(0)].pos;
	barrier(CLK_LOCAL_MEM_FENCE);
	p[get_global_id(0)].pos += dt * SPEED * tmp[1 - i];
}

kernel void by_value(global float *out, particle p, float3 v, word w, enum shade s, char c, INDEX i) {
	out[0] = p.mass, out[1] = p.pos.w, out[2] = v.z, out[3] = w, out[4] = s, out[5] = c, out[6] = i;
}

#ifndef RESULT
#define RESULT float
#endif
typedef global RESULT *results;
typedef local int *scratch;
typedef float3 points[2];

kernel void pointers(results out, constant points v, global const half *h, global const uchar (*rows)[6],
	global void *header, global const int *optional, scratch tmp) {
	tmp[0] = optional ? optional[get_global_id(0)] : -1; // Mesa 26 would load *optional before the test
	out[0] = v[1].z, out[1] = vload_half(1, h), out[2] = rows[1][5];
	out[3] = ((global struct header *)header)->size, out[4] = tmp[0];
}

kernel void reshape(global shape *s) {
	s[0].id += 1;
	s[1].y = s[1].x + s[1].y;
	s[2].round.either.f = s[2].round.centre.z;
}

kernel void last_locals(global int *out, local particle *p, local float3 *v, local bool *b, local size_t *s,
	local uchar (*rows)[6], local either *e) {
	p[99].pos.w = 2, v[99].z = 3, b[99] = true, s[99] = 4, rows[99][5] = 5, e[99].f = 6;
	barrier(CLK_LOCAL_MEM_FENCE);
	*out = p[99].pos.w + v[99].z + b[99] + s[99] + rows[99][5] + e[99].f;
}

constant char greeting[] = GREETING "`\t";

kernel void greet(global char *out) { out[get_global_id(0)] = greeting[get_global_id(0)]; }

#define FOLD(name, op) \
	kernel void fold_##name(global int *x) { x[0] = x[0] op x[1]; }

// Adds.
FOLD(sum, +)
// Multiplies.
FOLD(product,
	*)

#define mass 0 // it must not reach the checks
