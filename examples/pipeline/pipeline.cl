// Advances each value by some steps of a linear congruential generator.
kernel void advance(global uint *values, int steps) {
    size_t i = get_global_id(0);
    uint x = values[i];
    for (int step = 0; step < steps; step++)
        x = x * 1664525u + 1013904223u;
    values[i] = x;
}
