package tomldoc

import (
	"strconv"
	"strings"
)

// A Span is a run of lines, counted from 1, that includes both ends.
type Span struct{ First, Last int }

// A statement is a heading, or a key with its value.
type statement struct {
	Span
	text    string
	heading bool
}

// An outline says where things are in a file, which the decoder does not tell.
// It judges nothing: that is the decoder's job.
type outline struct {
	statements []statement
	byPath     map[string]statement
	comments   []Comment
	keys       int // that differ, counting those of a list of tables for one of its items
	// tidied is the file as the decoder is to see it, line for line: headings are in
	// lower case, and the line break before a block's closing quotes is after them.
	tidied []byte
}

// A Comment is one line's remark, from its # on.
type Comment struct {
	Line int
	Text string
}

func outlineOf(source string) outline {
	o := outline{byPath: map[string]statement{}}
	lists := map[string]int{} // how many items each [[heading]] has had
	table, heading := "", ""
	counted := map[[2]string]int{}
	for line := 1; source != ""; line++ {
		start, first := len(o.tidied), line
		var keys int
		source, line, keys = o.scan(source, line)
		s := statement{Span: Span{first, line}, text: strings.TrimSpace(string(o.tidied[start:]))}
		if s.text == "" {
			continue
		}
		if s.heading = s.text[0] == '['; s.heading {
			o.tidied = append(o.tidied[:start], strings.ToLower(string(o.tidied[start:]))...)
			table = o.place("", strings.ToLower(strings.Trim(s.text, "[]")), s, lists)
		} else {
			o.place(table, s.text, s, lists)
		}
		key, _, _ := strings.Cut(s.text, "=")
		if s.heading {
			heading, keys = key, keys+1
		}
		if id := [2]string{heading, key}; keys > counted[id] {
			o.keys, counted[id] = o.keys+keys-counted[id], keys
		}
		o.statements = append(o.statements, s)
	}
	return o
}

// scan takes one statement off source, and gives the line on which it ends
// and the number of keys in it.
func (o *outline) scan(source string, line int) (rest string, last, keys int) {
	for depth := 0; source != ""; {
		token := source[:tokenLength(source)]
		source = source[len(token):]
		switch token[0] {
		case '#':
			o.comments = append(o.comments, Comment{line, token})
			continue
		case '=', '.':
			keys++
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		case '"', '\'':
			token = closeBlock(token)
		default:
			token = strings.ReplaceAll(token, noBreakSpace, " ") // as text copied from a web page has
		}
		o.tidied = append(o.tidied, token...)
		if token == "\n" && depth <= 0 {
			break
		}
		line += strings.Count(token, "\n")
	}
	return source, line, keys
}

// tokenLength measures the string, comment, mark or run of other text that starts source.
func tokenLength(source string) int {
	switch quote := source[0]; {
	case quote == '#':
		return strings.IndexByte(source, '\n') // every line has its end
	case quote != '"' && quote != '\'':
		return max(strings.IndexAny(source, "\n#\"'[]{}=."), 1)
	}
	closing := source[:1]
	if triple := strings.Repeat(closing, 3); strings.HasPrefix(source, triple) {
		closing = triple
	}
	for i := len(closing); i < len(source); i++ {
		switch {
		case source[i] == '\\' && closing[0] == '"' && i+2 < len(source):
			i++
		case len(closing) == 1 && source[i] == '\n':
			return i
		case len(closing) == 1 && source[i] == closing[0]:
			return i + 1
		case strings.HasPrefix(source[i:], closing):
			return len(source) - len(strings.TrimLeft(source[i:], closing[:1])) // a block may end in quotes of its own
		}
	}
	return len(source)
}

// closeBlock keeps the line break before a block's closing quotes out of its text.
func closeBlock(token string) string {
	if len(token) < 6 || token[:3] != token[len(token)-3:] {
		return token
	}
	text, ownLine := strings.CutSuffix(strings.TrimRight(token[:len(token)-3], " \t"), "\n")
	slashes := len(text) - len(strings.TrimRight(text, `\`))
	if continued := token[0] == '"' && slashes%2 == 1; !ownLine || continued {
		return token
	}
	return text + token[:3] + "\n"
}

// place notes the statement under each part of its dotted key, and gives the path of the last.
func (o *outline) place(path, key string, s statement, lists map[string]int) string {
	key += "\n"
	for name := ""; ; {
		token := key[:tokenLength(key)]
		key = key[len(token):]
		if token != "." && token != "=" && token != "\n" && key != "" {
			name += unquote(strings.TrimSpace(token))
			continue
		}
		path, name = keyPath(path, name), ""
		o.note(path, s)
		last := token != "." || strings.Count(path, "\x00") > maxKeyParts
		if last && strings.HasPrefix(s.text, "[[") {
			lists[path]++
		}
		if n := lists[path]; n > 0 {
			path = itemPath(path, n-1)
			o.note(path, s)
		}
		if last {
			return path
		}
	}
}

// maxKeyParts is far deeper than any key of ours.
const maxKeyParts = 16

func (o *outline) note(path string, s statement) {
	if _, known := o.byPath[path]; !known {
		o.byPath[path] = s
	}
}

func unquote(token string) string {
	if text, err := strconv.Unquote(token); err == nil && token[0] == '"' {
		return text
	}
	return strings.Trim(token, "'")
}

// A path names a value among all those of a file. Its end is enough for a long one.
func keyPath(parent, key string) string {
	const longest = 256
	path := parent + "\x00" + key
	return path[max(len(path)-longest, 0):]
}

func itemPath(list string, index int) string { return keyPath(list, "\x00"+strconv.Itoa(index)) }
