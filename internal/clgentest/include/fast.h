#define SPEED 2
