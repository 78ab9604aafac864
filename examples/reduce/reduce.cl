// Each group writes the sum of its share of values. Its size must be a power of two.
kernel void sum(global const int *values, ulong n, local long *scratch, global long *sums) {
    // Neighbouring work-items read neighbouring values, which is what a GPU wants.
    long total = 0;
    for (size_t i = get_global_id(0); i < n; i += get_global_size(0))
        total += values[i];

    // Fold the upper half of the group's totals onto the lower, until one is left.
    size_t me = get_local_id(0);
    scratch[me] = total;
    for (size_t width = get_local_size(0) / 2; width > 0; width /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < width)
            scratch[me] += scratch[me + width];
    }
    if (me == 0)
        sums[get_group_id(0)] = scratch[0];
}
