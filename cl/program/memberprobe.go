package program

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/quirk"
	"github.com/opencl/opencl/cl/raw"
)

// The member probe needs no member's name. It has two constants of each struct, one initialised
// with a positive number throughout and one with a negative, and a kernel that copies their bytes
// out. Each member shows its place, its size and its kind by how it stores those.

const (
	// maxProbedSize bounds the structs whose members are asked for. A device may have as little
	// as 64 KiB for all constants. It is a power of two.
	maxProbedSize = 8 << 10
	// The kernel's output has this much for each type: the bytes of one constant, and then the other's.
	bytesPerType = 2 * maxProbedSize
	memberKernel = "opencl_members"
	// proofOfLaunch ends the output, since some drivers report success and compute nothing.
	proofOfLaunch = "launched"
)

// markers are the numbers in one type's constants.
type markers [2]int

// markersFor derives the numbers from a hash of the type's identity, so that types seldom share them: on
// Oclgrind, padding holds what was in that memory before, which is often another type's constants. Any
// member can store the numbers exactly. They start at 3 because a half, a float and a double of 2 look
// alike after padding.
func markersFor(identity ...string) markers {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", identity))
	return markers{3 + int(sum[0])%125, -3 - int(sum[1])%125}
}

func memberProbeName(i int) string { return fmt.Sprintf("opencl_members_%d_", i) }

// memberProbe comes after sizeProbe, whose enums it uses.
func memberProbe(types []probedType, faults *quirk.Faults) string {
	var s, copies strings.Builder
	// Excess initialisers cause a warning, and so does an integer for a pointer. Oclgrind prints its count
	// of warnings despite -w.
	s.WriteString("#pragma clang diagnostic ignored \"-Weverything\"\n#pragma clang diagnostic ignored \"-Wint-conversion\"\n")
	s.WriteString("#undef char\n#define OPENCL_TIMES_1(x) x\n")
	for n := 2; n <= maxProbedSize; n *= 2 {
		fmt.Fprintf(&s, "#define OPENCL_TIMES_%d(x) OPENCL_TIMES_%d(x), OPENCL_TIMES_%[2]d(x)\n", n, n/2)
	}
	s.WriteString("struct opencl_stand_in { char opencl_byte; };\n")
	for i, t := range types {
		if !t.wantsMembers {
			continue
		}
		probe := memberProbeName(i)
		fmt.Fprintf(&s, "#line 1 %q\n", probe)
		// There is no pointer to a sampler, and on some devices no variable of half.
		example := "*(__constant " + t.name + " *)0"
		if !t.isPointee {
			example = probe + "example"
			fmt.Fprintf(&s, "extern __constant %s %s;\n", t.name, example)
		}
		// A flexible array would take in all excess initialisers, and fill the constant memory. So a small type gets few
		// of them. The preprocessor does not know the size, so there are constants for each range of sizes.
		for _, sizes := range []struct{ above, upTo int }{{0, 256}, {256, maxProbedSize}} {
			name := fmt.Sprint(probe, sizes.upTo)
			// For a type that is built in or outside the range, they are of a one-byte struct instead.
			fmt.Fprintf(&s, "enum { %swanted = %skind >> %d == 0 && sizeof(%s) > %d && sizeof(%[4]s) <= %[6]d };\n",
				name, probeName(i), alignBits, t.name, sizes.above, sizes.upTo)
			fmt.Fprintf(&s, "typedef __typeof__(__builtin_choose_expr(%swanted, %s, *(__constant struct opencl_stand_in *)0)) %[1]stype;\n", name, example)
			for j, value := range t.markers {
				constant := fmt.Sprint(name, "constant", j)
				fmt.Fprintf(&s, "%stype %s = { OPENCL_TIMES_%d(%d) };\n", name, constant, sizes.upTo, value)
				if faults.FailsOnGapsInConstants { // after the filler, a constant of any alignment needs no gap
					fmt.Fprintf(&s, "__constant char %sfiller[128 - sizeof(%[1]s) %% 128] = {1};\n", constant)
				}
				fmt.Fprintf(&copies, "if (%swanted && opencl_i < sizeof(%s)) opencl_out[%d + opencl_i] = ((__constant char *)&%[2]s)[opencl_i];\n",
					name, constant, i*bytesPerType+j*maxProbedSize)
			}
		}
	}
	fmt.Fprintf(&s, "#line 1 %q\n__kernel void %[1]s(__global char *opencl_out) {\nsize_t opencl_i = get_global_id(0);\n%s", memberKernel, &copies)
	for i, letter := range proofOfLaunch {
		fmt.Fprintf(&s, "if (opencl_i == 0) opencl_out[%d] = %q;\n", len(types)*bytesPerType+i, letter)
	}
	return s.String() + "}\n"
}

