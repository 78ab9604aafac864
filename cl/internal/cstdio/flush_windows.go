package cstdio

// Flush does nothing: each DLL may have a C library, and so a stdout, of its own.
func Flush() {}
