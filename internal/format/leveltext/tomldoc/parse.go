// Package tomldoc reads and writes TOML that people edit. Unlike a decoder into
// structs it remembers the line of every value, so that a fault of meaning can be
// pointed at, and it lets keys be spelled in any capitals.
package tomldoc

import (
	"bytes"
	"cmp"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/textenc"
)

// maxPunctuation bounds the size of the syntax tree before it is built, since
// each node takes a mark to introduce it and about 200 bytes to hold.
const maxPunctuation = 200_000

// CheckSize refuses a file that would take too much memory to parse.
func CheckSize(data []byte) error {
	marks := 0
	for _, mark := range []byte(",.[{=") {
		marks += bytes.Count(data, []byte{mark})
	}
	return cmp.Or(limit.Check(len(data), limit.TextBytes, "bytes in a text file"),
		limit.Check(marks, maxPunctuation, "commas, dots, brackets and equals signs in a text file"))
}

// Parse reads a file in any of the encodings that textenc knows.
func Parse(data []byte) (*Table, error) {
	if err := CheckSize(data); err != nil {
		return nil, err
	}
	source := trimLines(textenc.Decode(data))
	root, err := parseSource(source)
	if err != nil && strings.Contains(source, noBreakSpace) {
		// Text copied from a web page has these where TOML allows only spaces.
		return parseSource(strings.ReplaceAll(source, noBreakSpace, " "))
	}
	return root, err
}

const noBreakSpace = "\u00a0"

func parseSource(source string) (*Table, error) {
	b := builder{doc: &document{source: source}, line: 1}
	b.parser.Reset([]byte(source))
	root := b.newTable("", 0)
	for current := root; b.doc.err == nil && b.parser.NextExpression(); {
		if node := b.parser.Expression(); node.Kind == unstable.KeyValue {
			b.assign(current, node)
		} else {
			current = b.open(root, node)
		}
	}
	if err, ok := errors.AsType[*unstable.ParserError](b.parser.Error()); ok {
		return nil, b.syntaxError(err)
	}
	if b.doc.err != nil {
		return nil, b.doc.err
	}
	return root, nil
}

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
	source string
	err    *fault.Error // the first fault found
	tables []*Table
}

func (d *document) fail(err *fault.Error) {
	if d.err == nil {
		d.err = err
	}
}

type builder struct {
	doc          *document
	parser       unstable.Parser
	offset, line int // how far lines have been counted
}

// lineAt counts lines up to an offset, which never goes backwards.
func (b *builder) lineAt(offset uint32) int {
	if end := int(offset); end > b.offset {
		b.line += strings.Count(b.doc.source[b.offset:end], "\n")
		b.offset = end
	}
	return b.line
}

func (b *builder) syntaxError(err *unstable.ParserError) error {
	// The highlight is a piece of the source, so its capacity tells where it starts.
	offset := min(max(cap(b.parser.Data())-cap(err.Highlight), 0), len(b.doc.source)-1)
	line := 1 + strings.Count(b.doc.source[:offset], "\n")
	text := lineOf(b.doc.source, line)
	key, _, assigns := strings.Cut(text, "=")
	switch key = strings.TrimSpace(key); {
	case strings.Contains(err.Message, "not terminated"):
		return fault.Malformedf("%s", err.Message).AtLine(b.openingLine(line))
	case assigns && utf8.RuneCountInString(key) == 1 && strings.ContainsFunc(key, needsQuotes):
		return fault.Malformedf("this key needs quotes: %s", quoteLine(key)).AtLine(line)
	case strings.ContainsAny(text, `"'`) || !assigns:
		return fault.Malformedf("%s", err.Message).AtLine(line)
	case strings.ContainsAny(text, "“”‘’"):
		return fault.Malformedf(`use straight quotes, as in "text"`).AtLine(line)
	}
	return fault.Malformedf(`%s: text needs quotes, as in "text"`, err.Message).AtLine(line)
}

