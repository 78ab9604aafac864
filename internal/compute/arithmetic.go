package compute

// CeilDiv returns a / b, rounded up.
func CeilDiv(a, b int) int { return (a + b - 1) / b }

// RoundUp returns the least multiple of b that is at least a.
func RoundUp(a, b int) int { return CeilDiv(a, b) * b }

// Bit returns 1 for true and 0 for false, as kernels and build flags take a condition.
func Bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
