// Package worldtest lets tests draw small levels and read running worlds back as pictures.
package worldtest

import (
	"strings"
	"testing"

	"marchingorder/internal/world"
)

// A Key adds to the default legend. Its values are cells as level files write
// them, such as "ball:E" or "block trap".
type Key map[rune]string

func (k Key) legend(tb testing.TB) world.Legend {
	tb.Helper()
	legend := world.DefaultLegend()
	for char, text := range k {
		cell, err := world.ParseCell(text)
		if err != nil {
			tb.Fatalf("legend for %q: %v", char, err)
		}
		legend[char] = cell
	}
	return legend
}

// Level builds a classic level from rows that white space separates.
func Level(tb testing.TB, picture string, key Key) *world.Level {
	tb.Helper()
	legend, rows := key.legend(tb), strings.Fields(picture)
	level := world.NewLevel(len([]rune(rows[0])), len(rows))
	for y, row := range rows {
		if len([]rune(row)) != level.Width {
			tb.Fatalf("row %q is not %d cells wide", row, level.Width)
		}
		for x, char := range []rune(row) {
			cell, ok := legend[char]
			if !ok {
				tb.Fatalf("%q is not in the legend", char)
			}
			*level.At(world.Pos{X: x, Y: y}) = cell
		}
	}
	return level
}

// Picture draws the top of each cell of w, with a space between rows.
func Picture(tb testing.TB, w world.World, key Key) string {
	tb.Helper()
	return strings.Join(key.legend(tb).Draw(w), " ")
}

// Rows tidies a drawn picture into the form that Picture gives.
func Rows(picture string) string { return strings.Join(strings.Fields(picture), " ") }

// Run plays n ticks, holding controls down on each, and gives their events.
func Run(w world.World, controls world.Controls, n int) []world.Event {
	var events []world.Event
	for range n {
		events = w.Step(world.Pressing(controls), events)
	}
	return events
}
