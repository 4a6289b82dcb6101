package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
)

// A table prints Markdown, a row at a time, since the whole takes minutes.
type table struct{ out io.Writer }

func newTable(out io.Writer) *table {
	fmt.Fprint(out, "| What | Target | Result | Met |\n|---|---|---|---|\n")
	return &table{out}
}

// A target is the bound on a figure, if it has one, and the unit of both.
type target struct {
	words string // before the bound
	bound float64
	unit  string // with its space, if it takes one
	holds func(figure float64) bool
}

func atLeast(bound float64, unit string) target {
	return target{"at least ", bound, unit, func(figure float64) bool { return figure >= bound }}
}

func atMost(bound float64, unit string) target {
	return target{"at most ", bound, unit, func(figure float64) bool { return figure <= bound }}
}

func noAllocations() target {
	return target{"", 0, " allocations", func(figure float64) bool { return figure == 0 }}
}

func noTarget(unit string) target { return target{unit: unit} }

// add prints a row. The remark follows the figure.
func (t *table) add(what string, goal target, figure float64, remark string) {
	wanted, met := "", ""
	if goal.holds != nil {
		wanted, met = goal.words+rounded(goal.bound)+goal.unit, "**no**"
		if goal.holds(figure) {
			met = "yes"
		}
	}
	if remark != "" {
		remark = " (" + remark + ")"
	}
	fmt.Fprintf(t.out, "| %s | %s | %s%s%s | %s |\n", what, wanted, rounded(figure), goal.unit, remark, met)
}

// rounded keeps three significant digits, which is more than is steady from run to run.
func rounded(figure float64) string {
	if figure == math.Trunc(figure) && figure < 1e4 {
		return strconv.Itoa(int(figure))
	}
	short, _ := strconv.ParseFloat(strconv.FormatFloat(figure, 'g', 3, 64), 64) // it was just written
	return strconv.FormatFloat(short, 'f', -1, 64)
}

func median(figures []float64) float64 { return slices.Sorted(slices.Values(figures))[len(figures)/2] }
