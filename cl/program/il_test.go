package program_test

import (
	"encoding/binary"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/testutil/check"
)

// spirv assembles kernel k(global uint *out), which stores specialization constant 9,
// by default 5.
func spirv() []byte {
	const void, word, pointer, signature, constant, k, out, entry, bound = 1, 2, 3, 4, 5, 6, 7, 8, 9
	words := []uint32{0x07230203, 0x00010000, 0, bound, 0}
	for _, instruction := range [][]uint32{
		{17, 4},                        // OpCapability Addresses
		{17, 6},                        // OpCapability Kernel
		{14, 2, 2},                     // OpMemoryModel Physical64 OpenCL
		{15, 6, k, 'k'},                // OpEntryPoint Kernel
		{3, 3, 102000},                 // OpSource OpenCL_C 1.2
		{71, constant, 1, 9},           // OpDecorate SpecId
		{19, void},                     // OpTypeVoid
		{21, word, 32, 0},              // OpTypeInt
		{32, pointer, 5, word},         // OpTypePointer CrossWorkgroup
		{33, signature, void, pointer}, // OpTypeFunction
		{50, word, constant, 5},        // OpSpecConstant
		{54, void, k, 0, signature},    // OpFunction
		{55, pointer, out},             // OpFunctionParameter
		{248, entry},                   // OpLabel
		{62, out, constant},            // OpStore
		{253},                          // OpReturn
		{56},                           // OpFunctionEnd
	} {
		instruction[0] |= uint32(len(instruction)) << 16
		words = append(words, instruction...)
	}
	module, _ := binary.Append(nil, binary.NativeEndian, words)
	return module
}

func TestSPIRV(t *testing.T) {
	c, q := check.Queue(t, nil)
	check.Fails(t, check.Err(program.BuildIL(c, []byte(storeValue), nil)), cl.ErrInvalidValue, "not a SPIR-V module")
	stores(t, c, q, check.Get(program.BuildIL(c, spirv(), nil))(t), 5)
	k := check.Get(kernel.New(check.Get(program.BuildIL(c, spirv(), nil))(t), "k"))(t)
	out := check.Buffer[uint32](t, c, 0) // drivers call the parameter an int*
	check.OK(t, k.Enqueue(q, kernel.Global(1), out))
	check.Holds(t, q, out, 5)
	with := func(id uint32, value any) (*program.Program, error) {
		return program.BuildIL(c, spirv(), &program.Options{Specializations: map[uint32]any{id: value}})
	}
	stores(t, c, q, check.Get(with(9, uint32(11)))(t), 11)
	check.Fails(t, check.Err(with(9, 11)), cl.ErrInvalidValue, "fixed size")
	noSuchID := cl.ErrInvalidSpecID
	if q.Device().Platform().Name() == "rusticl" {
		noSuchID = cl.ErrInvalidValue
	}
	check.Fails(t, check.Err(with(8, uint32(11))), noSuchID, "clSetProgramSpecializationConstant")
}
