package format_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/edit"
	"marchingorder/internal/format"
	"marchingorder/internal/world"
)

func branching(t *testing.T) *world.Pack {
	t.Helper()
	pack, err := format.OpenPack(files{
		"P/Main.c2g":   "game \"G\"\nmusic \"+Song\"\nmap \"l\\a.c2m\"\nexit 2 == do chain \"Secret.c2g\"\n3 speed =\ncontinue silent + flags =\nmap \"l\\b.c2m\"\n",
		"P/Secret.c2g": "replay flags =\nmap \"l\\s.c2m\"\n",
		"P/l/a.c2m":    encoded(t, "x.c2m", "A"), "P/l/b.c2m": encoded(t, "x.c2m", "B"), "P/l/s.c2m": encoded(t, "x.c2m", "S"),
	}.fs(), ".")
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// ways tells where each exit of a pack's first level leads.
func ways(t *testing.T, pack *world.Pack) string {
	t.Helper()
	if pack.Progression == nil {
		return "no script"
	}
	first := pack.Progression.At(pack.Levels[0])
	text := first.Level.Tune
	for exit := 1; exit <= 2; exit++ {
		next, err := pack.Progression.Next(first.Bookmark, world.Status{Outcome: world.Won, ExitNumber: exit})
		if err != nil || next.Level.Problem == nil && !slices.Contains(pack.Levels, next.Level) {
			t.Fatalf("exit %d leads out of the pack (%v)", exit, err)
		}
		text += fmt.Sprintf(" %s%+v", next.Level.Title, next.Manner)
	}
	return text
}

func TestABranchingPackSurvivesConvertingAndEditing(t *testing.T) {
	const want = "+Song B{Speed:3 Continue:true Replay:false Silent:true} S{Speed:0 Continue:false Replay:true Silent:false}"
	pack := branching(t)
	for _, name := range []string{"a.toml.zip", "b.zip", "c.c2g", "d", "e.zip"} {
		doc := edit.New(pack)
		doc.Edit("Time", func(l *world.Level) { l.Seconds++ })
		out, err := format.WritePack(name, doc.Pack())
		if err != nil || len(out.Losses) > 0 {
			t.Fatalf("%s loses %v (%v)", name, out.Losses, err)
		}
		file, _ := out.OneFile()
		if pack, err = format.ReadPack(name, file.Data); err != nil || len(pack.Warnings) > 0 || ways(t, pack) != want {
			t.Fatalf("%s: got %s, %s", name, outcome(pack, err), ways(t, pack))
		}
	}
}

func TestAScriptThatNoLongerFitsItsLevels(t *testing.T) {
	doc := edit.New(branching(t))
	doc.AddLevel()
	if out, err := format.WritePack("a.zip", doc.Pack()); err != nil || !strings.Contains(fmt.Sprint(out.Losses), "script's logic is dropped") {
		t.Errorf("a zip loses %v (%v)", out.Losses, err)
	}
	text, _ := rewrite(t, "a.toml.zip", doc.Pack())
	if !strings.Contains(summary(text), "level 2: no script names it") || !strings.HasPrefix(ways(t, text), "+Song B") {
		t.Errorf("got %s, %s", summary(text), ways(t, text))
	}
}
