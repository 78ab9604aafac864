package gemm

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
)

const (
	tuningVersion  = 1
	maxTuningBytes = 16 << 20
)

// Tuning is the result of [Multiplier.Tune]. Save it with encoding/json, and load it
// with [ReadTuning].
type Tuning struct {
	Version   int           `json:"version"` // of the format
	Device    string        `json:"device"`
	Input     string        `json:"input"`  // "float32", "float64", "float16", "bfloat16", "complex64" or "complex128"
	Output    string        `json:"output"` // likewise
	Precision Precision     `json:"precision"`
	Entries   []TuningEntry `json:"entries"`
}

// TuningEntry is a kernel's speed on a shape. In a [Tuning] it selects that kernel for calls
// with the same transposes whose M, N, K and Batch are each within a factor of 1.25 of the
// entry's. If several entries match, the nearest wins.
type TuningEntry struct {
	Shape  Shape   `json:"shape"`
	Kernel string  `json:"kernel"`
	Splits int     `json:"splits"` // the number of pieces that k is cut into
	GFLOPS float64 `json:"gflops"`
}

// ReadTuning reads a tuning that was saved as JSON. The text must be UTF-8, with or without a
// byte-order mark, and at most 16 MiB long. Unlike [json.Unmarshal], it refuses unknown keys.
// If the text is at fault, the error matches [cl.ErrInvalidValue].
func ReadTuning(r io.Reader) (*Tuning, error) {
	if r == nil {
		return nil, invalid("the reader is nil")
	}
	text, err := io.ReadAll(io.LimitReader(r, maxTuningBytes+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("gemm: reading a tuning: %w", err)
	case len(text) > maxTuningBytes:
		return nil, invalid("the tuning exceeds %d bytes", maxTuningBytes)
	case !utf8.Valid(text):
		return nil, invalid("the tuning is not in UTF-8")
	}
	text = bytes.TrimPrefix(text, []byte("\ufeff"))

	// Check the version before the keys, since a later version may have keys that this one lacks.
	var header struct{ Version *int }
	if err := json.Unmarshal(text, &header); err != nil {
		return nil, badTuning(text, err)
	}
	if header.Version != nil && *header.Version != tuningVersion {
		return nil, invalid("the tuning has version %d, not %d", *header.Version, tuningVersion)
	}
	t, strict := new(Tuning), json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	if err := strict.Decode(t); err != nil {
		return nil, badTuning(text, err)
	}
	if header.Version == nil {
		return nil, invalid("the tuning has no version")
	}
	return t, nil
}

// badTuning reports an error from package json.
func badTuning(text []byte, err error) error {
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	lineAt := func(offset int64) int {
		return 1 + bytes.Count(text[:min(max(int(offset)-1, 0), len(text))], []byte("\n"))
	}
	switch {
	case errors.Is(err, cl.ErrInvalidValue):
		return fmt.Errorf("a transpose or the precision of the tuning: %w", err)
	case errors.As(err, &mismatch):
		return invalid("line %d of the tuning: %s cannot be a JSON %s", lineAt(mismatch.Offset), cmp.Or(mismatch.Field, "the whole"), mismatch.Value)
	case errors.As(err, &syntax):
		return invalid("line %d of the tuning: %v", lineAt(syntax.Offset), err)
	}
	return invalid("in the tuning: %v", err)
}

func (e *engine) emptyTuning() *Tuning {
	return &Tuning{tuningVersion, e.dev.Handle.Name(), e.typeName(e.dev.In), e.typeName(e.dev.Out), Precision(e.dev.Precision), []TuningEntry{}}
}

func (t *Tuning) madeFor() string {
	return fmt.Sprintf("%s to %s (%v) on %s", t.Input, t.Output, t.Precision, t.Device)
}

// entriesFor returns a copy of t's entries, after checking that t was made for e's device,
// types and precision. A nil t has none.
func (t *Tuning) entriesFor(e *engine) ([]TuningEntry, error) {
	switch own := e.emptyTuning(); {
	case t == nil:
		return nil, nil
	case t.Version != own.Version:
		return nil, invalid("Options.Tuning has version %d, not %d", t.Version, own.Version)
	case t.madeFor() != own.madeFor():
		return nil, invalid("Options.Tuning is for %s, not %s", t.madeFor(), own.madeFor())
	}
	for i, entry := range t.Entries {
		if err := cmp.Or(entry.Shape.check(e.maxDim), checkSize("Splits", entry.Splits, product.MaxDim)); err != nil {
			return nil, fmt.Errorf("entry %d of Options.Tuning: %w", i, err)
		}
	}
	return slices.Clone(t.Entries), nil
}

// tunedPlans returns the plan of the entry nearest to r, if one is near enough.
func (e *engine) tunedPlans(r request) (plans []family.Plan) {
	s, nearest := r.asked.dense(), math.Log(1.25)
	for _, entry := range e.tuned {
		t := entry.Shape.dense()
		apart := func(a, b int) float64 { return math.Abs(math.Log(float64(a) / float64(b))) }
		distance := max(apart(s.M, t.M), apart(s.N, t.N), apart(s.K, t.K), apart(s.Batch, t.Batch))
		if t.TransA == s.TransA && t.TransB == s.TransB && distance <= nearest {
			nearest, plans = distance, []family.Plan{e.tunedPlan(entry, r.shape, distance == 0)}
		}
	}
	return plans
}

var errNoSuchKernel = errors.New("there is no such kernel for this device")

// tunedPlan returns the plan that runs entry's kernel on s. exactly says that the call has the
// entry's own sizes, and not just nearby ones.
func (e *engine) tunedPlan(entry TuningEntry, s product.Shape, exactly bool) family.Plan {
	p := family.Plan{Variant: family.Missing{Name: entry.Kernel, Err: errNoSuchKernel}}
	if k, ok := e.lookUp(entry.Kernel); ok {
		// The best split depends on the exact number of tiles, so a nearby shape keeps the estimated one.
		if p = k.family.Rank(e.dev, s, k.variants)[0]; exactly {
			p.Splits = p.Variant.Splits(e.dev, s, entry.Splits)
		}
	}
	p.Origin, p.Reason = family.Tuned, entry.Shape.String()
	return p
}
