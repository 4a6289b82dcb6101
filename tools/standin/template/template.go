// Package template stands in for text/template, in which Ebitengine's shaders
// are written. That package calls methods by name, and so makes the linker keep
// every exported method of every type. This one knows only the actions
// "if eq .A .B", "else if eq .A .B", "else" and "end".
package template

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
)

// A Template is text with actions between double braces.
type Template struct{ text string }

// New makes an empty template.
func New(string) *Template { return &Template{} }

// Parse sets the text. What is wrong with it is found by Execute.
func (t *Template) Parse(text string) (*Template, error) {
	t.text = text
	return t, nil
}

// Must gives t, since Parse never fails.
func Must(t *Template, _ error) *Template { return t }

// A choice is an "if" that has yet to meet its "end".
type choice struct {
	inside bool // the present branch is the chosen one
	chosen bool // it is, or an earlier one was
}

// Execute writes the branches that the fields of a struct choose.
func (t *Template) Execute(w io.Writer, data any) error {
	var open []choice
	for rest, more := t.text, true; more; {
		var text, action string
		text, rest, more = strings.Cut(rest, "{{")
		if !slices.ContainsFunc(open, func(c choice) bool { return !c.inside }) {
			if _, err := io.WriteString(w, text); err != nil {
				return err
			}
		}
		if action, rest, _ = strings.Cut(rest, "}}"); more {
			var known bool
			if open, known = act(open, action, reflect.ValueOf(data)); !known {
				return fmt.Errorf("the stand-in for text/template cannot do {{%s}}", action)
			}
		}
	}
	return nil
}

func act(open []choice, action string, data reflect.Value) (_ []choice, known bool) {
	test, continues := strings.CutPrefix(action, "else")
	if !continues && action != "end" {
		open = append(open, choice{})
	}
	last := len(open) - 1
	if last < 0 {
		return nil, false
	}
	if action == "end" {
		return open[:last], true
	}
	holds := action == "else"
	if !holds {
		if holds, known = equal(strings.Fields(test), data); !known {
			return nil, false
		}
	}
	open[last] = choice{inside: holds && !open[last].chosen, chosen: holds || open[last].chosen}
	return open, true
}

func equal(words []string, data reflect.Value) (holds, known bool) {
	if len(words) != 4 || words[0] != "if" || words[1] != "eq" {
		return false, false
	}
	a, b := data.FieldByName(strings.TrimPrefix(words[2], ".")), data.FieldByName(strings.TrimPrefix(words[3], "."))
	return a.Equal(b), a.IsValid() && b.IsValid()
}
