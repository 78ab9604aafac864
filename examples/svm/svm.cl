typedef struct node {
    global struct node *next;
    long value;
} node;

// Each work-item sums the list that starts at its node, following the host's pointers.
kernel void sum_lists(global const node *nodes, global long *sums) {
    size_t i = get_global_id(0);
    long sum = 0;
    for (global const node *at = &nodes[i]; at; at = at->next)
        sum += at->value;
    sums[i] = sum;
}
