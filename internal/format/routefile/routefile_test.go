package routefile_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/format/routefile"
	"marchingorder/internal/world"
)

func TestNotation(t *testing.T) {
	for _, tc := range []struct {
		rules                world.Ruleset
		pasted, filed, shown string
	}{
		{world.MS, "RR u\nd-", "r-r-ud-", "RRuD"},
		{world.MS, "e\u0301-ÿ¯", "é-ÿ¯", "é-ÿ¯"},
		{world.Lynx, "R⇗r--↖\uFE0F", "r---↗---r--↖", "R⇗r--↖"},
		{world.Steam, "cpr s- ↘", "pcrs-↘", "pcrs-↘"},
	} {
		moves, err := routefile.ParseMoves(tc.pasted, tc.rules)
		if filed, shown := routefile.FormatMoves(moves), routefile.ShowMoves(moves, tc.rules); err != nil || filed != tc.filed || shown != tc.shown {
			t.Errorf("%q: got %q and %q (%v)", tc.pasted, filed, shown, err)
		}
	}
}

func TestClicksCountFromTheView(t *testing.T) {
	moves, _ := routefile.ParseMoves("õ", world.MS) // one column and one row in
	for player, want := range map[world.Pos]world.Pos{{X: 2, Y: 10}: {X: 1, Y: 7}, {X: 31, Y: 28}: {X: 24, Y: 24}} {
		in := moves[0].Input(player)
		if back, seen := routefile.ClickOn(want, player); int(in.X) != want.X || int(in.Y) != want.Y || !seen || back != moves[0] {
			t.Errorf("from %v: got %+v, and back %+v", player, in, back)
		}
	}
}

const (
	superCC = `{"Moves":"r---↗","Rule":"LYNX","Encode":"UTF-8","Initial Slide":"LEFT","Seed":"77","Step":"ODD1"}` + "\n"
	notCC   = `{"Moves":"pr-","Rule":"STEAM","Encode":"UTF-8","Initial Slide":"RIGHT","Blobmod":85,` +
		`"For":{"LevelName":"A & B","LevelNumber":3},"ExportApp":"Marching Order"}` + "\n"
)

func TestFilesReadAndWriteBack(t *testing.T) {
	for text, want := range map[string]world.Setup{
		superCC: {Seed: 77, Stepping: 5, RandomForce: world.West},
		notCC:   {BlobModifier: 85, RandomForce: world.East},
	} {
		r, err := routefile.Read([]byte(text))
		if err != nil || r.Setup != want || string(routefile.Write(r)) != text || !routefile.Sniff(text) {
			t.Fatalf("%s: got %+v (%v)", text, r, err)
		}
		loose := "\uFEFF" + strings.NewReplacer(`"77"`, "77", `"RIGHT"`, "1", "LYNX", "lynx", ",", ",\r\n").Replace(text)
		if again, err := routefile.Read([]byte(loose)); err != nil || !reflect.DeepEqual(again, r) {
			t.Errorf("%s: got %+v (%v)", loose, again, err)
		}
	}
}

func TestMistakesNameTheirPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"{\n\"Moves\" \"r\"}":            "line 2, column 9: it is not JSON",
		`{"Moves":5}`:                    `line 1, column 10: "Moves" cannot hold the number`,
		`[]`:                             "line 1: a route is a JSON object",
		`{}`:                             `there is no "Moves"`,
		`{"Moves":"r-x"}`:                `character 3 of the moves, 'x', is not a move under MS`,
		`{"Moves":"é","Rule":"LYNX"}`:    `character 1 of the moves, 'é', is not a move under Lynx`,
		`{"Moves":"rp","Rule":"STEAM"}`:  "the moves end in an action",
		`{"Moves":"","Step":"SOMETIME"}`: `Step: "SOMETIME" is not one of EVEN, EVEN1`,
		`{"Moves":"","Blobmod":256}`:     `Blobmod: "256" is not a whole number from 0 to 255`,
		"{\"Moves\":\"\xE9\"}":           "line 1: this is not UTF-8",
		`{"Moves":"` + strings.Repeat("R", 1<<20) + `"}`: "past the limit of 1048576 moves in a route",
	} {
		if _, err := routefile.Read([]byte(text)); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%.40s: got %v, want %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(superCC))
	f.Add([]byte(notCC))
	f.Add([]byte(`{"Moves":"Ré-"}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := routefile.Read(data)
		if err != nil {
			return
		}
		again, err := routefile.Read(routefile.Write(r))
		if err != nil || again.Rules != r.Rules || !slices.Equal(again.Moves, r.Moves) {
			t.Errorf("%+v reads back as %+v (%v)", r, again, err)
		}
	})
}

func FuzzParseMoves(f *testing.F) {
	f.Add("RRu-é", uint8(0))
	f.Add("pr↗s-", uint8(2))
	f.Fuzz(func(t *testing.T, text string, n uint8) {
		rules := world.MainRulesets()[n%3]
		moves, err := routefile.ParseMoves(text, rules)
		if again, errAgain := routefile.ParseMoves(routefile.ShowMoves(moves, rules), rules); err == nil && (errAgain != nil || !slices.Equal(again, moves)) {
			t.Errorf("%q is shown as other moves (%v)", text, errAgain)
		}
	})
}
