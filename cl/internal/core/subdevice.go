package core

import (
	"sync"

	"github.com/opencl/opencl/cl/raw"
)

// identity is what the handles of one sub-device share. Its cl_device_id would not do:
// once it is released, a driver may give that to another.
type identity struct{ handles int }

var subDevices = struct {
	sync.Mutex
	byID map[raw.DeviceID]*identity
}{byID: map[raw.DeviceID]*identity{}}

// retainSubDevice takes the reference for one more handle of id.
func retainSubDevice(id raw.DeviceID) (*identity, error) {
	if err := raw.RetainDevice(id); err != nil {
		return nil, err
	}
	subDevices.Lock()
	defer subDevices.Unlock()
	if subDevices.byID[id] == nil {
		subDevices.byID[id] = new(identity)
	}
	subDevices.byID[id].handles++
	return subDevices.byID[id], nil
}

func releaseSubDevice(id raw.DeviceID) error {
	subDevices.Lock()
	if subDevices.byID[id].handles--; subDevices.byID[id].handles == 0 {
		delete(subDevices.byID, id)
	}
	subDevices.Unlock()
	return raw.ReleaseDevice(id)
}

// Is reports whether d and other, which may be closed, stand for one device.
func (d *Device) Is(other *Device) bool {
	return d == other || d.identity != nil && d.identity == other.identity
}
