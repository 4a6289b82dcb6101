package world_test

import (
	"fmt"
	"strings"
	"testing"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestEveryCodeSurvivesTileAndText(t *testing.T) {
	for code := range world.NumCodes {
		tile, err := world.ParseTile(code.Tile().String())
		if back, ok := tile.Code(); err != nil || !ok || back != code {
			t.Errorf("code %02X is %v, which reads back as %02X (%v)", code, code.Tile(), back, err)
		}
	}
}

func TestTileText(t *testing.T) {
	for text, want := range map[string]string{
		"BALL:east":           "ball:E",
		"floor:-":             "floor",
		"floor:we:E":          "floor:EW:E",
		"frame-block:N:SN":    "frame-block:N:NS",
		"railroad:WE+NE:EW:S": "railroad:NE+EW:EW:S",
		"railroad:-:-:N":      "railroad",
		"ball":                `"ball": say which way it faces, as in ball:E`,
		"wall:N":              `"wall:N" has more details than wall takes`,
		"ice-corner:NS":       `"ice-corner:NS": name two adjoining sides, such as NW`,
		"gate-counter:10":     `"gate-counter:10": a counter shows 0 to 9`,
		"picture:1":           `"picture:1": code 1 is wall, not a picture`,
		"lava":                `there is no tile called "lava"`,
	} {
		tile, err := world.ParseTile(text)
		got := tile.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestGeneratorsCheckValues(t *testing.T) {
	main, shift := world.NewRandom(1<<31+1), world.ShiftRandom{}
	if got := fmt.Sprint(main.Draw(), main.Draw(), main.Draw()); got != "1103527590 377401575 662824084" {
		t.Errorf("MS 14.5: got %s", got)
	}
	for i, want := range []uint8{1, 3, 7, 15, 31, 63, 127, 255, 127, 63, 31, 15, 7, 3, 0, 2, 5, 11} {
		if got := shift.Draw(); got != want {
			t.Errorf("Lynx 14.2: draw %d is %d, want %d", i, got, want)
		}
	}
}

func TestSteamFormOfAClassicCell(t *testing.T) {
	for stack, want := range map[string]string{
		"ball:E water":                "ball:E water",
		"block":                       "block:N",
		"key-red thin-wall:N":         "thin-wall:N key-red; the lower tile acts from the start",
		"thin-wall:N thin-wall:W":     "thin-wall:NW; the lower tile acts from the start",
		"floor fire":                  "floor; a buried tile is dropped",
		"key-red bug:N":               "key-red; a buried tile is dropped",
		"picture:56 block:W":          "ice-block:W clone-machine",
		"picture:32":                  "invisible-wall; an unused tile becomes an invisible wall",
		"swimmer:N":                   "wall; a picture tile becomes a wall",
		"player:N gravel":             "gravel; only the last player is kept",
		"picture:112":                 "uses the undefined tile code 70 at 0,0, which Steam lacks",
		"fireball:S clone-machine:NS": "fireball:S clone-machine:NS",
	} {
		var got string
		if s, err := worldtest.Level(t, "a@", worldtest.Key{'a': stack}).Steam(); err != nil {
			got = err.Error()
		} else {
			got = s.Cells[0].Cell().String()
			for _, w := range s.Warnings {
				got += "; " + w.Text
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", stack, got, want)
		}
	}
}

func TestSteamFormKeepsChipsAndUsableLinks(t *testing.T) {
	level := worldtest.Level(t, "@$$uuUU", nil)
	level.ChipsNeeded, level.Linked = 1, true
	at := func(x int) world.Pos { return world.Pos{X: x} }
	level.Traps = []world.Link{
		{Button: at(3), Target: at(0)}, {Button: at(3), Target: at(6)},
		{Button: at(3), Target: at(5)}, {Button: at(4), Target: at(40)},
	}
	s, err := level.Steam()
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(s.Cells[1].Cell(), s.Cells[2].Cell(), s.Traps, len(s.Warnings)); got != "chip extra-chip [{3,0 6,0}] 3" {
		t.Errorf("got %s", got)
	}
}

func TestClassicFormSaysWhatOnlySteamHas(t *testing.T) {
	for stack, want := range map[string]string{
		"block:E gravel": "",
		"floor:NS":       "uses wires at 1,0",
		"ghost:N":        "uses ghost at 1,0",
		"thin-wall:NS":   "uses thin-wall:NS at 1,0",
		"key-red water":  `uses the stack "key-red water" at 1,0`,
		"player:N":       "uses a second player at 1,0",
	} {
		level := worldtest.Level(t, "@a", worldtest.Key{'a': stack})
		level.Dialect = world.SequelDialect
		if _, err := level.Classic(); (err == nil) != (want == "") || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", stack, err, want)
		}
	}
}

func TestReadingOrderWiringWrapsRound(t *testing.T) {
	traps, cloners := worldtest.Level(t, "uUu cUu", nil).Wiring()
	if got := fmt.Sprint(traps, cloners); got != "[{0,0 1,0} {2,0 1,1} {2,1 1,0}] []" {
		t.Errorf("got %s", got)
	}
}

func TestDigestFollowsPlayAndNothingElse(t *testing.T) {
	level := worldtest.Level(t, "@$1 uUX", nil)
	level.Encounters = []world.Encounter{{Triggers: []world.Pos{{X: 1}}, Waves: []world.Wave{{BeforeRound: 1, Troops: []world.Troop{{}}}}}}
	// Saves are keyed by it, so it may never change.
	const released = "144bdd986aa96a153a9db443"
	if got := level.Digest(); got != released {
		t.Fatalf("got %s, want %s", got, released)
	}
	for name, tc := range map[string]struct {
		change func(*world.Level)
		same   bool
	}{
		"title":        {func(l *world.Level) { l.Title, l.Number, l.Hint = "New", 9, "Hello" }, true},
		"spelled out":  {func(l *world.Level) { l.ChipsNeeded, l.Monsters, l.Listed = 1, l.MonsterOrder(), true }, true},
		"a cell":       {func(l *world.Level) { l.Cells[2][0].Dir = world.East }, false},
		"time":         {func(l *world.Level) { l.Seconds = 5 }, false},
		"monster list": {func(l *world.Level) { l.Listed = true }, false},
		"wiring":       {func(l *world.Level) { l.Linked = true }, false},
		"script":       {func(l *world.Level) { l.Ability = world.Ability{"PlaceMonsterClose": ""} }, false},
		"a foe":        {func(l *world.Level) { l.Encounters[0].Waves[0].Troops[0].Foe = world.FoeBear }, false},
	} {
		changed := level.Clone()
		if tc.change(changed); (changed.Digest() == released) != tc.same || level.Digest() != released {
			t.Errorf("%s: the digest should stay the same: %v", name, tc.same)
		}
	}
}
