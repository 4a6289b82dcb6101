package tomldoc

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// LineWidth is the column before which long lists are wrapped.
const LineWidth = 100

// A Writer lays out TOML as a person would. It leaves out zero values, except
// where a method says otherwise. The zero Writer is ready for use.
type Writer struct {
	out     bytes.Buffer
	pending string // written before the next key, if one comes
}

// Bytes gives all that has been written.
func (w *Writer) Bytes() []byte { return w.out.Bytes() }

// Gap puts a blank line before the next key.
func (w *Writer) Gap() { w.pending = "\n" }

// Table begins a table, whose heading is left out if no key follows.
func (w *Writer) Table(name string) { w.pending = "\n[" + name + "]\n" }

// Heading writes a heading at once. It includes its brackets.
func (w *Writer) Heading(heading string) {
	w.pending = ""
	w.out.WriteString("\n" + heading + "\n")
}

// Raw writes a value that is already TOML, zero or not.
func (w *Writer) Raw(key string, value any) {
	if strings.ContainsFunc(key, needsQuotes) {
		key = quoteLine(key)
	}
	fmt.Fprintf(&w.out, "%s%s = %v\n", w.pending, key, value)
	w.pending = ""
}

func needsQuotes(r rune) bool {
	return r >= utf8.RuneSelf || r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// Text writes a string.
func (w *Writer) Text(key, text string) {
	if text != "" {
		w.Raw(key, Quote(text))
	}
}

// Int writes a number.
func (w *Writer) Int(key string, n int) {
	if n != 0 {
		w.Raw(key, n)
	}
}

// Bool writes a flag.
func (w *Writer) Bool(key string, set bool) {
	if set {
		w.Raw(key, true)
	}
}

// Choice writes the name at an index, of which the first is the default.
func (w *Writer) Choice(key string, index int, names ...string) {
	if index != 0 {
		w.Text(key, names[index])
	}
}

// List writes a list of strings.
func (w *Writer) List(key string, items []string) {
	if len(items) > 0 {
		w.Raw(key, QuoteList(items))
	}
}

// QuoteList gives a list of strings as TOML: on one line if it is short, and
// otherwise with short items filling lines and long ones standing alone.
func QuoteList(items []string) string {
	const shortItem, keyRoom = 20, 16
	quoted, longest := make([]string, len(items)), 0
	for i, item := range items {
		quoted[i] = Quote(item)
		longest = max(longest, len(quoted[i]))
	}
	if line := strings.Join(quoted, ", "); len(line) <= LineWidth-keyRoom && !strings.Contains(line, "\n") {
		return "[" + line + "]"
	}
	perLine := 1
	if longest <= shortItem {
		perLine = LineWidth / (longest + len(", "))
	}
	var list strings.Builder
	for i, item := range quoted {
		if i%perLine == 0 {
			list.WriteString("\n ")
		}
		list.WriteString(" " + item + ",")
	}
	return "[" + list.String() + "\n]"
}

// Quote gives a string as TOML: as a block, if it has several lines and a block
// would read back the same.
func Quote(text string) string {
	fitsBlock := !strings.Contains(text, "'''") && utf8.ValidString(text) &&
		!strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' })
	if strings.Contains(text, "\n") && fitsBlock && trimLines(text+"\n") == text+"\n" {
		return "'''\n" + text + "\n'''"
	}
	return quoteLine(text)
}

func quoteLine(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"', r == '\\':
			quoted.WriteString(`\` + string(r))
		case r == '\n':
			quoted.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
