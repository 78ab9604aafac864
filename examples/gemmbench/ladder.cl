// Four steps towards a fast C = A·B, where A is m × k and B is k × n. Groups have
// GROUP work-items, so the last one may reach past the matrix.

// Rows and columns are staged in pieces of this many elements.
#define PIECE 256

#define OPERANDS int m, int n, int k, global const float *a, global const float *b, global float *c

// One result a work-item, straight from global memory: two loads a multiplication.
kernel void one_result(OPERANDS) {
    int j = get_global_id(0), i = get_global_id(1);
    if (j >= n)
        return;
    float sum = 0;
    for (int l = 0; l < k; l++)
        sum += a[i * k + l] * b[l * n + j];
    c[i * n + j] = sum;
}

// One row of C a work-item, which keeps its row of A in private memory. That halves
// the loads, but leaves a large GPU with too few work-items.
kernel void private_row(OPERANDS) {
    int i = get_global_id(0);
    if (i >= m)
        return;
    float row[PIECE];
    for (int start = 0; start < k; start += PIECE) {
        int count = min(PIECE, k - start);
        for (int l = 0; l < count; l++)
            row[l] = a[i * k + start + l];
        for (int j = 0; j < n; j++) {
            float sum = start ? c[i * n + j] : 0;
            for (int l = 0; l < count; l++)
                sum += row[l] * b[(start + l) * n + j];
            c[i * n + j] = sum;
        }
    }
}

// One result a work-item again. A group lies along a row of C, so it loads that row
// of A once, into local memory.
kernel void local_row(OPERANDS) {
    int j = get_global_id(0), i = get_global_id(1);
    local float row[PIECE];
    float sum = 0;
    for (int start = 0; start < k; start += PIECE) {
        int count = min(PIECE, k - start);
        for (int l = get_local_id(0); l < count; l += GROUP)
            row[l] = a[i * k + start + l];
        barrier(CLK_LOCAL_MEM_FENCE);
        if (j < n)
            for (int l = 0; l < count; l++)
                sum += row[l] * b[(start + l) * n + j];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (j < n)
        c[i * n + j] = sum;
}

// As private_row, and the group shares each column of B in local memory: the inner
// loop no longer touches global memory.
kernel void local_column(OPERANDS) {
    int i = get_global_id(0);
    float row[PIECE];
    local float column[PIECE];
    for (int start = 0; start < k; start += PIECE) {
        int count = min(PIECE, k - start);
        if (i < m)
            for (int l = 0; l < count; l++)
                row[l] = a[i * k + start + l];
        for (int j = 0; j < n; j++) {
            for (int l = get_local_id(0); l < count; l += GROUP)
                column[l] = b[(start + l) * n + j];
            barrier(CLK_LOCAL_MEM_FENCE);
            if (i < m) {
                float sum = start ? c[i * n + j] : 0;
                for (int l = 0; l < count; l++)
                    sum += row[l] * column[l];
                c[i * n + j] = sum;
            }
            barrier(CLK_LOCAL_MEM_FENCE);
        }
    }
}
