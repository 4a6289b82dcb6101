// Package loss collects what a file format cannot hold, in words for a designer.
package loss

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// A Loss is one sort of thing that is dropped or changed, and where.
type Loss struct {
	Text   string // a sentence with no full stop
	Levels []int  // their numbers; none if it is about the whole pack
	Cells  []Cell
}

// A Cell is a cell of the level with that number.
type Cell struct {
	Level int
	Pos   world.Pos
}

// String gives one line, such as "Passwords are dropped (levels 1-5, 9)".
func (l Loss) String() string {
	const cellsShown = 3
	switch {
	case len(l.Levels) == 0:
		return l.Text
	case len(l.Levels) > 1:
		return fmt.Sprintf("%s (levels %s)", l.Text, ranges(l.Levels))
	case len(l.Cells) == 0:
		return fmt.Sprintf("%s (level %d)", l.Text, l.Levels[0])
	}
	var cells []string
	for _, c := range l.Cells[:min(len(l.Cells), cellsShown)] {
		cells = append(cells, c.Pos.String())
	}
	if more := len(l.Cells) - cellsShown; more > 0 {
		cells = append(cells, fmt.Sprintf("and %d more", more))
	}
	return fmt.Sprintf("%s (level %d, at %s)", l.Text, l.Levels[0], strings.Join(cells, " "))
}

func ranges(numbers []int) string {
	var parts []string
	for len(numbers) > 0 {
		run := 1
		for run < len(numbers) && numbers[run] == numbers[0]+run {
			run++
		}
		if run == 1 {
			parts = append(parts, fmt.Sprint(numbers[0]))
		} else {
			parts = append(parts, fmt.Sprintf("%d-%d", numbers[0], numbers[run-1]))
		}
		numbers = numbers[run:]
	}
	return strings.Join(parts, ", ")
}

// A List holds each sort of loss once, in the order first met.
type List []Loss

// Add notes a loss in the level with that number, or with 0 in the whole pack. An empty text is no loss.
func (list *List) Add(level int, text string) { list.AddIf(true, level, text) }

// AddIf is Add, if lost is true.
func (list *List) AddIf(lost bool, level int, text string) {
	if lost && text != "" {
		list.add(level, text)
	}
}

// AddAt notes a loss in one cell.
func (list *List) AddAt(level int, p world.Pos, text string) {
	l := list.add(level, text)
	l.Cells = append(l.Cells, Cell{level, p})
}

func (list *List) add(level int, text string) *Loss {
	text = textenc.Line(text)
	i := slices.IndexFunc(*list, func(l Loss) bool { return l.Text == text })
	if i < 0 {
		i, *list = len(*list), append(*list, Loss{Text: text})
	}
	l := &(*list)[i]
	if n := len(l.Levels); level != 0 && (n == 0 || l.Levels[n-1] != level) {
		l.Levels = append(l.Levels, level)
	}
	return l
}

// AddComments notes comments of a text file that are dropped.
func (list *List) AddComments(level int, comments []string) {
	for _, comment := range comments {
		list.Add(level, fmt.Sprintf("The comment %.80q is dropped", comment))
	}
}
