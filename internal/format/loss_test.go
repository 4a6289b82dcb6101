package format_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/format/loss"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestLossesOfALevel(t *testing.T) {
	wire := func(l *world.Level) {
		l.Linked, l.Traps = true, []world.Link{{Button: world.Pos{X: 1}, Target: world.Pos{X: 3}}}
	}
	for _, tc := range []struct {
		file, want string
		change     func(*world.Level)
	}{
		{"a.dat", "padded with wall", func(*world.Level) {}},
		{"a.dat", "hint is cut to 254", func(l *world.Level) { l.Hint = strings.Repeat("a", 255) }},
		{"a.dat", "question marks", func(l *world.Level) { l.Title = "→" }},
		{"a.dat", "first 127 entries", func(l *world.Level) { l.Listed, l.Monsters = true, make([]world.Pos, 128) }},
		{"a.dat", "first 25 links", func(l *world.Level) { l.Linked, l.Traps = true, make([]world.Link, 26) }},
		{"a.dat", "first 31 links", func(l *world.Level) { l.Linked, l.Cloners = true, make([]world.Link, 32) }},
		{"a.dat", "one hint", func(l *world.Level) { l.Hints = []string{"a", "b"} }},
		{"a.dat", "four characters", func(l *world.Level) { l.Password = "TOOLONG" }},
		{"a.dat", "Encounters", func(l *world.Level) { l.Encounters = make([]world.Encounter, 1) }},
		{"a.dat", "Solutions", func(l *world.Level) { l.Solutions = []world.Replay{{Rules: world.MS}} }},
		{"a.dat", "comment that opens", func(l *world.Level) { l.Comment = "# Mine" }},
		{"a.c2m", "buried tile is dropped (level 1, at 4,0)", func(*world.Level) {}},
		{"a.c2m", "only this game and Lexy's Labyrinth obey", wire},
		{"a.c2m", "reading order instead of its own, which changes play (level 1, at 1,0)", func(l *world.Level) { l.Linked = true }},
		{"a.c2m", "chips needed", func(l *world.Level) { l.ChipsNeeded = 5 }},
		{"a.c2m", "monster list", func(l *world.Level) { l.Listed, l.Monsters = true, make([]world.Pos, 1) }},
		{"a.c2m", "Passwords", func(l *world.Level) { l.Password = "ABCD" }},
		{"a.c2m", "hint loses some characters", func(l *world.Level) { l.Hints = []string{"[CLUE]"} }},
		{"a.c2m", "Story pages are dropped", func(l *world.Level) { l.Epilogue = []string{"The end."} }},
		{"a.c2m", "with fights", func(l *world.Level) {
			l.Solutions = []world.Replay{{Rules: world.Steam, Inputs: []world.TimedInput{{Input: world.Ordering(world.Orders{})}}}}
		}},
		{"a.zip", "Story pages lose some characters", func(l *world.Level) { l.Prologue = []string{`"Hello"`} }},
		{"a.toml", `The comment "# Mine" is dropped`, func(l *world.Level) { l.OtherComments = []string{"# Mine"} }},
	} {
		l := worldtest.Level(t, "@uUUx", worldtest.Key{'x': "wall chip"})
		tc.change(l)
		if out, err := format.WritePack(tc.file, format.PackOf(l)); err != nil || !strings.Contains(fmt.Sprint(out.Losses), tc.want) {
			t.Errorf("%s: want %q, got %v (%v)", tc.file, tc.want, out.Losses, err)
		}
	}
}

func TestLossesOfAPack(t *testing.T) {
	lone, two := small(t, "AAAA"), small(t, "AAAA", "BBBB")
	lone.Title, lone.Rules, lone.UsePasswords = "P", world.Lynx, true
	two.Title, two.Rules, two.Description = "P", world.Steam, "Two rooms."
	two.Levels[1].Prologue, two.Levels[1].MadeFor = []string{"One <more>.\nReally."}, []world.Ruleset{world.Lynx}
	for _, tc := range []struct {
		file        string
		pack        *world.Pack
		files, want string
	}{
		{"a.toml", lone, "a.toml", `[The pack's title becomes "AAAA" The pack starts under MS, and no longer under Lynx ` +
			`The setting that opens levels one by one, or by password, is dropped]`},
		{"P.dat", two, "P.dat P.ccx P.dac", "[A DAT file has no setting for passwords or a last level: open P.dac to have them " +
			"The pack starts under MS, and no longer under Steam The map is padded with wall to 32 by 32 (levels 1-2)]"},
	} {
		out, err := format.WritePack(tc.file, tc.pack)
		var names []string
		for _, f := range out.Files {
			names = append(names, f.Name)
		}
		if err != nil || strings.Join(names, " ") != tc.files || fmt.Sprint(out.Losses) != tc.want {
			t.Errorf("%s: got %v, losing %v (%v)", tc.file, names, out.Losses, err)
		}
	}
}

// A field that is new to world.Pack must be given its place in loss.Compare.
func TestEveryFieldOfAPackIsCompared(t *testing.T) {
	full := world.Pack{
		Title: "T", Author: "A", Description: "D", Rules: world.Lynx, Ability: world.Ability{"a": "b"},
		UsePasswords: true, LastLevel: 1, Scripts: make([]world.ScriptFile, 1), Levels: small(t, "A", "B").Levels,
	}
	for i := range reflect.TypeOf(full).NumField() {
		name, less := reflect.TypeOf(full).Field(i).Name, full
		if name == "Levels" || name == "Warnings" || name == "Progression" || name == "Lone" {
			continue
		}
		reflect.ValueOf(&less).Elem().Field(i).SetZero()
		var losses loss.List
		if losses.Compare(&full, &less); len(losses) != 1 {
			t.Errorf("losing %s gives %v", name, losses)
		}
	}
}
