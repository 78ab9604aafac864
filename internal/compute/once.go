package compute

import (
	"cmp"
	"io"
)

// outcome is what the create function of [Once] returned. It holds the error too, since a Cache would not keep that.
type outcome struct {
	value any
	err   error
}

func (o outcome) Close() error {
	if closer, ok := o.value.(io.Closer); ok && o.err == nil {
		return closer.Close()
	}
	return nil
}

// Once calls create the first time that d sees key, and returns the same result from then on. That includes an error,
// unless it is a shortage: see [IsShortage]. create may call Once with other keys. A value that is an io.Closer is
// closed with d.
func Once[V any](d *Device, key any, create func() (V, error)) (V, error) {
	o, err := d.outcomes.Get(key, func() (outcome, error) {
		value, err := create()
		if IsShortage(err) {
			return outcome{}, err
		}
		return outcome{value, err}, nil
	})
	value, _ := o.value.(V)
	return value, cmp.Or(d.CheckOpen(), err, o.err)
}

// ForgetFailures makes [Once] try again for the keys that failed. A library calls it when even its fallback kernel does
// not build: the cause is then likely to be temporary, whatever error the driver gave.
func (d *Device) ForgetFailures() {
	_ = d.outcomes.Forget(func(_ any, o outcome) bool { return o.err != nil }) // a failure has nothing to close
}
