package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/opencl/opencl/gemm"
)

// The nine standard shapes: squares, an unaligned one, few rows, a layer of a
// language model, and a long k.
const nineShapes = "256,1024,2048,4096,8192,4097x4095x4099,16x4096x4096,512x11008x4096,256x256x65536"

const (
	cpuShapes    = "1000,1024,1280,1536,1801,2048"
	cpuLibraries = "gemm,openblas,clblast,gonum"
	gpuLibraries = "gemm,cublas,clblast,clblast-tuned"

	ladderShapes    = "64,128,256,512,1024,2048,4096,8192"
	ladderLibraries = "go-plain,go-transposed,go-blocked,one-result,private-row,local-row,local-column," +
		"gemm:reference,gemm:blocked,gemm,gonum,openblas,clblast,cublas"
)

// lists describe experiments, one for each mode. Each is separated by commas.
type lists struct{ shapes, transposes, modes, data, libraries string }

// An experiment is one table: libraries side by side on some problems of one mode.
type experiment struct {
	title     string
	problems  []problem
	libraries []string
	cold      bool          // first calls are reported, so nothing is built ahead
	limit     time.Duration // of a ladder, or 0
	sweep     bool          // only the worst problems are shown
}

// A part is some experiments with one purpose.
type part struct {
	title string
	lists
	cold bool
}

var gpuTargets = []part{
	{"first call", lists{"4096", "NN", "f32", "uniform", "gemm,clblast"}, true},
	{"nine shapes", lists{"nine", "NN", "f32", "uniform", gpuLibraries}, false},
	{"other shapes", lists{"512,1536,3000,64x4096x4096,4096x1x4096,4096x4096x128,640x640x16384", "NN", "f32", "uniform", gpuLibraries}, false},
	{"transposes", lists{"4096,8192", "NT,TN,TT", "f32", "uniform", "gemm,cublas"}, false},
	{"Go slices", lists{"4096", "NN", "f32", "uniform", "slices,copies"}, false},
	{"nine shapes", lists{"nine", "NN", "split,tf32,f64,f16,bf16", "uniform", "gemm,cublas,gemm:blocked"}, false},
	{"16-bit results", lists{"4096,8192", "NN", "f16-f16,bf16-bf16", "uniform", "gemm,cublas"}, false},
	{"thin shapes", lists{"1x14336x4096,8x14336x4096,16384x1x16384", "NN,NT", "f32,f64,f16", "uniform", "gemm,cublas"}, false},
	{"small matrices", lists{"4000000@2,1000000@4,200000@8,50000@16", "NN", "f32", "uniform", "gemm,traffic,cublas"}, false},
	{"squares", lists{"4096", "NN", "c64,c128", "uniform", "gemm,cublas"}, false},
	{"hard data", lists{"4096,256x256x65536,2048x2048x65536", "NN", "split", "uniform,positive,spread", "gemm,cublas"}, false},
}

var cpuTargets = []part{
	{"CPU sizes", lists{cpuShapes, "NN", "f32", "uniform", cpuLibraries}, false},
	{"thin shapes", lists{"1x7680x2560,4096x1x4096,4x6144x2048,32x3072x1024,2048x2048x16", "NN,NT", "f32,f64,f16", "uniform", "gemm,openblas"}, false},
	{"squares", lists{"1000,1536", "NN", "c64,c128", "uniform", "gemm,openblas"}, false},
}

func (s settings) experiments(onCPU bool) ([]experiment, error) {
	if s.budget < 0 || s.limit <= 0 {
		return nil, errors.New("-time and -limit must be positive")
	}
	title, shapes, libraries, parts := "", "nine", gpuLibraries, gpuTargets
	if onCPU {
		shapes, libraries, parts = cpuShapes, cpuLibraries, cpuTargets
	}
	if s.sweep != 0 && !s.targets {
		return s.sweepExperiments(onCPU)
	}
	var limit time.Duration
	if s.ladder && !s.targets {
		title, shapes, libraries, limit = "ladder", ladderShapes, ladderLibraries, s.limit
	}
	if !s.targets {
		l := s.lists
		l.shapes, l.libraries = cmp.Or(l.shapes, shapes), cmp.Or(l.libraries, libraries)
		parts = []part{{title, l, s.cold}}
	}
	var all []experiment
	for _, p := range parts {
		some, err := p.experiments(limit)
		if err != nil {
			return nil, err
		}
		all = append(all, some...)
	}
	return all, nil
}

func (p part) experiments(limit time.Duration) ([]experiment, error) {
	if p.modes == "all" {
		p.modes = strings.Join(modeNames(), ",")
	}
	shapes, err1 := parseList(strings.ReplaceAll(p.shapes, "nine", nineShapes), parseShape)
	transposes, err2 := parseList(p.transposes, oneOf("transposes", "NN", "NT", "TN", "TT"))
	chosen, err3 := parseList(p.modes, oneOf("mode", modeNames()...))
	data, err4 := parseList(p.data, oneOf("data", "uniform", "positive", "spread"))
	libraries, err5 := parseList(p.libraries, checkLibraryName)
	if err := errors.Join(err1, err2, err3, err4, err5); err != nil {
		return nil, err
	}
	transpose := map[byte]gemm.Transpose{'N': gemm.NoTrans, 'T': gemm.Trans}
	var all []experiment
	for _, name := range chosen {
		e := experiment{title: p.title, libraries: libraries, cold: p.cold, limit: limit}
		for _, s := range shapes {
			for _, t := range transposes {
				s.TransA, s.TransB = transpose[t[0]], transpose[t[1]]
				for _, d := range data {
					e.problems = append(e.problems, problem{s, modeNamed(name), d})
				}
			}
		}
		all = append(all, e)
	}
	return all, nil
}

func parseList[T any](list string, parse func(string) (T, error)) ([]T, error) {
	var values []T
	for item := range strings.SplitSeq(list, ",") {
		v, err := parse(strings.TrimSpace(item))
		if err != nil {
			return nil, err
		}
		values = append(values, v)
	}
	return values, nil
}

func oneOf(what string, names ...string) func(string) (string, error) {
	return func(name string) (string, error) {
		if !slices.Contains(names, name) {
			return "", fmt.Errorf("%s %q is not one of %s", what, name, strings.Join(names, ", "))
		}
		return name, nil
	}
}

// maxElements bounds each matrix, since the peers index with 32 bits.
const maxElements = 1<<31 - 1

func parseShape(text string) (gemm.Shape, error) {
	count, single, isBatch := strings.Cut(text, "@")
	if !isBatch {
		count, single = "1", text
	}
	var sizes []int
	for field := range strings.SplitSeq(count+"x"+single, "x") {
		n, err := strconv.ParseInt(field, 10, 32)
		if err != nil || n < 1 {
			sizes = nil
			break
		}
		sizes = append(sizes, int(n))
	}
	if len(sizes) == 2 {
		sizes = append(sizes, sizes[1], sizes[1])
	}
	if len(sizes) != 4 || strings.Contains(count, "x") {
		return gemm.Shape{}, fmt.Errorf("shape %q is not N, MxNxK or COUNT@MxNxK with sizes from 1 to %d", text, maxElements)
	}
	s := gemm.Shape{Batch: sizes[0], M: sizes[1], N: sizes[2], K: sizes[3]}
	if max(s.M*s.N, s.M*s.K, s.K*s.N) > maxElements/s.Batch {
		return s, fmt.Errorf("shape %q has a matrix of over %d elements", text, maxElements)
	}
	return s, nil
}
