package main

import (
	"fmt"
	"io"
	"slices"
)

// A table prints Markdown, a row at a time, since the whole takes minutes.
type table struct{ out io.Writer }

func newTable(out io.Writer) *table {
	fmt.Fprint(out, "| What | Result |\n|---|---|\n")
	return &table{out}
}

// add prints a row, whose result is formatted as by Printf.
func (t *table) add(what, result string, figures ...any) {
	fmt.Fprintf(t.out, "| %s | %s |\n", what, fmt.Sprintf(result, figures...))
}

func median(figures []float64) float64 { return slices.Sorted(slices.Values(figures))[len(figures)/2] }
