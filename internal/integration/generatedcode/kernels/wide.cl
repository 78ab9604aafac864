#pragma OPENCL EXTENSION cl_khr_fp64 : enable

typedef double precise;

struct node {
	global struct node *next;
	precise value;
};

kernel void total(global struct node *list, precise scale) {
	for (global struct node *n = list->next; n; n = n->next)
		list->value += scale * n->value;
}
