package tomldoc

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"marchingorder/internal/format/fault"
)

// A Value is what stands after a key, or one item of a list. A nil Value is an
// absent one, and reads as zero.
type Value struct {
	doc         *document
	key         string
	kind        unstable.Kind
	line        int
	lines       []Span
	text        string // of any scalar
	startsBelow bool   // the text begins on the line after its quotes
	items       []*Value
	table       *Table
	read        bool
}

// A Span is a run of lines, counted from 1, that includes both ends.
type Span struct{ First, Last int }

// Key gives the key as the file spells it.
func (v *Value) Key() string { return v.key }

// Spans gives the lines that hold v and all that is inside it, starting with its
// heading or key, and leaving out the comments between them.
func (v *Value) Spans() []Span {
	spans := append([]Span(nil), v.lines...)
	for _, inner := range append(v.table.All(), v.items...) {
		spans = append(spans, inner.Spans()...)
	}
	return spans
}

// IsHeading reports whether v is a table that begins with a heading in brackets.
func (v *Value) IsHeading() bool { return v.kind == unstable.Table && len(v.lines) > 0 }

// Failf records a fault in v, unless an earlier one has been found.
func (v *Value) Failf(format string, args ...any) { v.Fail(fault.Malformedf(format, args...)) }

// Fail is Failf for an error, which keeps its kind and line if it has them. It ignores nil.
func (v *Value) Fail(err error) {
	if err == nil {
		return
	}
	placed, ok := err.(*fault.Error) //nolint:errorlint // Unwrapping would drop the wrapper's words.
	if !ok {
		placed = &fault.Error{Err: err}
	}
	if placed.Line == 0 {
		placed.Line = v.line
	}
	placed.Err = fmt.Errorf("%.40s: %w", v.key, placed.Err)
	v.doc.fail(placed)
}

// Text reads a string. A bare number counts, so that a level may be called 1984.
func (v *Value) Text() string {
	if v == nil {
		return ""
	}
	if v.kind != unstable.String && v.kind != unstable.Integer {
		v.Failf("expected text in quotes")
	}
	return v.text
}

// Lines visits the lines of a string, each with its number in the file.
func (v *Value) Lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		if v == nil {
			return
		}
		number := v.line
		if v.startsBelow {
			number++
		}
		for line := range strings.SplitSeq(v.Text(), "\n") {
			if !yield(number, line) {
				return
			}
			number++
		}
	}
}

// Int reads a whole number from least to most, in quotes or not.
func (v *Value) Int(least, most int) int {
	if v == nil {
		return 0
	}
	base := 10
	if v.kind == unstable.Integer {
		base = 0 // TOML's prefixes and underscores are Go's
	}
	n, err := strconv.ParseInt(strings.TrimSpace(v.text), base, 0)
	if err != nil || int(n) < least || int(n) > most {
		v.Failf("expected a whole number from %d to %d", least, most)
		return least
	}
	return int(n)
}

// Bool reads true or false.
func (v *Value) Bool() bool {
	if v == nil {
		return false
	}
	yes := strings.EqualFold(v.text, "true")
	if !yes && !strings.EqualFold(v.text, "false") {
		v.Failf("expected true or false")
	}
	return yes
}

// Choice reads one of the names, in any capitals, and gives its index.
func (v *Value) Choice(names ...string) int {
	if v == nil {
		return 0
	}
	text := fold(v.Text())
	for i, name := range names {
		if text == fold(name) {
			return i
		}
	}
	v.Failf("%.40q is not one of %s", v.text, strings.Join(names, ", "))
	return 0
}

// List reads a list. A lone value counts as a list of one.
func (v *Value) List() []*Value {
	switch {
	case v == nil:
		return nil
	case v.kind == unstable.Array, v.kind == unstable.ArrayTable:
		return v.items
	}
	return []*Value{v}
}

// Table reads a table.
func (v *Value) Table() *Table {
	if v == nil {
		return nil
	}
	if v.table == nil {
		v.Failf("expected a table, such as a heading [%s] with keys below it", v.key)
	}
	return v.table
}

// Each reads every item of a list. An empty list gives nil. It stops at a fault.
func Each[T any](v *Value, read func(*Value) T) []T {
	var all []T
	for _, item := range v.List() {
		if v.doc.err != nil {
			break
		}
		all = append(all, read(item))
	}
	return all
}

// Parsed reads a string through a parser, whose error becomes a fault in v.
func Parsed[T any](v *Value, parse func(string) (T, error)) (result T) {
	if v == nil || v.doc.err != nil {
		return result
	}
	result, err := parse(strings.TrimSpace(v.Text()))
	v.Fail(err)
	return result
}
