// Past the image's edge, reads repeat the edge.
constant sampler_t clamped = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

// A weighted sum of the 2·radius + 1 pixels along direction.
kernel void blur(read_only image2d_t src, write_only image2d_t dst,
                 constant float *weights, int radius, int2 direction) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 sum = 0;
    for (int i = -radius; i <= radius; i++)
        sum += weights[radius + i] * read_imagef(src, clamped, at + i * direction);
    write_imagef(dst, at, sum);
}
