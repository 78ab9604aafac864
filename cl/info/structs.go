package info

import (
	"encoding/hex"
	"fmt"

	"github.com/opencl/opencl/cl"
)

// The fields of these structs are in C's order, which decoding relies on.

// NameVersion is an extension, a feature, a language or a built-in kernel, with
// its version (cl_name_version).
type NameVersion struct {
	Version cl.Version
	Name    string
}

// String returns the name, a space and the version.
func (n NameVersion) String() string { return n.Name + " " + n.Version.String() }

// UUID is a universally unique identifier (cl_uchar[CL_UUID_SIZE]).
type UUID [16]byte

// String returns the usual five groups of hexadecimal digits.
func (u UUID) String() string {
	return fmt.Sprintf("%x-%x-%x-%x-%x", u[:4], u[4:6], u[6:8], u[8:10], u[10:])
}

// LUID is a locally unique identifier of Windows (cl_uchar[CL_LUID_SIZE]).
type LUID [8]byte

// String returns the bytes in hexadecimal.
func (l LUID) String() string { return hex.EncodeToString(l[:]) }

// PCIAddress is a place on the PCI bus (cl_device_pci_bus_info_khr).
type PCIAddress struct {
	Domain, Bus, Device, Function uint32
}

// String returns the address as lspci writes it, such as "0000:3b:00.0".
func (a PCIAddress) String() string {
	return fmt.Sprintf("%04x:%02x:%02x.%x", a.Domain, a.Bus, a.Device, a.Function)
}

// DotProductAcceleration tells which integer dot products the hardware speeds
// up, by their operands' signs
// (cl_device_integer_dot_product_acceleration_properties). The saturating ones
// also add to an accumulator.
type DotProductAcceleration struct {
	Signed, Unsigned, Mixed                               bool
	SaturatingSigned, SaturatingUnsigned, SaturatingMixed bool
}

// TopologyAMD is the place of one of AMD's devices (cl_device_topology_amd).
type TopologyAMD struct {
	Type                  uint32 // 1 for PCI Express; otherwise the rest means nothing
	_                     [17]byte
	Bus, Device, Function uint8
}

// String returns the address as lspci writes it, such as "3b:00.0", or "" off
// the PCI bus.
func (t TopologyAMD) String() string {
	if t.Type != 1 {
		return ""
	}
	return fmt.Sprintf("%02x:%02x.%x", t.Bus, t.Device, t.Function)
}

// QueueFamilyINTEL describes a group of like hardware queues
// (cl_queue_family_properties_intel).
type QueueFamilyINTEL struct {
	Flags        QueueFlags
	Capabilities QueueCapabilitiesINTEL
	Count        uint32
	Name         string
}
