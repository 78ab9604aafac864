package main

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"math"
	"os"
	"slices"
	"strings"
)

// The plot's measures, in pixels.
const (
	plotWidth   = 900
	plotMargin  = 20
	panelHeight = 290
	barsHeight  = 190
	maxBarWidth = 44
)

var colours = []string{"#0072b2", "#5a9e1f", "#e69f00", "#d55e00", "#8a8f98", "#cc79a7", "#56b4e9"}

// plot draws the first table of speeds as bars and, if there are several modes, a
// second panel that compares them.
func (r *report) plot(file string) error {
	svg, err := r.svg()
	if err != nil {
		return err
	}
	return os.WriteFile(file, []byte(svg), 0o666)
}

func (r *report) svg() (string, error) {
	tables := slices.DeleteFunc(slices.Clone(r.Tables), func(t table) bool {
		return t.topSpeed() == 0 || t.Cold && len(r.Tables) > 1
	})
	if len(tables) == 0 {
		return "", errors.New("there are no results to plot")
	}
	panels := []table{tables[0]}
	if tables[0].Ladder {
		panels[0] = tables[0].bestOfEachRung()
	} else if t := modesCompared(tables); len(t.Rows) > 1 {
		panels = append(panels, t)
	}

	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-family="sans-serif" font-size="12" fill="#24292f">`+"\n",
		plotWidth, len(panels)*panelHeight)
	fmt.Fprintln(&svg, `<rect width="100%" height="100%" fill="#fff"/>`)
	for i, t := range panels {
		fmt.Fprintf(&svg, `<g transform="translate(0 %d)">`+"\n", i*panelHeight)
		t.draw(&svg, r.Device)
		fmt.Fprintln(&svg, "</g>")
	}
	fmt.Fprintln(&svg, "</svg>")
	return svg.String(), nil
}

// modesCompared has a row for each mode: its first two libraries on the first
// table's largest problem.
func modesCompared(tables []table) table {
	largest := slices.MaxFunc(tables[0].Rows, func(a, b row) int { return cmp.Compare(a.M*a.N*a.K, b.M*b.N*b.K) })
	compared := table{Title: "each mode at " + largest.Label}
	for _, t := range tables {
		i := slices.IndexFunc(t.Rows, func(r row) bool { return r.Label == largest.Label })
		if i >= 0 && !slices.ContainsFunc(compared.Rows, func(r row) bool { return r.Label == t.Mode }) {
			results := t.Rows[i].Results
			compared.Rows = append(compared.Rows, row{Label: t.Mode, Results: results[:min(2, len(results))]})
		}
	}
	return compared
}

func (t table) bestOfEachRung() table {
	best := table{Title: t.Title, Ladder: true}
	for _, name := range t.libraries() {
		top := result{Library: "at the best size"}
		for _, r := range t.Rows {
			if speed := r.speed(name); speed > top.GFLOPS {
				top.GFLOPS = speed
			}
		}
		best.Rows = append(best.Rows, row{Label: strings.TrimPrefix(name, "gemm:"), Results: []result{top}})
	}
	return best
}

// draw writes a panel with a group of bars for each row.
func (t table) draw(svg io.Writer, device string) {
	text := func(x, y float64, attributes, s string) {
		fmt.Fprintf(svg, `<text x="%.1f" y="%.1f" %s>%s</text>`+"\n", x, y, attributes, html.EscapeString(s))
	}
	box := func(x, y, width, height float64, colour string) {
		fmt.Fprintf(svg, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="%s"/>`+"\n", x, y, width, height, colour)
	}
	const base, width = panelHeight - 30, plotWidth - 2*plotMargin
	names := t.libraries()
	unit, scale := t.unit()
	text(plotMargin, 24, `font-size="15" font-weight="bold"`, fmt.Sprintf("%s: %s on %s", t.Title, unit, device))
	box(plotMargin, base, width, 1, "#8c959f")

	pitch := width / float64(len(t.Rows))
	bar := min(maxBarWidth, 0.88*pitch/float64(len(names)))
	for i, r := range t.Rows {
		text(plotMargin+(float64(i)+0.5)*pitch, base+17, `text-anchor="middle" font-size="10"`, r.Label)
	}
	for j, name := range names {
		colour, legend := colours[j%len(colours)], plotMargin+120*float64(j)
		box(legend, 35, 11, 11, colour)
		text(legend+16, 45, "", name)
		for i, r := range t.Rows {
			if speed := r.speed(name); !math.IsNaN(speed) {
				x := plotMargin + (float64(i)+0.5)*pitch + (float64(j)-float64(len(names))/2)*bar
				height := barsHeight * speed / t.topSpeed()
				box(x, base-height, bar*0.94, height, colour)
				text(x+bar*0.47, base-height-3, `text-anchor="middle" font-size="9"`, threeDigits(speed/scale))
			}
		}
	}
}
