package c2g

import (
	"path"
	"strings"

	"marchingorder/internal/format/limit"
)

// A state is all that a script remembers. At a level, line is that of its map.
type state struct {
	script   *script
	line     int
	folder   string // the current one, from the top of the pack
	level    string // the path that the last map named
	tune     string // that the last music named, which a bookmark does not keep
	cc1Boots bool
	seed     int32
	vars     [numVariables]int32
}

// A machine runs scripts (C2G 10).
type machine struct {
	state
	load func(path string) (*script, error)

	next  int // the line to run after this one
	stack []token
	pages []string
	work  int // tokens and characters so far
	shown int // bytes of pages so far
}

// An ending says how a line ended.
type ending uint8

const (
	goOn ending = iota
	lineDone
	atLevel
)

// run runs lines until one names a level, or there are none left. It gives the
// pages shown on the way.
func (m *machine) run() (pages []string, reached bool, err error) {
	m.pages = nil
	for lines := 1; m.line >= 0 && m.line < len(m.script.lines); lines++ {
		end, err := m.runLine()
		if err == nil {
			err = m.checkLimits(lines)
		}
		if err != nil || end == atLevel {
			return m.pages, err == nil, err
		}
		m.line = m.next
	}
	return m.pages, false, nil
}

func (m *machine) checkLimits(lines int) error {
	if err := limit.Check(lines, limit.ScriptLines, "lines without reaching a level: the script never ends"); err != nil {
		return err
	}
	if err := limit.Check(m.work, limit.ScriptWork, "steps of work: the script never ends"); err != nil {
		return err
	}
	return limit.Check(m.shown, limit.TextBytes, "bytes of pages: the script never ends")
}

func (m *machine) runLine() (ending, error) {
	tokens := m.script.lines[m.line]
	m.next, m.stack = m.line+1, m.stack[:0]
	m.work += 1 + len(tokens)
	for i := 0; i < len(tokens); i++ {
		switch t := tokens[i]; t.kind {
		case operator:
			m.operate(t.text)
		case directive:
			kind, takesOne := argumentKind(t.text)
			arg, given := argument(tokens, i, kind)
			if takesOne && !given {
				continue
			}
			if takesOne {
				i++
				m.work += len(arg) + len(m.folder)
			}
			if end, err := m.direct(t.text, arg); end != goOn {
				return end, err
			}
		default:
			m.stack = append(m.stack, t)
		}
	}
	return lineDone, nil
}

func argumentKind(directive string) (kind tokenKind, takesOne bool) {
	if directive == "goto" {
		return label, true
	}
	return quoted, directive != "script" && directive != "do" && directive != "edit"
}

// direct carries out a directive (C2G 10.3).
func (m *machine) direct(directive, arg string) (ending, error) {
	switch directive {
	case "game":
		m.cc1Boots = arg == "Chips Challenge" // the first game's Steam release (C2G 11.3)
	case "music":
		m.tune = arg
	case "map":
		m.level = resolve(m.folder, arg)
		return atLevel, nil
	case "script":
		m.showPage()
		return lineDone, nil
	case "do":
		if len(m.stack) == 0 || m.valueOf(m.pop()) == 0 {
			return lineDone, nil
		}
	case "goto":
		if line, ok := m.script.labels[arg]; ok {
			m.next = line + 1
		}
		return lineDone, nil
	case "chdir":
		m.folder = resolve(m.folder, arg)
	case "chain":
		next, err := m.load(resolve(m.folder, arg))
		if err == nil {
			m.script, m.next = next, 0
		}
		return lineDone, err
	case "edit":
		return lineDone, nil
	}
	return goOn, nil
}

// resolve joins a path written for Windows to a folder (C2G 12.3). The result
// is a valid fs path only if it stays in the pack.
func resolve(folder, name string) string {
	name = strings.ReplaceAll(name, `\`, "/")
	if namesDrive := len(name) >= 2 && name[1] == ':'; namesDrive {
		return path.Clean("/" + name)
	}
	return path.Join(folder, name)
}

func (m *machine) pop() token {
	t := m.stack[len(m.stack)-1]
	m.stack = m.stack[:len(m.stack)-1]
	return t
}

func (m *machine) valueOf(t token) int32 {
	switch {
	case t.kind == random:
		m.seed = m.seed*1664525 + 1013904223
		return int32(uint32(m.seed) ^ uint32(m.seed)>>16) // the generator's low bits alone repeat too soon
	case t.kind == variable && t.value == varLine:
		return int32(m.line)
	case t.kind == variable:
		return m.vars[t.value]
	}
	return t.value
}

// operate applies an operator to the top of the stack (C2G 10.2).
func (m *machine) operate(op string) {
	if len(m.stack) < 2 {
		return
	}
	b := m.pop()
	a := m.valueOf(m.pop())
	switch {
	case op != "=":
		a = calculate(a, op, m.valueOf(b))
	case b.kind != variable, b.value == varScore:
	case b.value == varLine:
		m.next = int(a + 1)
	default:
		m.vars[b.value] = a
	}
	m.stack = append(m.stack, token{kind: number, value: a})
}

func calculate(a int32, op string, b int32) int32 {
	switch {
	case op == "+":
		return a + b
	case op == "-":
		return a - b
	case op == "*":
		return a * b
	case op == "/" && b != 0:
		return a / b
	case op == "%" && b != 0:
		return a % b
	case op == "&":
		return a & b
	case op == "|":
		return a | b
	case op == "^":
		return a ^ b
	case holds(a, op, b):
		return 1
	}
	return 0
}

func holds(a int32, op string, b int32) bool {
	switch op {
	case "==":
		return a == b
	case "!=":
		return a != b
	case "<":
		return a < b
	case "<=":
		return a <= b
	case ">":
		return a > b
	case ">=":
		return a >= b
	case "&&":
		return a != 0 && b != 0
	case "||":
		return a != 0 || b != 0
	}
	return false
}
