// Package tomldoc reads and writes TOML that people edit. It decodes with go-toml,
// and adds what a helpful message needs: each value's line, and which keys nobody
// asked for. Keys may be spelled in any capitals.
package tomldoc

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/textenc"
)

// maxPunctuation bounds the size of the decoded tree before it is built, since
// each node takes a mark to introduce it and about 200 bytes to hold.
const maxPunctuation = 200_000

// maxKeys bounds the decoder's time, which grows as the square of their number.
const maxKeys = 4096

// CheckSize refuses a file that would take too much memory to parse.
func CheckSize(data []byte) error {
	marks := 0
	for _, mark := range []byte(",.[{=") {
		marks += bytes.Count(data, []byte{mark})
	}
	return cmp.Or(limit.Check(len(data), limit.TextBytes, "bytes in a text file"),
		limit.Check(marks, maxPunctuation, "commas, dots, brackets and equals signs in a text file"))
}

// Parse reads a file, and gives its top table.
func Parse(data []byte) (*Table, error) {
	if err := CheckSize(data); err != nil {
		return nil, err
	}
	text, err := textenc.UTF8(data)
	if err != nil {
		return nil, err
	}
	doc := &document{outline: outlineOf(trimLines(text))}
	if err := limit.Check(doc.keys, maxKeys, "different keys in a text file"); err != nil {
		return nil, err
	}
	var decoded map[string]any
	if err := toml.Unmarshal(doc.tidied, &decoded); err != nil {
		return nil, doc.syntaxError(err)
	}
	root := doc.value("", "", decoded, statement{}).table
	if doc.err != nil {
		return nil, doc.err
	}
	return root, nil
}

const noBreakSpace = "\u00a0"

// trimLines drops the spaces that end lines, which an author cannot see.
func trimLines(text string) string {
	lines := make([]byte, 0, len(text)+1)
	for line := range strings.Lines(text) {
		lines = append(append(lines, strings.TrimRight(line, " \t\n"+noBreakSpace)...), '\n')
	}
	return string(lines)
}

// A document is what all the values of one file share.
type document struct {
	outline
	err    *fault.Error // the first fault found
	tables []*Table
}

func (d *document) fail(err *fault.Error) {
	if d.err == nil {
		d.err = err
	}
}

// syntaxError words the decoder's error for the mistakes that people most often make.
func (d *document) syntaxError(err error) error {
	message, line := strings.TrimPrefix(err.Error(), "toml: "), 0
	if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ = placed.Position()
	}
	var s statement
	for _, next := range d.statements {
		if next.First <= line {
			s = next
		}
	}
	key, _, assigns := strings.Cut(s.text, "=")
	switch key = strings.TrimSpace(key); {
	case strings.Contains(message, "not terminated"):
		line = s.First
	case assigns && utf8.RuneCountInString(key) == 1 && strings.ContainsFunc(key, needsQuotes):
		message = "this key needs quotes: " + quoteLine(key)
	case strings.ContainsAny(s.text, `"'`) || !assigns || strings.Contains(message, "already"):
	case strings.ContainsAny(s.text, "“”‘’"):
		message = `use straight quotes, as in "text"`
	default:
		message += `: text needs quotes, as in "text"`
	}
	return fault.Malformedf("%s", message).AtLine(line)
}

// value gives a decoded value its place. One with no statement of its own is
// part of the one that holds it.
func (d *document) value(path, key string, decoded any, outer statement) *Value {
	s, own := d.byPath[path]
	if !own {
		s = outer
	}
	v := &Value{doc: d, key: key, decoded: decoded, statement: s, own: own}
	switch decoded := decoded.(type) {
	case []any:
		for i, item := range decoded {
			v.items = append(v.items, d.value(itemPath(path, i), key, item, s))
			v.items[i].inList = true
		}
	case map[string]any:
		v.table = &Table{doc: d, name: key, line: s.First, byKey: map[string]*Value{}}
		d.tables = append(d.tables, v.table)
		var values []*Value
		for _, name := range slices.Sorted(maps.Keys(decoded)) {
			values = append(values, d.value(keyPath(path, name), name, decoded[name], s))
		}
		slices.SortStableFunc(values, func(a, b *Value) int { return cmp.Compare(a.First, b.First) })
		for _, value := range values {
			v.table.add(value)
		}
	}
	return v
}
