#pragma once

#ifndef REAL
#define REAL float
#endif
typedef REAL real;

typedef struct {
	float mass;
#ifdef CHARGED
	float charge; // where Go has padding
#endif
	float4 pos;
} particle;
