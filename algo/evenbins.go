package algo

import (
	"math"
	"math/big"
	"math/bits"
	"reflect"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/cl"
)

// EnqueueEvenHistogram is [EnqueueHistogram] with counts.Len bins of equal width, which together cover lo ≤ x < hi. For
// integers the bins are exact. For floats there are at most 2²⁰ bins, and each edge between them is rounded to a
// float32, or to a float64 if T is one.
//
// Since hi is excluded, a type's greatest value is never counted. To count all 256 values of a byte, call
// EnqueueHistogram with the bin "x".
func EnqueueEvenHistogram[C Count, T Key](r *Runner, t cl.Target, counts View[C], src View[T], lo, hi T) error {
	bin, args, err := evenBins(reflect.ValueOf(lo), reflect.ValueOf(hi), max(counts.Len, 1))
	if err != nil {
		return err
	}
	return EnqueueHistogram(r, t, counts, src, bin, args...)
}

// evenBins returns the text that gives an element's bin, and its arguments.
func evenBins(lo, hi reflect.Value, bins int) (text string, args []Arg, err error) {
	if ctype.IsShortFloat(lo.Type()) {
		lo, hi = reflect.ValueOf(lo.Interface().(ctype.ShortFloat).Float32()), reflect.ValueOf(hi.Interface().(ctype.ShortFloat).Float32())
	}
	if lo.CanFloat() && !(lo.Float() < hi.Float()) || lo.CanInt() && lo.Int() >= hi.Int() || lo.CanUint() && lo.Uint() >= hi.Uint() {
		return "", nil, library.Invalid("the bins run from %v to %v, and lo must be less than hi", lo, hi)
	}
	switch lo.Kind() {
	case reflect.Float32:
		return evenFloatBins[float32](lo.Float(), hi.Float(), bins)
	case reflect.Float64:
		return evenFloatBins[float64](lo.Float(), hi.Float(), bins)
	}
	word := reflect.TypeFor[uint64]()
	text, args = evenIntegerBins(lo.Convert(word).Uint(), hi.Convert(word).Uint(), uint64(bins))
	return text, args, nil
}

// The bin of an integer x is (x - lo) × bins ÷ range, where range is hi - lo. Division is slow, so these texts multiply
// by bins ÷ range, which they get in fixed point: whole, and 64 bits of fraction, rounded up.
const (
	// If range is at most 2³², the product gives every bin exactly.
	narrowIntegerBin = `ulong d = (ulong)x - lo;
		long bin = d * whole + ((d * (fraction >> 32) + ((d * (uint)fraction) >> 32)) >> 32);
		d < range ? bin : -1`
	// Otherwise the bin may be too great by 1. It is if bin × range > d × bins, compared in 128 bits.
	wideIntegerBin = `ulong d = (ulong)x - lo, bin = d * whole + mul_hi(d, fraction), edge = mul_hi(bin, range), own = mul_hi(d, bins);
		d < range ? (long)bin - (edge > own || edge == own && bin * range > d * bins) : -1`
)

func evenIntegerBins(lo, hi, bins uint64) (text string, args []Arg) {
	width := hi - lo
	fraction, rest := bits.Div64(bins%width, 0, width)
	if rest > 0 {
		fraction++
	}
	if text = narrowIntegerBin; width > 1<<32 {
		text = wideIntegerBin
	}
	return text, []Arg{{"lo", lo}, {"range", width}, {"bins", bins}, {"whole", bins / width}, {"fraction", fraction}}
}

// floatBin finds the number of the edge that is nearest to x, computes that edge, and tests which side x is on. The
// edge, lo + nearest × the bins' width, must be rounded only once. So the exact width is given as width + rest, and the
// second line adds back the rounding error of the first fma. An edge that should be 0 may still come out as a tiny
// number, so one below noise counts as 0.
//
// The text starts in mid-declaration: the caller puts "float" or "double" before it.
const floatBin = ` nearest = rint((x - lo) * scale), edge = fma(nearest, width, lo), back = lo - edge, moved = back - lo;
	edge += fma(nearest, width, back) + ((lo - (back - moved)) - (edge + moved)) + nearest * rest;
	x >= lo && x < hi ? fmin(nearest - (x < (fabs(edge) < noise ? 0 : edge)), last) : -1`

const maxFloatBins = 1 << 20

func evenFloatBins[F float32 | float64](lo, hi float64, bins int) (text string, args []Arg, err error) {
	span, n := hi-lo, float64(bins)
	width, scale := F(span/n), F(n/span)
	switch {
	case bins > maxFloatBins:
		return "", nil, library.Invalid("counts has %d elements, and floats can have up to %d even bins", bins, maxFloatBins)
	case math.IsInf(float64(F(span)), 0) || math.IsInf(float64(scale), 0) || scale < 0x1p-126 && reflect.TypeFor[F]().Size() == 4:
		return "", nil, library.Invalid("the bins run from %v to %v, and a %T cannot hold their width", lo, hi, width)
	}
	largest := F(max(math.Abs(lo), math.Abs(hi)))
	if largest+width/2 == largest || width < 0x1p-100 && ctype.For[F]().Size == 4 {
		return "", nil, library.Invalid("the bins from %v to %v are %v wide, which is too fine for a %[3]T", lo, hi, width)
	}
	exact := new(big.Rat).SetFloat64(hi)
	exact.Quo(exact.Sub(exact, new(big.Rat).SetFloat64(lo)), big.NewRat(int64(bins), 1))
	rest, _ := exact.Sub(exact, new(big.Rat).SetFloat64(float64(width))).Float64()
	noise := F(math.Ldexp(math.Abs(lo), map[int]int{4: -44, 8: -100}[ctype.For[F]().Size]))
	return ctype.For[F]().Name + floatBin, []Arg{
		{"lo", F(lo)}, {"hi", F(hi)}, {"last", F(n - 1)}, {"scale", scale}, {"width", width}, {"rest", F(rest)}, {"noise", noise},
	}, nil
}
