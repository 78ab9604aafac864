package algo

import (
	"math"
	"math/big"
	"math/bits"
	"reflect"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/cl"
)

// EnqueueEvenHistogram is [EnqueueHistogram] into bins of one width, which run from lo up to hi and
// leave hi out. For integers the bins are exact. For floats each edge is rounded to a float32, or to
// a float64 for that type, and there are at most 2²⁰ bins.
//
// No hi can take in a type's greatest value. To count all 256 values of a byte, give EnqueueHistogram the bin "x".
func EnqueueEvenHistogram[C Count, T Key](r *Runner, t cl.Target, counts View[C], src View[T], lo, hi T) error {
	bin, args, err := evenBins(reflect.ValueOf(lo), reflect.ValueOf(hi), max(counts.Len, 1))
	if err != nil {
		return err
	}
	return EnqueueHistogram(r, t, counts, src, bin, args...)
}

// evenBins returns the text that gives an element's bin.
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

// The bin of x is (x - lo) × bins ÷ (hi - lo). To divide is slow, so the quotient of the last two is
// given as a whole part and 64 bits of fraction.
const (
	// With a range of up to 32 bits, a fraction that is rounded up gives every bin exactly.
	narrowIntegerBin = `ulong d = (ulong)x - lo;
		long bin = d * whole + ((d * (fraction >> 32) + ((d * (uint)fraction) >> 32)) >> 32);
		d < range ? bin : -1`
	// Otherwise it may give one too many, which the products of 128 bits show.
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

// A product finds the nearest edge, and x is on one side of it. So that the edge is rounded only once, the width
// is the sum of two floats, and what its first rounding lost is added. An edge that should be 0 may still
// be left with noise. The name of their type goes before this text.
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
