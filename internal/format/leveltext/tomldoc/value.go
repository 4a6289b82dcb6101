package tomldoc

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"marchingorder/internal/format/fault"
)

// A Value is what stands after a key, or one item of a list. A nil Value is an
// absent one, and reads as zero.
type Value struct {
	statement
	doc     *document
	key     string
	decoded any
	items   []*Value
	table   *Table
	own     bool // the statement is its own, and not that of a value that holds it
	inList  bool
	read    bool
}

// line gives the line of v's key, or of v itself in a list of several lines.
func (v *Value) line() int {
	if text, ok := v.decoded.(string); ok && v.inList {
		first, _, _ := strings.Cut(text, "\n")
		if before, _, found := strings.Cut(v.text, first); found {
			return v.First + strings.Count(before, "\n")
		}
	}
	return v.First
}

// Key gives the key as the file spells it.
func (v *Value) Key() string { return v.key }

// Spans gives the lines that hold v and all that is inside it, starting with its
// heading or key, and leaving out the comments between them.
func (v *Value) Spans() []Span {
	var spans []Span
	if v.own {
		spans = append(spans, v.Span)
	}
	for _, inner := range append(v.table.All(), v.items...) {
		spans = append(spans, inner.Spans()...)
	}
	return spans
}

// IsHeading reports whether v is a table that begins with a heading in brackets.
func (v *Value) IsHeading() bool { return v.own && v.heading && v.table != nil }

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
		placed.Line = v.line()
	}
	placed.Err = fmt.Errorf("%.40s: %w", v.key, placed.Err)
	v.doc.fail(placed)
}

// Text reads a string. A bare number counts, so that a level may be called 1984.
func (v *Value) Text() string {
	if v == nil {
		return ""
	}
	switch decoded := v.decoded.(type) {
	case string:
		return decoded
	case int64:
		return strconv.FormatInt(decoded, 10)
	}
	v.Failf("expected text in quotes")
	return ""
}

// Lines visits the lines of a string, each with its number in the file.
func (v *Value) Lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		if v == nil {
			return
		}
		number := v.First
		if opening, _, _ := strings.Cut(v.text, "\n"); v.Last > v.First && (strings.HasSuffix(opening, `'''`) || strings.HasSuffix(opening, `"""`)) {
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
	n, err := strconv.ParseInt(strings.TrimSpace(fmt.Sprint(v.decoded)), 10, 0)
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
	text := fmt.Sprint(v.decoded)
	yes := strings.EqualFold(text, "true")
	if !yes && !strings.EqualFold(text, "false") {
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
	v.Failf("%.40q is not one of %s", v.Text(), strings.Join(names, ", "))
	return 0
}

// List reads a list. A lone value counts as a list of one.
func (v *Value) List() []*Value {
	if v == nil {
		return nil
	}
	if _, isList := v.decoded.([]any); isList {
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
