package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
)

func (all products) where(keep func(product) bool) products {
	return slices.DeleteFunc(slices.Clone(all), func(p product) bool { return !keep(p) })
}

func (all products) ofMode(mode string) products {
	return all.where(func(p product) bool { return p.mode == mode })
}

func (all products) modes() []string { return distinct(all, func(p product) string { return p.mode }) }
func (all products) shapes() []string {
	return distinct(all, func(p product) string { return p.shape })
}

// libraries has gemm first.
func (all products) libraries() []string {
	return distinct(all, func(p product) string { return p.library })
}

// best returns the highest speed on a shape among some libraries, or NaN.
func (all products) best(shape string, libraries ...string) float64 {
	best := math.NaN()
	for _, p := range all {
		if p.shape == shape && slices.Contains(libraries, p.library) && cmp.Less(best, p.gflops) {
			best = p.gflops
		}
	}
	return best
}

func geometricMean(shapes []string, value func(shape string) float64) float64 {
	var logs float64
	for _, shape := range shapes {
		logs += math.Log(value(shape))
	}
	return math.Exp(logs / float64(len(shapes)))
}

// table returns the lines of one of gemmbench's, from one kind of device. From all platforms, those stand for its modes.
func (all products) table(kind, title string) [][]string {
	all = all.where(func(p product) bool {
		return p.table == title && (p.kind == kind || kind == "platforms" && p.kind != "GPU" && p.kind != "CPU")
	})
	if kind == "platforms" {
		slices.SortStableFunc(all, func(a, b product) int { return cmp.Compare(a.kind, b.kind) })
		for i := range all {
			all[i].mode = all[i].kind
		}
	}
	switch {
	case len(all) == 0:
		return nil
	case title == "random shapes":
		return all.standings()
	}

	unit, scale := "GFLOP/s", 1.0
	if slices.ContainsFunc(all, func(p product) bool { return p.gflops >= 5000 }) {
		unit, scale = "TFLOP/s", 1000
	}
	columns := all.modesSideBySide(scale)
	if len(all.modes()) == 1 {
		columns = all.librariesSideBySide(scale)
	}
	lines := [][]string{{"m×n×k, " + unit}}
	for _, c := range columns {
		lines[0] = append(lines[0], c.heading)
	}
	addLine := func(label string, shapes ...string) {
		cells := []string{label}
		for _, c := range columns {
			cells = append(cells, c.cell(shapes))
		}
		lines = append(lines, cells)
	}
	for _, shape := range all.shapes() {
		addLine(shape, shape)
	}
	if len(all.shapes()) > 1 {
		addLine("geometric mean", all.shapes()...)
	}
	return lines
}

// column has a cell for one shape, or for the mean of several.
type column struct {
	heading string
	cell    func(shapes []string) string
}

// librariesSideBySide has each library's speed, and then gemm's ratio to each other.
func (all products) librariesSideBySide(scale float64) (columns []column) {
	add := func(heading string, value func(shape string) float64) {
		columns = append(columns, column{heading, func(shapes []string) string { return threeDigits(geometricMean(shapes, value)) }})
	}
	names := all.libraries()
	for _, name := range names {
		add(name, func(shape string) float64 { return all.best(shape, name) / scale })
	}
	for _, name := range names[1:] {
		add("÷ "+name, func(shape string) float64 { return all.best(shape, names[0]) / all.best(shape, name) })
	}
	return columns
}

// modesSideBySide has gemm's speed in each mode, with its ratio to the best other library's.
func (all products) modesSideBySide(scale float64) (columns []column) {
	for _, mode := range all.modes() {
		own := all.ofMode(mode)
		names := own.libraries()
		columns = append(columns, column{mode, func(shapes []string) string {
			speed := geometricMean(shapes, func(shape string) float64 { return own.best(shape, names[0]) })
			if len(names) == 1 {
				return threeDigits(speed / scale)
			}
			peers := geometricMean(shapes, func(shape string) float64 { return own.best(shape, names[1:]...) })
			return fmt.Sprintf("%s (%.2f)", threeDigits(speed/scale), speed/peers)
		}})
	}
	return columns
}

// standings has a line for each mode. Calls that take the peer under 30 µs mostly measure the host, and are left out.
func (all products) standings() [][]string {
	lines := [][]string{{"mode", "shapes", "below 0.9", "geometric mean", "the worst"}}
	for _, mode := range all.modes() {
		own := all.ofMode(mode)
		names := own.libraries()
		shapes := own.where(func(p product) bool { return p.library != names[0] && p.microseconds >= 30 }).shapes()
		if len(shapes) == 0 {
			continue
		}
		ratio := func(shape string) float64 { return own.best(shape, names[0]) / own.best(shape, names[1:]...) }
		worst := slices.MinFunc(shapes, func(a, b string) int { return cmp.Compare(ratio(a), ratio(b)) })
		behind := slices.DeleteFunc(slices.Clone(shapes), func(shape string) bool { return ratio(shape) >= 0.9 })
		lines = append(lines, []string{mode, strconv.Itoa(len(shapes)), strconv.Itoa(len(behind)),
			fmt.Sprintf("%.2f", geometricMean(shapes, ratio)), fmt.Sprintf("%.2f at %s", ratio(worst), worst)})
	}
	return lines
}