// readMembers adds the members to d's answer. It launches nothing if there is no struct.
func readMembers(probe *object.Program, d *core.Device, types []probedType, answer layoutsByName) error {
	probedSize := func(t probedType) int {
		if l := answer[t.name]; t.wantsMembers && l.Builtin == "" && l.Size <= maxProbedSize {
			return l.Size
		}
		return 0
	}
	largest := 0
	for _, t := range types {
		largest = max(largest, probedSize(t))
	}
	if largest == 0 {
		return nil
	}
	out := make([]byte, len(types)*bytesPerType+len(proofOfLaunch))
	if err := launchMemberKernel(probe, d, largest, out); err != nil {
		return err
	}
	if !bytes.HasSuffix(out, []byte(proofOfLaunch)) {
		return errNoAnswer
	}
	for i, t := range types {
		l, first, second := answer[t.name], out[i*bytesPerType:], out[i*bytesPerType+maxProbedSize:]
		l.Members = t.markers.decode(first[:probedSize(t)], second[:probedSize(t)])
		answer[t.name] = l
	}
	return nil
}

// launchMemberKernel fills out. It has a queue of its own, so that no command of the user's is ahead of it.
func launchMemberKernel(probe *object.Program, d *core.Device, workItems int, out []byte) (err error) {
	queue, err := raw.CreateCommandQueue(probe.Context.ID, d.ID(), 0)
	if err != nil {
		return err
	}
	calls := quirk.ForQueue(&driver.Queue{ID: queue, Device: d.ID(), Ancestors: d.Ancestors, InOrder: true}, &d.Faults)
	defer func() { err = errors.Join(err, calls.Release()) }()

	size, data := uintptr(len(out)), unsafe.Pointer(&out[0])
	buffer, err := raw.CreateBuffer(probe.Context.ID, raw.MEM_COPY_HOST_PTR, size, data)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, raw.ReleaseMemObject(buffer)) }()

	k, err := raw.CreateKernel(probe.ID(), cString(memberKernel))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, raw.ReleaseKernel(k)) }()

	if err := raw.SetKernelArg(k, 0, unsafe.Sizeof(buffer), unsafe.Pointer(&buffer)); err != nil {
		return err
	}
	global, local := uintptr(workItems), uintptr(1)
	if err := raw.EnqueueNDRangeKernel(queue, k, 1, nil, &global, &local, 0, nil, nil); err != nil {
		return err
	}
	err = raw.EnqueueReadBuffer(queue, buffer, raw.TRUE, 0, size, data, 0, nil, nil)
	return cmp.Or(err, raw.Finish(queue))
}

// storedForm is how one type of member stores a number.
type storedForm struct {
	kind  byte
	bytes []byte
}

// storedForms lists how each type of member stores n, longest first.
func storedForms(n int) []storedForm {
	form := func(kind byte, size int, bits uint64) storedForm {
		return storedForm{kind, binary.LittleEndian.AppendUint64(nil, bits)[:size]}
	}
	return []storedForm{
		form(object.IntegerMember, 8, uint64(n)), form(object.FloatMember, 8, math.Float64bits(float64(n))),
		form(object.IntegerMember, 4, uint64(n)), form(object.FloatMember, 4, uint64(math.Float32bits(float32(n)))),
		form(object.IntegerMember, 2, uint64(n)), form(object.FloatMember, 2, uint64(cl.NewHalf(float64(n)))),
		form(object.IntegerMember, 1, uint64(n)), form(object.BoolMember, 1, 1),
	}
}

// decode returns Layout.Members, given the bytes of the two constants.
func (m markers) decode(first, second []byte) string {
	members := bytes.Repeat([]byte{object.Padding}, len(first))
	firstForms, secondForms := storedForms(m[0]), storedForms(m[1])
	for at := 0; at < len(members); at++ {
		for i, form := range firstForms {
			if bytes.HasPrefix(first[at:], form.bytes) && bytes.HasPrefix(second[at:], secondForms[i].bytes) {
				members[at] = form.kind
				at += copy(members[at+1:], bytes.Repeat([]byte{object.RestOfMember}, len(form.bytes)-1))
				break
			}
		}
	}
	if !slices.ContainsFunc(members, func(kind byte) bool { return kind != object.Padding }) {
		return ""
	}
	return string(members)
}
