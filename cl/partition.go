package cl

import (
	"slices"

	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// AffinityDomain names the caches or the NUMA nodes along which a device can be split, as
// a set of bits (cl_device_affinity_domain).
type AffinityDomain uint64

// What the compute units of a sub-device share.
const (
	AffinityNUMA              AffinityDomain = raw.DEVICE_AFFINITY_DOMAIN_NUMA               // CL_DEVICE_AFFINITY_DOMAIN_NUMA
	AffinityL4Cache           AffinityDomain = raw.DEVICE_AFFINITY_DOMAIN_L4_CACHE           // CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE
	AffinityL3Cache           AffinityDomain = raw.DEVICE_AFFINITY_DOMAIN_L3_CACHE           // CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE
	AffinityL2Cache           AffinityDomain = raw.DEVICE_AFFINITY_DOMAIN_L2_CACHE           // CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE
	AffinityL1Cache           AffinityDomain = raw.DEVICE_AFFINITY_DOMAIN_L1_CACHE           // CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE
	AffinityNextPartitionable AffinityDomain = raw.DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE // CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE
)

var affinityNames = map[AffinityDomain]string{
	AffinityNUMA:              "CL_DEVICE_AFFINITY_DOMAIN_NUMA",
	AffinityL4Cache:           "CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE",
	AffinityL3Cache:           "CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE",
	AffinityL2Cache:           "CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE",
	AffinityL1Cache:           "CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE",
	AffinityNextPartitionable: "CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE",
}

// String returns the C names of a's bits.
func (a AffinityDomain) String() string { return cval.BitNames(a, affinityNames) }

const partitionOp = "clCreateSubDevices"

// PartitionEqually splits d into as many sub-devices as fit, each of this many compute
// units (clCreateSubDevices). They are the caller's to close. As with the other ways to
// partition, a device that does not offer it gives [errors.ErrUnsupported].
func (d *Device) PartitionEqually(units int) ([]*Device, error) {
	return d.partition(raw.DEVICE_PARTITION_EQUALLY, func(s *core.Device) ([]uintptr, error) {
		return unitCounts(s, units)
	})
}

// PartitionByCounts splits d into one sub-device for each count of compute units
// (clCreateSubDevices). They are the caller's to close.
func (d *Device) PartitionByCounts(units ...int) ([]*Device, error) {
	return d.partition(raw.DEVICE_PARTITION_BY_COUNTS, func(s *core.Device) ([]uintptr, error) {
		counts, err := unitCounts(s, units...)
		return append(counts, raw.DEVICE_PARTITION_BY_COUNTS_LIST_END), err
	})
}

// PartitionByAffinity splits d into sub-devices whose compute units share a cache or a NUMA node, as
// domain says (clCreateSubDevices). They are the caller's to close.
func (d *Device) PartitionByAffinity(domain AffinityDomain) ([]*Device, error) {
	return d.partition(raw.DEVICE_PARTITION_BY_AFFINITY_DOMAIN, func(s *core.Device) ([]uintptr, error) {
		if affinityNames[domain] == "" {
			return nil, errs.Invalid(partitionOp, "%v is not one affinity domain", domain)
		}
		err := core.Offers(s, partitionOp, domain.String(), clversion.V12, raw.DEVICE_PARTITION_AFFINITY_DOMAIN, uint64(domain))
		return []uintptr{uintptr(domain)}, err
	})
}

// unitCounts converts counts of compute units for a property list. Each must be positive, and together
// they must fit d.
func unitCounts(d *core.Device, units ...int) ([]uintptr, error) {
	total, err := query.Scalar[uint32](d.Ask(raw.DEVICE_MAX_COMPUTE_UNITS))
	if err != nil {
		return nil, err
	}
	var counts []uintptr
	left := int(total)
	for _, n := range units {
		if n <= 0 || n > left {
			break
		}
		counts, left = append(counts, uintptr(n)), left-n
	}
	if len(units) == 0 || len(counts) < len(units) {
		return nil, errs.Refuse(partitionOp, ErrInvalidDevicePartitionCount, "cannot take %v of the %d compute units of %s", units, total, d.Name)
	}
	return counts, nil
}

func (d *Device) partition(scheme uintptr, operands func(*core.Device) ([]uintptr, error)) ([]*Device, error) {
	s, err := core.Hold(core.State(d), partitionOp, core.DeviceKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	if err := s.Needs(partitionOp, clversion.V12); err != nil {
		return nil, err
	}
	schemes, err := query.Slice[uintptr](s.Ask(raw.DEVICE_PARTITION_PROPERTIES))
	if err != nil {
		return nil, err
	}
	if !slices.Contains(schemes, scheme) {
		return nil, errs.Unsupported(partitionOp, "%s cannot be partitioned this way", s.Name)
	}
	values, err := operands(s)
	if err != nil {
		return nil, err
	}
	properties := slices.Concat([]uintptr{scheme}, values, []uintptr{0})
	ids, err := query.List(func(n uint32, list *raw.DeviceID, count *uint32) error {
		return raw.CreateSubDevices(s.ID(), &properties[0], n, list, count)
	})
	if err != nil {
		return nil, err
	}
	devices, err := devicesFromRaw(ids)
	for _, id := range ids {
		_ = raw.ReleaseDevice(id) // the handles have references of their own
	}
	return devices, err
}
