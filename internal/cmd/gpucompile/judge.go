package main

import (
	"errors"
	"fmt"

	"github.com/opencl/opencl/internal/compute"
)

// What a compiler can find wrong with a program.
var (
	errRefused = errors.New("does not compile")
	errSpills  = errors.New("spills registers")
	errScratch = errors.New("needs scratch memory")
)

// compile returns what p's kernels need on t, and an error for each that is unfit.
func (t target) compile(p compute.Source) ([]usage, error) {
	kernels, err := t.compiler(p, t.Name)
	if err != nil {
		return nil, fmt.Errorf("it %w: %w", errRefused, err)
	}
	for _, k := range kernels {
		if k.spills {
			err = errors.Join(err, fmt.Errorf("kernel %s %w, with %s", k.kernel, errSpills, k.registers))
		}
		if k.scratch > 0 {
			err = errors.Join(err, fmt.Errorf("kernel %s %w: %d bytes", k.kernel, errScratch, k.scratch))
		}
	}
	return kernels, err
}

// planted has a program for each fault.
var planted = map[error]string{
	errRefused: `kernel void k(global int *x) { *x = undeclared; }`,
	errScratch: `kernel void k(global int *x) {
		int table[1000];
		for (int i = 0; i < *x; i++) table[x[i]] = i;
		x[get_global_id(0)] = table[x[get_global_id(0)]];
	}`,
	errSpills: `kernel __attribute__((reqd_work_group_size(256, 1, 1))) void k(volatile global float16 *x) {
		float16 held[36];
		x += get_global_id(0);
		_Pragma("unroll") for (int i = 0; i < 36; i++) held[i] = *x;
		_Pragma("unroll") for (int i = 0; i < 36; i++) *x = held[i];
	}`,
}

// noticesFaults shows that compile's silence means something, with this version of t's compiler.
func (t target) noticesFaults() error {
	for fault, text := range planted {
		if _, err := t.compile(compute.Source{Text: text}); !errors.Is(err, fault) {
			return errors.Join(fmt.Errorf("a program that %w was not found out", fault), err)
		}
	}
	return nil
}
