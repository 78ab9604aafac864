#include "particle.h"

// Adds the pull of all n particles, over a time dt, to the velocity of each. A work-group
// shares their positions and masses through tile, which has a float4 for each work-item.
kernel void accelerate(global particle *particles, int n, physics laws, real dt, local float4 *tile) {
	int i = get_global_id(0), lane = get_local_id(0), size = get_local_size(0);
	float3 position = particles[min(i, n - 1)].position, pull = 0;
	for (int start = 0; start < n; start += size) {
		int j = start + lane;
		tile[lane] = j < n ? (float4)(particles[j].position, particles[j].mass) : (float4)0;
		barrier(CLK_LOCAL_MEM_FENCE);
		for (int k = 0; k < size; k++) {
			float3 d = tile[k].xyz - position;
			real inverse = rsqrt(dot(d, d) + laws.softening * laws.softening);
			pull += tile[k].w * inverse * inverse * inverse * d;
		}
		barrier(CLK_LOCAL_MEM_FENCE);
	}
	if (i < n && particles[i].motion == MOTION_FREE)
		particles[i].velocity += laws.gravity * dt * pull;
}

// Moves each of n particles at its velocity for a time dt.
kernel void drift(global particle *particles, int n, real dt) {
	int i = get_global_id(0);
	if (i < n)
		particles[i].position += dt * particles[i].velocity;
}
