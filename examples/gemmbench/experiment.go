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

	// If sweep is not 0, so many random shapes take the place of the listed ones.
	sweep int
	seed  uint64
}

// Kinds of products that memory limits: few rows or columns, then a short k.
const (
	thinShapes  = "1x14336x4096,1x4096x14336,8x14336x4096,8x4096x14336,16384x1x16384"
	shortShapes = "4001x4001x2,4096x4096x64,1500x4224x176,96@1024x1024x64,10000@32"
)

// The targets are the tables in the documentation, which names them by their titles.
var (
	gpuTargets = []part{
		{title: "first call", lists: lists{"4096", "NN", "f32", "uniform", "gemm,clblast"}, cold: true},
		{title: "nine shapes", lists: lists{"nine", "NN", "f32", "uniform", gpuLibraries}},
		{title: "transposes", lists: lists{"4096", "NT,TN,TT", "f32", "uniform", "gemm,cublas"}},
		{title: "tensor cores", lists: lists{"nine", "NN", "f16,bf16-bf16,tf32,split,f64", "uniform", "gemm,cublas"}},
		{title: "thin and short", lists: lists{thinShapes + "," + shortShapes, "NN,NT", "f32,f64,tf32,f16", "uniform", "gemm,cublas"}},
		{title: "small matrices", lists: lists{"4000000@2,1000000@4,200000@8,50000@16", "NN", "f32,f64,f16", "uniform", "gemm,traffic"}},
		{title: "complex", lists: lists{"4096,1x8192x8192", "NN", "c64,c128", "uniform", "gemm,cublas"}},
		{title: "random shapes", lists: lists{"1", "NN", "f32,f64,tf32,split,f16", "uniform", "gemm,cublas"}, sweep: 60, seed: 1},
	}
	// driverTargets compare the drivers of one GPU.
	driverTargets = []part{
		{title: "products", lists: lists{nineShapes + "," + thinShapes + ",4001x4001x2,200000@8,10000@32", "NN", "f32", "uniform", "gemm,clblast,gemm:reference"}},
		{title: "Go slices", lists: lists{"2048,4096", "NN", "f32", "uniform", "slices,copies"}},
	}
	cpuTargets = []part{
		{title: "squares", lists: lists{cpuShapes, "NN", "f32", "uniform", cpuLibraries}},
		{title: "thin and short", lists: lists{"1x7680x2560,4096x1x4096,4x6144x2048,32x3072x1024,2048x2048x16", "NN,NT", "f32,f64,f16", "uniform", "gemm,openblas"}},
		{title: "complex", lists: lists{"1000,1536", "NN", "c64,c128", "uniform", "gemm,openblas"}},
	}
)

func (s settings) experiments(onCPU bool) ([]experiment, error) {
	if s.budget < 0 || s.limit <= 0 {
		return nil, errors.New("-time and -limit must be positive")
	}
	const mostProblems = 100_000
	if s.sweep < 0 || s.sweep > mostProblems {
		return nil, fmt.Errorf("-sweep is %d, outside 1 to %d", s.sweep, mostProblems)
	}
	shapes, libraries, peer, parts := "nine", gpuLibraries, "cublas", gpuTargets
	if onCPU {
		shapes, libraries, peer, parts = cpuShapes, cpuLibraries, "openblas", cpuTargets
	}
	var limit time.Duration
	if s.drivers {
		parts = driverTargets
	} else if !s.targets {
		p := part{lists: s.lists, cold: s.cold, sweep: s.sweep, seed: s.seed}
		switch {
		case s.sweep > 0:
			p.title, p.shapes, p.transposes = fmt.Sprintf("%d random shapes from seed %d", s.sweep, s.seed), "1", "NN"
			libraries = "gemm," + peer
		case s.ladder:
			p.title, shapes, libraries, limit = "ladder", ladderShapes, ladderLibraries, s.limit
		}
		p.shapes, p.libraries = cmp.Or(p.shapes, shapes), cmp.Or(p.libraries, libraries)
		parts = []part{p}
	}
	var all []experiment
	for _, p := range parts {
		some, err := p.experiments(limit)
		if err != nil {
			return nil, err
		}
		for _, e := range some {
			if p.sweep > 0 {
				e = e.withRandomShapes(p.sweep, p.seed, onCPU)
			}
			all = append(all, e)
		}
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
