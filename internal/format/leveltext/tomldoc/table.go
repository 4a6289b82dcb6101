package tomldoc

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"marchingorder/internal/format/fault"
)

// A Table is a set of keys and their values. Reading from one never fails on the
// spot: a fault gives a zero value, and Err reports the first. A nil Table is empty.
type Table struct {
	doc    *document
	name   string
	line   int
	values []*Value // in the file's order
	byKey  map[string]*Value
	known  []string // the keys that have been asked for
}

// fold makes "Made_For" the same key as "made-for". A lone character keeps its
// case, since those of a legend differ by it.
func fold(key string) string {
	if utf8.RuneCountInString(key) == 1 {
		return key
	}
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || r == ' ' {
			return -1
		}
		return r
	}, strings.ToLower(key))
}

func (t *Table) add(v *Value) {
	if earlier := t.byKey[fold(v.key)]; earlier != nil {
		t.doc.fail(fault.Malformedf("%.40q is already given on line %d", v.key, earlier.First).AtLine(v.First))
	}
	t.byKey[fold(v.key)] = v
	t.values = append(t.values, v)
}

// Get gives the value of a key, or nil, and makes the key a known one.
func (t *Table) Get(key string) *Value {
	if t == nil {
		return nil
	}
	t.known = append(t.known, key)
	v := t.byKey[fold(key)]
	if v != nil {
		v.read = true
	}
	return v
}

// Require is Get for a key whose absence is a fault.
func (t *Table) Require(key string) *Value {
	v := t.Get(key)
	if v != nil || t == nil || t.Failed() {
		return v
	}
	err := fault.Malformedf("there is no %q", key).AtLine(t.line)
	if t.name != "" {
		err = fault.Malformedf("this %s has no %q", t.name, key).AtLine(t.line)
	}
	// A misspelt or misplaced key says more than a missing one.
	for _, other := range t.doc.tables {
		for _, v := range other.values {
			if other == t && !v.read && closest(v.key, []string{key}) != "" {
				err = unknownKey(v, key)
			} else if t.name == "" && fold(v.key) == fold(key) {
				err = misplacedKey(v, other)
			}
		}
	}
	t.doc.fail(err)
	return nil
}

// All gives the values of a table whose keys are the author's to choose.
func (t *Table) All() []*Value {
	if t == nil {
		return nil
	}
	for _, v := range t.values {
		v.read = true
	}
	return t.values
}

// Comments gives all those of the file, in order.
func (t *Table) Comments() []Comment { return t.doc.comments }

// FirstLine gives the line of the file's first key or heading.
func (t *Table) FirstLine() int {
	if len(t.doc.statements) == 0 {
		return math.MaxInt
	}
	return t.doc.statements[0].First
}

// Failed reports whether a fault has been found anywhere in the file.
func (t *Table) Failed() bool { return t.doc.err != nil }

// Err gives the first fault in the file, or else the first key that nobody asked
// for. Call it on the root, when all has been read.
func (t *Table) Err() error {
	if t.doc.err != nil {
		return t.doc.err
	}
	for _, table := range t.doc.tables {
		for _, v := range table.values {
			switch {
			case v.read:
			case slices.ContainsFunc(t.known, func(key string) bool { return fold(key) == fold(v.key) }):
				return misplacedKey(v, table)
			default:
				return unknownKey(v, closest(v.key, table.known))
			}
		}
	}
	return nil
}

func unknownKey(v *Value, meant string) *fault.Error {
	if meant == "" {
		return fault.Malformedf("unknown key %.40q", v.key).AtLine(v.First)
	}
	return fault.Malformedf("unknown key %.40q: did you mean %q?", v.key, meant).AtLine(v.First)
}

func misplacedKey(v *Value, in *Table) *fault.Error {
	return fault.Malformedf("%.40q has become part of [%s]: move it above the first heading in brackets", v.key, in.name).AtLine(v.First)
}

// Suggest gives a question that offers the choice nearest to a mistyped word, to
// go at the end of a message, or nothing if none is near.
func Suggest(word string, choices []string) string {
	if meant := closest(word, choices); meant != "" {
		return `: did you mean "` + meant + `"?`
	}
	return ""
}

func closest(word string, choices []string) string {
	word = fold(word)
	best, least := "", min(len(word)/3, 3)+2
	for _, choice := range choices {
		if len(word) >= len(choice)+least {
			continue
		}
		if d := editDistance(word, fold(choice)); d < least && d < len(word) {
			best, least = choice, d
		}
	}
	return best
}

// editDistance is Levenshtein's, over bytes.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
