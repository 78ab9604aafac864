#include "particle.h"

kernel void weigh(global particle *p, __read_only image2d_t masses, sampler_t s) {
	p->mass = read_imagef(masses, s, (float2)(9, 0)).x;
}
