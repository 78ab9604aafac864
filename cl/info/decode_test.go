package info

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"structs"
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// replying stands in for a driver, for replies that none at hand gives.
func replying(reply []byte) query.Func {
	return func(size uintptr, value unsafe.Pointer, sizeRet *uintptr) error {
		if value != nil {
			if size < uintptr(len(reply)) {
				return cl.ErrInvalidValue
			}
			copy(unsafe.Slice((*byte)(value), size), reply)
		}
		if sizeRet != nil {
			*sizeRet = uintptr(len(reply))
		}
		return nil
	}
}

// decode returns what a key gets from a reply that is the memory of c.
func decode[T, C any](key DeviceKey[T], c C) (T, error) {
	return run[T](&deviceFamily, uint32(key), replying(unsafe.Slice((*byte)(unsafe.Pointer(&c)), unsafe.Sizeof(c))))
}

// Package raw's structs, whose layouts are checked against C's, stand for the replies.
func TestStructLayouts(t *testing.T) {
	is(decode(DevicePCIBusInfoKHR, raw.DevicePCIBusInfoKHR{PCIDomain: 1, PCIBus: 2, PCIDevice: 3, PCIFunction: 4}))(t, PCIAddress{1, 2, 3, 4})
	is(decode(DeviceIntegerDotProductAccelerationProperties8Bit, raw.DeviceIntegerDotProductAccelerationProperties{
		UnsignedAccelerated: 1, AccumulatingSaturatingMixedSignednessAccelerated: 1,
	}))(t, DotProductAcceleration{Unsigned: true, SaturatingMixed: true})

	families := [2]raw.QueueFamilyPropertiesINTEL{{Properties: 2, Count: 1}, {Capabilities: 1 << 8, Count: 7}}
	copy(families[1].Name[:], "bcs")
	is(decode(DeviceQueueFamilyPropertiesINTEL, families))(t, []QueueFamilyINTEL{
		{Flags: QueueProfilingEnable, Count: 1},
		{Capabilities: QueueCapabilityTransferBufferINTEL, Count: 7, Name: "bcs"},
	})

	topology, err := decode(DeviceTopologyAMD, [24]byte{0: 1, 21: 0xc3, 22: 1, 23: 2})
	is(topology.String(), err)(t, "c3:01.2")
}

func TestUnusualReplies(t *testing.T) {
	var empty [0]byte
	is(decode(DeviceName, empty))(t, "")
	is(decode(DeviceOpenCLCFeatures, empty))(t, nil)
	is(decode(DeviceSPIRVExtensions, empty))(t, nil)
	is(decode(DeviceCommandBufferSyncDevicesKHR, empty))(t, nil)
	refused(decode(DeviceVendorID, empty))(t, "0 bytes")

	is(decode(DeviceName, [3]byte{'g', 'p', 'u'}))(t, "gpu")
	is(decode(DeviceName, [5]byte{'a', 0, 'b', 0, 0}))(t, "a")
	is(decode(DeviceImageSupport, uint32(0x100)))(t, true)
	is(decode(DevicePrintfBufferSize, uint64(math.MaxUint64)))(t, math.MaxInt)
	is(decode(DevicePartitionProperties, uint64(0)))(t, []PartitionScheme{})
	is(decode(DeviceDeviceEnqueueCapabilities, uint32(1)))(t, DeviceQueueSupported)
	is(decode(DeviceKey[[2]int8](1), [2]byte{0xff, 1}))(t, [2]int8{-1, 1})
	type padded struct {
		_ structs.HostLayout
		A uint16
		B float32
		C float64
	}
	is(decode(DeviceKey[padded](1), padded{A: 1, B: 2.5, C: -3}))(t, padded{A: 1, B: 2.5, C: -3})

	full := raw.NameVersion{Version: 1 << 22}
	copy(full.Name[:], strings.Repeat("x", 64))
	is(decode(DeviceOpenCLCFeatures, full))(t, []NameVersion{{cl.MakeVersion(1, 0, 0), strings.Repeat("x", 64)}})
	fails(decode(DeviceCommandBufferSyncDevicesKHR, uintptr(0)))(t, cl.ErrClosed)
}

// FuzzDecode gives each result type that holds no address any reply. It must fail
// just when the size is wrong, and otherwise lose nothing.
func FuzzDecode(f *testing.F) {
	var results []reflect.Type
	for _, k := range new(objects).everyKey() {
		if size, _ := layout(k.result); (size > 0 || isList(k.result)) && !slices.Contains(results, k.result) {
			results = append(results, k.result)
		}
	}
	for _, size := range []int{0, 1, 3, 4, 5, 8, 16, 24, 67, 68, 88, 136} {
		f.Add(bytes.Repeat([]byte{0xff}, size))
		f.Add(bytes.Repeat([]byte{'a', 0, 1, 2}, size)[:size])
	}
	f.Fuzz(func(t *testing.T, reply []byte) {
		for _, result := range results {
			x, err := read(replying(reply), reflect.TypeFor[Value](), result)
			if fits(result, len(reply)) != (err == nil) || errors.Is(err, cl.ErrInvalidValue) {
				t.Fatalf("%d bytes as %v: %v", len(reply), result, err)
			}
			if err != nil {
				continue
			}
			v := x.(Value)
			if reflect.TypeOf(v.Any()) != result || strings.Contains(v.String(), "\x00") {
				t.Fatalf("%x as %v: %#v", reply, result, v.Any())
			}
			switch v.Type() {
			case TypeUint32, TypeUint64, TypeDuration, TypeVersion, TypeUUID, TypeLUID, TypeImageFormat,
				TypeStatus, TypeEnum, TypeBytes, TypeUint32s, TypeUint64s:
				if back, err := binary.Append(nil, binary.NativeEndian, v.Any()); !bytes.Equal(back, reply) {
					t.Fatalf("%x as %v: %v, %v", reply, result, v, err)
				}
			}
		}
	})
}

// fits works out, without layout, whether n bytes can be a result of type t.
func fits(t reflect.Type, n int) bool {
	cSize := func(t reflect.Type) int {
		switch reflect.Zero(t).Interface().(type) {
		case bool:
			return 4
		case NameVersion:
			return int(unsafe.Sizeof(raw.NameVersion{}))
		case QueueFamilyINTEL:
			return int(unsafe.Sizeof(raw.QueueFamilyPropertiesINTEL{}))
		case DotProductAcceleration:
			return int(unsafe.Sizeof(raw.DeviceIntegerDotProductAccelerationProperties{}))
		}
		return int(t.Size())
	}
	switch t.Kind() {
	case reflect.String:
		return true
	case reflect.Slice:
		return n%cSize(t.Elem()) == 0
	}
	return n == cSize(t) || n == 4 && t == reflect.TypeFor[EnqueueCapabilities]()
}
