package memory

// Pointer is what a kernel's global or constant T* takes: a [*Buffer] or an [*SVM] of T,
// or [Null]. It is the parameter type of the methods that clgen writes, where memory of
// another element type does not compile.
type Pointer[T any] interface {
	pointsAt(*T)
}

// Null is the [Pointer] that makes a parameter of such a method NULL. A nil Pointer is an
// error there, so that a forgotten buffer cannot crash the kernel. It is kernel.Null with an
// element type.
type Null[T any] struct{}

func (*Buffer[T]) pointsAt(*T) {} //nolint:unused // the linter misses a generic interface
func (*SVM[T]) pointsAt(*T)    {} //nolint:unused
func (Null[T]) pointsAt(*T)    {} //nolint:unused