// openingLine finds where a string that runs to the end of the file began.
func (b *builder) openingLine(line int) int {
	source := b.doc.source
	if at := max(strings.LastIndex(source, `'''`), strings.LastIndex(source, `"""`)); at >= b.offset {
		return min(line, 1+strings.Count(source[:at], "\n"))
	}
	return line
}

func lineOf(text string, number int) string {
	for line := range strings.Lines(text) {
		if number--; number == 0 {
			return line
		}
	}
	return ""
}

func (b *builder) newTable(name string, line int) *Table {
	t := &Table{doc: b.doc, name: name, line: line, byKey: map[string]*Value{}}
	b.doc.tables = append(b.doc.tables, t)
	return t
}

// descend follows all but the last part of a dotted key, and gives that part.
func (b *builder) descend(t *Table, node *unstable.Node) (parent *Table, key string, line int) {
	for parts := node.Key(); parts.Next(); {
		key, line = string(parts.Node().Data), b.lineAt(parts.Node().Raw.Offset)
		if !parts.IsLast() {
			t = b.child(t, key, line)
		}
	}
	return t, key, line
}

// child gives the table under a key, or the latest of a list of them.
func (b *builder) child(t *Table, key string, line int) *Table {
	v := t.byKey[fold(key)]
	if v != nil && v.kind == unstable.ArrayTable {
		v = v.items[len(v.items)-1]
	}
	if v == nil || v.table == nil {
		v = &Value{doc: b.doc, key: key, line: line, kind: unstable.Table, table: b.newTable(key, line)}
		t.add(v)
	}
	return v.table
}

// open begins the table that a header names.
func (b *builder) open(root *Table, header *unstable.Node) *Table {
	parent, key, line := b.descend(root, header)
	v := &Value{doc: b.doc, key: key, line: line, kind: unstable.Table, table: b.newTable(key, line)}
	v.lines = []Span{{line, line}}
	list := parent.byKey[fold(key)]
	switch {
	case header.Kind == unstable.Table:
		parent.add(v)
	case list != nil && list.kind == unstable.ArrayTable:
		list.items = append(list.items, v)
	default:
		parent.add(&Value{doc: b.doc, key: key, line: line, kind: unstable.ArrayTable, items: []*Value{v}})
	}
	return v.table
}

func (b *builder) assign(t *Table, node *unstable.Node) {
	parent, key, line := b.descend(t, node)
	v := b.value(key, line, node.Value())
	v.lines = []Span{{line, b.lineAt(node.Raw.Offset + node.Raw.Length)}}
	parent.add(v)
}

func (b *builder) value(key string, line int, node *unstable.Node) *Value {
	v := &Value{doc: b.doc, key: key, line: line, kind: node.Kind}
	switch node.Kind {
	case unstable.Array:
		for items := node.Children(); items.Next(); {
			v.items = append(v.items, b.value(key, b.line, items.Node()))
		}
	case unstable.InlineTable:
		v.table = b.newTable(key, b.lineAt(node.Raw.Offset))
		for entries := node.Children(); entries.Next(); {
			b.assign(v.table, entries.Node())
		}
	default:
		v.line, v.text = b.lineAt(node.Raw.Offset), string(node.Data)
		v.trimBlock(string(b.parser.Raw(node.Raw)))
	}
	return v
}

// trimBlock notes a string that starts on the line after its triple quotes, and
// drops the line break before closing quotes that have a line to themselves.
func (v *Value) trimBlock(raw string) {
	if !strings.HasPrefix(raw, `'''`) && !strings.HasPrefix(raw, `"""`) {
		return
	}
	v.startsBelow = raw[3] == '\n'
	if strings.HasSuffix(strings.TrimRight(raw[:len(raw)-3], " \t"), "\n") {
		v.text = strings.TrimSuffix(strings.TrimRight(v.text, " \t"), "\n")
	}
}
