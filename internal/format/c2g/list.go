// Package c2g runs the scripts that make packs of C2M levels (C2G 8 to 12), and
// writes plain ones.
package c2g

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/world"
)

// Files gives a script the files of its pack. Every path is a valid fs path,
// from the top of the pack.
type Files interface {
	// Script gives the decoded text of a script.
	Script(path string) (string, error)
	// Level gives a new copy of a level, with a Problem if it cannot be read.
	// An error is for the whole pack.
	Level(path string, number int) (*world.Level, error)
	// Label names a file in an error.
	Label(path string) string
}

// A lister finds a pack's levels (C2G 11.6).
type lister struct {
	files       Files
	pack        *world.Pack
	progression *scripted
	entered     []state // at the first line of each script, in order of loading
	bytes       int     // of scripts
	work        int
}

// List fills in the title, levels and progression of a pack from its starting script.
// Afterwards the pack needs the files no more.
func List(pack *world.Pack, files Files, start string) error { return list(pack, files, start, false) }

// list gives a Progression to a pack that needs one, or else only if it is to have one always.
func list(pack *world.Pack, files Files, start string, always bool) error {
	l := &lister{files: files, pack: pack, progression: newScripted()}
	m := &machine{state: state{folder: path.Dir(start)}}
	m.vars[varLevel] = 1
	m.load = func(path string) (*script, error) { return l.load(path, m.state) }
	var err error
	if m.script, err = m.load(start); err != nil {
		return err
	}
	if err := l.skipThrough(m); err != nil {
		return err
	}
	if !always && !slices.ContainsFunc(l.entered, func(s state) bool { return s.script.needsProgression() }) {
		return nil
	}
	pack.Progression = l.progression
	for i := 0; i < len(l.entered); i++ { //nolint:intrange // The list grows as scripts are found.
		if err := l.addUnseen(l.entered[i]); err != nil {
			return err
		}
	}
	l.keepScripts()
	return nil
}

// keepScripts leaves in the pack what it takes to write its logic again.
func (l *lister) keepScripts() {
	for _, s := range l.entered {
		l.pack.Scripts = append(l.pack.Scripts, world.ScriptFile{Path: s.script.path, Text: s.script.text})
	}
	for level, s := range l.progression.listed {
		if fs.ValidPath(s.level) {
			level.ScriptPath = s.level
		}
	}
}

func (l *lister) load(name string, from state) (*script, error) {
	if s, ok := l.progression.scripts[name]; ok {
		return s, nil
	}
	if !fs.ValidPath(name) {
		return nil, outside(name)
	}
	text, err := l.files.Script(name)
	if err != nil {
		return nil, err
	}
	l.bytes += len(text)
	if err := limit.Check(l.bytes, limit.TextBytes, "bytes in a pack's scripts"); err != nil {
		return nil, err
	}
	if title, ok := Title(text); ok && len(l.entered) == 0 {
		l.pack.Title = title
	}
	from.script, from.line = parse(name, text), 0
	l.progression.scripts[name], l.entered = from.script, append(l.entered, from)
	return from.script, nil
}

func outside(name string) error {
	return fault.Errorf(fault.Missing, "the path %.200s leaves the pack", strings.TrimPrefix(name, "/"))
}

// placed puts err at the line that s has reached.
func (l *lister) placed(s state, level int, err error) error {
	e := &fault.Error{File: l.files.Label(s.script.path), Level: level, Line: s.line + 1, Err: err}
	if cause, ok := errors.AsType[*fault.Error](err); ok {
		e.Kind = cause.Kind
	}
	return e
}

// skipThrough runs the script, skipping every level, until it ends or repeats itself.
func (l *lister) skipThrough(m *machine) error {
	for {
		pages, reached, err := m.run()
		if err != nil {
			if err = l.placed(m.state, 0, err); !errors.Is(err, fault.Missing) || len(l.pack.Levels) == 0 {
				return err
			}
			l.pack.Warnings = append(l.pack.Warnings, err)
		}
		if n := len(l.pack.Levels); !reached && n > 0 {
			l.pack.Levels[n-1].Epilogue = pages
		}
		if !reached || l.progression.byLine[m.place()] != nil {
			return nil
		}
		if err := l.add(m.state, pages); err != nil {
			return err
		}
		m.finish(world.Status{})
	}
}

// add lists the level at which s has stopped.
func (l *lister) add(s state, pages []string) (err error) {
	if err := limit.Check(len(l.pack.Levels)+1, limit.Levels, "levels in a pack"); err != nil {
		return err
	}
	number := int(s.vars[varLevel])
	var level *world.Level
	if !fs.ValidPath(s.level) {
		level = absent(s, l.placed(s, number, outside(s.level)))
	} else if level, err = l.files.Level(s.level, number); err != nil {
		return err
	}
	level.Prologue, level.Tune = pages, s.tune
	level.Options.CC1Boots = level.Options.CC1Boots || s.cc1Boots
	l.pack.Levels = append(l.pack.Levels, level)
	l.progression.add(level, s)
	return nil
}

// absent stands in for the level at which s has stopped.
func absent(s state, problem error) *world.Level {
	title := strings.TrimSuffix(path.Base(s.level), path.Ext(s.level))
	return &world.Level{Number: int(s.vars[varLevel]), Title: title, Problem: problem}
}

// addUnseen lists the levels, and loads the scripts, that only winning would reach.
func (l *lister) addUnseen(s state) error {
	for ; s.line < len(s.script.lines); s.line++ {
		tokens := s.script.lines[s.line]
		for i, t := range tokens {
			arg, ok := argument(tokens, i, quoted)
			if !ok || t.kind != directive {
				continue
			}
			if err := l.suppose(&s, t.text, arg); err != nil {
				return err
			}
		}
	}
	return nil
}

// suppose takes a directive as if it were run.
func (l *lister) suppose(s *state, directive, arg string) error {
	l.work += len(s.folder) // a folder that grows would make every path dearer
	if err := limit.Check(l.work, limit.ScriptWork, "steps of work in a script"); err != nil {
		return err
	}
	switch name := resolve(s.folder, arg); directive {
	case "chdir":
		s.folder = name
	case "music":
		s.tune = arg
	case "chain":
		if _, err := l.load(name, *s); errors.Is(err, fault.TooBig) {
			return err
		}
	case "map":
		if s.level = name; l.progression.byLine[s.place()] == nil && l.progression.byPath[name] == nil {
			s.vars[varLevel] = l.progression.highest + 1
			return l.add(*s, nil)
		}
	}
	return nil
}

// needsProgression reports whether the list could be wrong for the script: it
// branches, changes how levels start, or looks at results.
func (s *script) needsProgression() bool {
	for _, tokens := range s.lines {
		for i, t := range tokens {
			branches := t.kind == directive && (t.text == "do" || t.text == "goto" || t.text == "chain")
			if branches || t.kind == random || t.kind == variable && t.value != varLevel && !isCleared(tokens, i) {
				return true
			}
		}
	}
	return false
}

// isCleared reports whether the i'th token is the variable of a line such as
// "0 flags =", with which most scripts start.
func isCleared(tokens []token, i int) bool {
	return i == 1 && len(tokens) >= 3 && tokens[0] == token{kind: number} &&
		tokens[1].value != varLine && tokens[2] == token{kind: operator, text: "="}
}
