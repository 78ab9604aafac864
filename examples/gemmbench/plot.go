package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

const panelWidth, panelHeight = vg.Length(800), vg.Length(250)

// plot draws the first table of speeds as bars and, if there are several modes, a
// second panel that compares them.
func (r *report) plot(file string) error {
	tables := slices.DeleteFunc(slices.Clone(r.Tables), func(t table) bool {
		return t.topSpeed() == 0 || t.Cold && len(r.Tables) > 1
	})
	if len(tables) == 0 {
		return errors.New("there are no results to plot")
	}
	panels := []table{tables[0]}
	if tables[0].Ladder {
		panels[0] = tables[0].bestOfEachRung()
	} else if t := modesCompared(tables); len(t.Rows) > 1 {
		panels = append(panels, t)
	}

	canvas := vgsvg.New(panelWidth, panelHeight*vg.Length(len(panels)))
	for i, t := range panels {
		p, err := t.bars(r.Device)
		if err != nil {
			return err
		}
		p.Draw(draw.Tiles{Rows: len(panels), Cols: 1, PadTop: 8, PadY: 20}.At(draw.New(canvas), 0, i))
	}
	var svg bytes.Buffer
	if _, err := canvas.WriteTo(&svg); err != nil {
		return err
	}
	return os.WriteFile(file, svg.Bytes(), 0o666)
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

// bars returns a panel with a group of bars for each row.
func (t table) bars(device string) (*plot.Plot, error) {
	plot.DefaultFont.Variant = "Sans"
	p, names := plot.New(), t.libraries()
	unit, scale := t.unit()
	p.Title.Text, p.Y.Label.Text = fmt.Sprintf("%s on %s", t.Title, device), unit
	p.Legend.Top, p.Legend.Left, p.X.Tick.Label.Font.Size = true, true, 9
	width := min(0.75*panelWidth/vg.Length(len(t.Rows)*len(names)), 32)
	for j, name := range names {
		var heights plotter.Values
		var tops plotter.XYLabels
		for i, r := range t.Rows {
			height := r.speed(name) / scale
			if math.IsNaN(height) {
				heights = append(heights, 0)
				continue
			}
			heights = append(heights, height)
			tops.XYs, tops.Labels = append(tops.XYs, plotter.XY{X: float64(i), Y: height}), append(tops.Labels, threeDigits(height))
		}
		bars, barsErr := plotter.NewBarChart(heights, width)
		labels, labelsErr := plotter.NewLabels(tops)
		if err := errors.Join(barsErr, labelsErr); err != nil {
			return nil, err
		}
		bars.Color, bars.LineStyle.Width, bars.Offset = plotutil.Color(j+2), 0, width*(vg.Length(j)-vg.Length(len(names)-1)/2)
		labels.Offset = vg.Point{X: bars.Offset, Y: 2}
		for i := range labels.TextStyle {
			labels.TextStyle[i].XAlign, labels.TextStyle[i].Font.Size, labels.TextStyle[i].Font.Variant = draw.XCenter, 7, "Sans"
		}
		p.Add(bars, labels)
		p.Legend.Add(name, bars)
	}
	var labels []string
	for _, r := range t.Rows {
		labels = append(labels, r.Label)
	}
	p.NominalX(labels...)
	p.X.Min, p.X.Max, p.Y.Max = -0.5, float64(len(t.Rows))-0.5, 1.08*p.Y.Max // room for the labels
	return p, nil
}
