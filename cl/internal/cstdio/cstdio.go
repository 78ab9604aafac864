// Package cstdio brings out what kernels print. Some drivers leave it in C's stdout, which
// a C program flushes as it exits and a Go program never does.
package cstdio
