package program

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/include"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// OpenCL tells only the name of a struct or a typedef. To learn its layout, the source is built
// again with two probes after it: those of sizeprobe.go and memberprobe.go.

// layoutsByName is one device's answer.
type layoutsByName = map[string]object.Layout

// offerLayouts lets p's kernels ask for the layouts of their parameters. cached is nil
// without a build cache.
func (j *job) offerLayouts(p *object.Program, unit *include.Unit, cached *cachedBuild) {
	if j.SkipLayoutChecks || !unit.Traced { // the second build must be known to read the same files
		return
	}
	p.Layouts.Ask = func() (layoutsByName, error) {
		if answers := cached.layouts(); answers != nil {
			return commonLayouts(answers), nil
		}
		answers, err := j.askLayouts(p, unit)
		if err == nil {
			cached.storeLayouts(answers)
		}
		// Another try in this process would fail the same way, so the answer is final. It is not cached,
		// since the cause may be a passing one, such as a full disk.
		if errors.Is(err, cl.ErrBuildProgramFailure) || errors.Is(err, errNoAnswer) {
			err = nil
		}
		return commonLayouts(answers), err
	}
}

// commonLayouts returns the layouts on which all devices agree. If only the members differ, it keeps the
// layout without them.
func commonLayouts(answers []layoutsByName) layoutsByName {
	if len(answers) == 0 {
		return nil
	}
	common := maps.Clone(answers[0])
	for _, answer := range answers[1:] {
		for name, l := range common {
			other := answer[name]
			if other.Members != l.Members {
				l.Members, other.Members = "", ""
			}
			if common[name] = l; other != l {
				delete(common, name)
			}
		}
	}
	return common
}

// errNoAnswer is for an included file or an environment that has changed since the program was
// built, for a driver that does not tell a reqd_work_group_size or computes nothing, and for a
// device that allows only one size of group.
var errNoAnswer = errors.New("the layouts cannot be known")

// probedType is a type that some parameter has, or points to.
type probedType struct {
	name         string
	isPointee    bool // some parameter points to it, so it is not a sampler
	wantsMembers bool // false if it is only in local memory, which the host never sees
	markers      markers
}

func typesToProbe(signatures map[string][]object.Param) []probedType {
	byName := map[string]probedType{}
	for _, params := range signatures {
		for _, param := range params {
			if name := param.UserType(); name != "" {
				t := byName[name]
				t.name = name
				t.isPointee = t.isPointee || strings.Contains(param.Type, "*")
				t.wantsMembers = t.wantsMembers || param.Address != raw.KERNEL_ARG_ADDRESS_LOCAL
				byName[name] = t
			}
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b probedType) int { return strings.Compare(a.name, b.name) })
}

// askLayouts returns an answer for each of j's devices. With an error, they lack the members or are nil.
func (j *job) askLayouts(p *object.Program, unit *include.Unit) ([]layoutsByName, error) {
	signatures, err := readSignatures(p)
	if err != nil {
		return nil, err
	}
	q := &layoutQuery{job: j, unit: unit, types: typesToProbe(signatures)}
	if q.digitWidth, err = j.digitWidth(); err != nil {
		return nil, err
	}
	if j.faults().BreaksOnPointerConstants && unit.Matches(pointerMember) {
		q.dropMembers()
	}
	answers, err := q.ask("")
	var unexplained error // a failed build that named no probe; it may not recur, so it keeps the answer out of the cache
	for answers == nil && errors.Is(err, cl.ErrBuildProgramFailure) {
		if !q.dropBlamed(err.Error()) {
			if unexplained = err; !q.dropMembers() {
				break
			}
		}
		answers, err = q.ask("")
	}
	if err == nil && slices.ContainsFunc(answers, hasMembers) && unit.Matches(unionKeyword) {
		err = q.forgetUnions(answers)
	}
	return answers, errors.Join(err, unexplained)
}

var (
	unionKeyword = regexp.MustCompile(`\bunion\b`)
	// pointerMember matches a pointer that is declared without a value, as a member or a typedef is. The
	// keyword before it tells it from a multiplication.
	pointerMember = regexp.MustCompile(`\b(?:typedef|struct|(?:__)?(?:global|constant|local|private)) (?:\w+ )*(?:\* )+(?:\w+ )+(?:\[ [^\]]*\] )*(?:, (?:\* )*\w+ )*;`)
)

func hasMembers(answer layoutsByName) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(answer)), func(l object.Layout) bool { return l.Members != "" })
}

// layoutQuery is what the compiler is asked about one program.
type layoutQuery struct {
	*job
	unit       *include.Unit
	types      []probedType
	digitWidth int
}

// ask builds the source between prefix and the probes. If only the members cannot be read, it
// returns the rest with the error.
func (q *layoutQuery) ask(prefix string) ([]layoutsByName, error) {
	if len(q.types) == 0 {
		return slices.Repeat([]layoutsByName{{}}, len(q.devices)), nil
	}
	if !q.isUnchanged(q.unit) {
		return nil, errNoAnswer
	}
	source := fmt.Sprintf("%x", sha256.Sum256([]byte(prefix+q.unit.Text())))
	for i, t := range q.types {
		q.types[i].markers = markersFor(source, q.Flags, t.name)
	}
	// -w: some compilers print their count of warnings on the process's stderr.
	probe, err := q.compile(compilation{
		Unit: q.unit, flags: "-w", finish: q.buildWith,
		prefix: prefix, suffix: sizeProbe(q.types, q.digitWidth) + memberProbe(q.types, q.faults()),
	})
	if err != nil {
		return nil, err
	}
	defer probe.Close()
	if !q.isUnchanged(q.unit) {
		return nil, errNoAnswer
	}
	answers, err := readSizes(probe, q.types, q.digitWidth)
	for i, answer := range answers {
		err = errors.Join(err, readMembers(probe, probe.Devices[i], q.types, answer))
	}
	return answers, err
}

// dropBlamed leaves out the probes that a log names, such as those of a struct that is only
// declared, and reports whether there were any.
func (q *layoutQuery) dropBlamed(log string) (found bool) {
	var kept []probedType
	for i, t := range q.types {
		if strings.Contains(log, probeName(i)) {
			found = true
			continue
		}
		if t.wantsMembers && strings.Contains(log, memberProbeName(i)) {
			t.wantsMembers, found = false, true
		}
		kept = append(kept, t)
	}
	q.types = kept
	return found
}

// dropMembers leaves out the member probe, whose constants may be too much for a device, and
// reports whether there was one.
func (q *layoutQuery) dropMembers() (found bool) {
	for i := range q.types {
		found = found || q.types[i].wantsMembers
		q.types[i].wantsMembers = false
	}
	return found
}

// unionsAsStructs goes before a source to make each union a struct. It also disables static assertions,
// since those about sizes would then fail.
const unionsAsStructs = "#define union struct\n#define _Static_assert(condition, text) _Static_assert(1, text)\n#line 1\n"

// forgetUnions removes the members of each type that has a union in it, since the probe shows only
// a union's first member. Those are the types that change if every union is made a struct.
func (q *layoutQuery) forgetUnions(answers []layoutsByName) error {
	asStructs, err := q.ask(unionsAsStructs)
	for i, answer := range answers {
		for name, l := range answer {
			if err != nil || asStructs[i][name] != l {
				l.Members = ""
				answer[name] = l
			}
		}
	}
	return err
}
