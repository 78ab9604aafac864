//go:build !linux

package raw

// Only drivers on Linux are known to take over Go's signals.

func saveSignals() struct{} { return struct{}{} }

func restoreSignals(struct{}) {}
