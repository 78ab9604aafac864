// The C side of BenchmarkCost: each function makes n times the calls that its Go
// counterpart stands for, on the same objects, and returns a nonzero code if one fails.
#define CL_TARGET_OPENCL_VERSION 200
#include <CL/cl.h>

cl_int launch(long n, cl_command_queue q, cl_kernel k, cl_mem x, cl_mem y, long varying) {
    cl_int err = 0;
    for (long i = 0; i < n; i++) {
        size_t global = 1;
        cl_int count = varying ? i : 0;
        cl_float a = count;
        int swap = count & 1;
        err |= clSetKernelArg(k, 0, sizeof a, &a);
        err |= clSetKernelArg(k, 1, sizeof count, &count);
        err |= clSetKernelArg(k, 2, sizeof x, swap ? &y : &x);
        err |= clSetKernelArg(k, 3, sizeof y, swap ? &x : &y);
        err |= clEnqueueNDRangeKernel(q, k, 1, 0, &global, 0, 0, 0, 0);
    }
    return err | clFinish(q);
}

cl_int launch_svm(long n, cl_command_queue q, cl_kernel k, void *shared) {
    cl_int err = 0;
    while (n--) {
        size_t global = 1;
        cl_int count = 0;
        cl_float a = 0;
        err |= clSetKernelArg(k, 0, sizeof a, &a);
        err |= clSetKernelArg(k, 1, sizeof count, &count);
        err |= clSetKernelArgSVMPointer(k, 2, shared);
        err |= clSetKernelArgSVMPointer(k, 3, shared);
        err |= clEnqueueNDRangeKernel(q, k, 1, 0, &global, 0, 0, 0, 0);
    }
    return err | clFinish(q);
}

cl_int query(long n, cl_device_id d) {
    cl_int err = 0;
    cl_uint units;
    while (n--) err |= clGetDeviceInfo(d, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, 0);
    return err;
}

cl_int small_read(long n, cl_command_queue q, cl_mem x) {
    cl_int err = 0;
    cl_float values[4];
    while (n--) err |= clEnqueueReadBuffer(q, x, CL_TRUE, 0, sizeof values, values, 0, 0, 0);
    return err;
}
