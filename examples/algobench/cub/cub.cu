// CUB's side of algobench, on the same data. It takes the number of elements, and prints the
// microseconds and the name of each operation. Scratch is allocated outside the timing, and
// the count of a filter stays on the device.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cub/cub.cuh>
#include <string>

static void check(cudaError_t status) {
	if (status != cudaSuccess) {
		fprintf(stderr, "%s\n", cudaGetErrorString(status));
		exit(1);
	}
}

__global__ void generate(unsigned *x, int n, unsigned mask) {
	unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
	unsigned h = (i ^ i >> 16) * 0x85ebca6b;
	h = (h ^ h >> 13) * 0xc2b2ae35;
	if (i < n)
		x[i] = (h ^ h >> 16) & mask;
}

// Keys in runs of a length, or offsets that are that far apart.
__global__ void group(unsigned *w, int n, int length, bool offsets) {
	long i = blockIdx.x * blockDim.x + threadIdx.x;
	if (i < n)
		w[i] = offsets ? (i * length < n ? i * length : n) : i / length;
}

struct Plus {
	__device__ unsigned operator()(unsigned a, unsigned b) const { return a + b; }
};

struct AtLeast {
	unsigned lo;
	__device__ bool operator()(unsigned x) const { return x >= lo; }
};

// Prints the median of five rounds of calls, back to back. As in CUB, a call with no scratch
// only says how much it needs.
template <class Call> void measure(const std::string &name, int calls, Call call) {
	size_t bytes = 0;
	void *scratch;
	check(call(nullptr, bytes));
	check(cudaMalloc(&scratch, bytes + 1));
	cudaEvent_t start, end;
	check(cudaEventCreate(&start));
	check(cudaEventCreate(&end));
	check(call(scratch, bytes));
	float milliseconds[5];
	for (float &round : milliseconds) {
		check(cudaEventRecord(start));
		for (int i = 0; i < calls; i++)
			check(call(scratch, bytes));
		check(cudaEventRecord(end));
		check(cudaEventSynchronize(end));
		check(cudaEventElapsedTime(&round, start, end));
	}
	std::sort(milliseconds, milliseconds + 5);
	printf("%.1f %s\n", milliseconds[2] * 1000 / calls, name.c_str());
	check(cudaFree(scratch));
}

int main(int argc, char **argv) {
	const int n = argc > 1 ? atoi(argv[1]) : 1 << 26, many_bins = 1 << 16;
	unsigned *w, *x, *y, *values, *sorted_values;
	for (unsigned **array : {&w, &x, &y, &values, &sorted_values})
		check(cudaMalloc(array, std::max(n, many_bins) * sizeof(unsigned)));
	auto fill = [&](unsigned mask) {
		generate<<<(n + 255) / 256, 256>>>(x, n, mask);
		check(cudaGetLastError());
	};

	fill(~0u);
	measure("copy", 10, [&](void *, size_t &) { return cudaMemcpyAsync(y, x, n * sizeof(unsigned), cudaMemcpyDeviceToDevice); });
	measure("sum", 10, [&](void *s, size_t &b) { return cub::DeviceReduce::Sum(s, b, x, y, n); });
	measure("scan", 10, [&](void *s, size_t &b) { return cub::DeviceScan::InclusiveSum(s, b, x, y, n); });
	for (const char *name : {"filter, half kept", "filter, count on the device"})
		measure(name, 10, [&](void *s, size_t &b) { return cub::DeviceSelect::If(s, b, x, y, values, n, AtLeast{1u << 31}); });
	measure("sort", 3, [&](void *s, size_t &b) { return cub::DeviceRadixSort::SortKeys(s, b, x, y, n); });
	measure("sort pairs", 3, [&](void *s, size_t &b) { return cub::DeviceRadixSort::SortPairs(s, b, x, y, values, sorted_values, n); });

	for (int length : {4, 64, 1 << 10, 1 << 20}) {
		group<<<(n + 255) / 256, 256>>>(w, n, length, false);
		measure("by key, runs of " + std::to_string(length), 10,
		        [&](void *s, size_t &b) { return cub::DeviceReduce::ReduceByKey(s, b, w, sorted_values, x, y, values, Plus{}, n); });
	}
	for (int length : {4, 64, 1 << 10, 1 << 13, 1 << 16, 1 << 20}) {
		group<<<(n + 255) / 256, 256>>>(w, n, length, true);
		const int *offsets = reinterpret_cast<int *>(w);
		measure("segments of " + std::to_string(length), length > 64 ? 10 : 2,
		        [&](void *s, size_t &b) { return cub::DeviceSegmentedReduce::Sum(s, b, x, y, (n + length - 1) / length, offsets, offsets + 1); });
	}

	const unsigned histograms[][2] = {{16, 16}, {256, 256}, {4096, 4096}, {many_bins, many_bins}, {256, 1}, {many_bins, 1}};
	for (const unsigned *h : histograms) {
		const unsigned bins = h[0], used = h[1];
		fill(used - 1);
		measure("histogram, " + std::to_string(bins) + " bins" + (used == 1 ? ", one used" : ""), bins > 256 ? 2 : 10,
		        [&](void *s, size_t &b) { return cub::DeviceHistogram::HistogramEven(s, b, x, y, (int)bins + 1, 0u, bins, n); });
	}
}
