package c2g

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// Bind gives a pack that has kept its Scripts, in another format or through edits,
// its Progression. It gives the levels that they list, in their order, with nil for
// any that the pack no longer has.
func Bind(pack *world.Pack) (progression world.Progression, listed []*world.Level, err error) {
	var standIns world.Pack
	if err := list(&standIns, keptFiles(pack.Scripts), pack.Scripts[0].Path, true); err != nil {
		return nil, nil, err
	}
	byPath := map[string][]*world.Level{}
	for _, l := range pack.Levels {
		byPath[l.ScriptPath] = append(byPath[l.ScriptPath], l)
	}
	own := map[*world.Level]*world.Level{}
	for _, standIn := range standIns.Levels {
		var level *world.Level
		if same := byPath[standIn.ScriptPath]; len(same) > 0 && standIn.ScriptPath != "" {
			level, byPath[standIn.ScriptPath] = same[0], same[1:]
			own[standIn] = level
		} else if standIn.Problem == nil {
			standIn.Problem = fault.In(standIn.ScriptPath, fault.Errorf(fault.Missing, "the pack no longer has this level"))
		}
		listed = append(listed, level)
	}
	if p, ok := standIns.Progression.(*scripted); ok {
		p.replace(own)
	}
	return standIns.Progression, listed, nil
}

// replace puts other levels in the place of those that were listed.
func (r *scripted) replace(by map[*world.Level]*world.Level) {
	for at, old := range r.byLine {
		if level := by[old]; level != nil {
			r.byLine[at], r.listed[level] = level, r.listed[old]
		}
	}
	for name, old := range r.byPath {
		if level := by[old]; level != nil {
			r.byPath[name] = level
		}
	}
}

// keptFiles is the Files of a pack's own Scripts. Its levels are only stand-ins.
type keptFiles []world.ScriptFile

func (keptFiles) Label(path string) string { return path }

func (k keptFiles) Script(path string) (string, error) {
	if i := slices.IndexFunc(k, func(f world.ScriptFile) bool { return f.Path == path }); i >= 0 {
		return k[i].Text, nil
	}
	return "", fault.In(path, fault.Errorf(fault.Missing, "the pack has no such script"))
}

func (keptFiles) Level(_ string, number int) (*world.Level, error) {
	return &world.Level{Number: number}, nil
}

// Encode gives a script's text as a file. One that Windows-1252 cannot hold is marked as UTF-8.
func Encode(text string) []byte {
	text = strings.ReplaceAll(text, "\n", "\r\n")
	if data, exact := textenc.ToWindows1252(text); exact {
		return data
	}
	return []byte("\uFEFF" + text)
}

// Starter makes a script that gives a pack a title, and hands over to another script.
func Starter(title, script string) []byte {
	folder := strings.ReplaceAll(path.Dir(script), "/", `\`)
	return Encode(fmt.Sprintf("game %s\nchdir %s\nchain %s\n", quote(textenc.Line(title)), quote(folder), quote(path.Base(script))))
}

// quote does without escapes, as a script must.
func quote(s string) string { return `"` + strings.ReplaceAll(s, `"`, "'") + `"` }
