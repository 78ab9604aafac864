package compute

import (
	"cmp"
	"io"
)

// outcome is what a function of [Once] returned. A refusal is worth keeping too.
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

// Once returns what create returned the first time that d saw key, error included
// unless it is a shortage. Calls may nest with different keys. A value that can be
// closed is closed with d.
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

// ForgetFailures lets [Once] try again. When not even a library's last resort builds,
// the cause may well be one that passes, whatever the driver calls it.
func (d *Device) ForgetFailures() {
	_ = d.outcomes.Forget(func(_ any, o outcome) bool { return o.err != nil }) // a failure has nothing to close
}
