#pragma once

typedef float real;

// How a particle responds to the others' pull.
typedef enum {
	MOTION_FREE,
	MOTION_PINNED, // it attracts, but stays in its place
} motion;

// A point mass. OpenCL C aligns a float3 to 16 bytes, which Go would not.
typedef struct {
	real mass;
	motion motion;
	float3 position;
	float3 velocity;
} particle;

// The constants of a simulation.
typedef struct {
	real gravity;
	real softening; // a length that keeps the force between close particles finite
} physics;
