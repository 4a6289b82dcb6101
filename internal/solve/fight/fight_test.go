package fight

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/combat"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/testkit/cputest"
)

const room = `
map = '''
.....~...
..#......
.........
.....&...
....@..#.
.~.......
.~.......
......#..
.........
'''
`

// staged sets up an encounter in the room, under MS, Lynx and Steam.
func staged(tb testing.TB, party, encounter string) []combat.Setup {
	tb.Helper()
	level, err := leveltext.ReadLevel("room.toml", []byte("party = "+party+room+"[[encounter]]\ntriggers = '4,4'\n"+encounter))
	if err != nil {
		tb.Fatal(err)
	}
	return Stage(level)[0].Setups
}

const (
	wholeBand = `["leader", "archer", "mage", "guard"]`
	horde     = `monsters = ["2 teeth", "2 ball", "bear", "2 walker", "tank", "blob"]` + "\nfrom = 'any'"
)

func TestLinesWin(t *testing.T) {
	for _, tc := range [][2]string{
		{`"leader"`, `monsters = ["2 teeth", "bug"]` + "\nfrom = 'NS'"},
		{`["leader", "mage"]`, "monsters = ['2 glider']\n[[encounter.wave]]\nbefore-round = 3\nmonsters = ['2 teeth']\nformation = 'wary'"},
		{wholeBand, horde},
	} {
		for _, setup := range staged(t, tc[0], tc[1]) {
			f := combat.Start(setup, nil)
			if line, found := Solve(f, HintNodes); !found || !line.Wins(f) || line[:len(line)-1].Wins(f) {
				t.Errorf("%v against %v: found %v, a line of %d rounds", setup.Rules, setup.Roll, found, len(line))
			}
		}
	}
}

func TestASearchResumesWhereItStopped(t *testing.T) {
	const limit, slice = 20_000, 7
	f := combat.Start(staged(t, wholeBand, horde)[0], nil)
	whole, _ := Solve(f, limit)
	s := NewSearch(f, limit)
	for before := 0; !s.Run(slice); before = s.Nodes() {
		if spent := s.Nodes() - before; spent > slice+2*9 {
			t.Fatalf("a slice of %d nodes took %d", slice, spent)
		}
	}
	if sliced, _ := s.Line(); whole == nil || !slices.Equal(sliced, whole) {
		t.Errorf("in slices %v, whole %v", sliced, whole)
	}
}

func TestAHopelessFightHasNoLine(t *testing.T) {
	f := combat.Start(staged(t, `"guard"`, "monsters = ['12 fireball']\nfrom = 'any'")[0], nil)
	if line, found := Solve(f, HintNodes); found {
		t.Errorf("found %v", line)
	}
}

func TestJudge(t *testing.T) {
	for _, tc := range []struct {
		name, party, encounter string
		verdicts               int
		fault                  string
		orderMatters, thought  bool
	}{
		{"good", `"leader"`, `monsters = ["teeth", "walker", "2 ball"]` + "\nfrom = 'NS'", 3, "", true, true},
		{"every roll", `["leader", "archer"]`, `monsters = ["1d2+2 ball"]` + "\nfrom = 'NS'", 6, "", true, false},
		{"too short", `"archer"`, `monsters = ["bug"]`, 3, "wins in 1 rounds", false, false},
		{"won by luck", `"archer"`, `monsters = ["bug"]`, 3, "random orders win", false, false},
		{"too long", `"archer"`, "monsters = ['bug']" + strings.Repeat("\n[[encounter.wave]]\nbefore-round = 30\nmonsters = ['bug']", 12), 3, "wins in 13 rounds", true, false},
		{"empty", `"leader"`, "monsters = ['bug']\nturtle = 'F'", 3, "won at once", false, false},
	} {
		j, err := Judge(staged(t, tc.party, tc.encounter)...)
		faults := strings.Join(j.Faults(), "; ")
		if err != nil || len(j) != tc.verdicts || !strings.Contains(faults, tc.fault) || tc.fault == "" && faults != "" {
			t.Errorf("%s: %d verdicts, faults %q, error %v", tc.name, len(j), faults, err)
		}
		if j.OrderMatters() != tc.orderMatters || j.NeedsThought() != tc.thought {
			t.Errorf("%s: order matters %v, needs thought %v", tc.name, j.OrderMatters(), j.NeedsThought())
		}
	}
	if _, err := Judge(staged(t, `"leader"`, `monsters = ["1d9 bug", "1d9 ball"]`)...); err == nil {
		t.Error("81 rolls were judged")
	}
}

func TestHoldingStillIsAFault(t *testing.T) {
	level, err := leveltext.ReadLevel("oven.toml", []byte("map = '@&&.'\n[[encounter]]\ntriggers = '0,0'\nmonsters = 'teeth'\nturtle = '3FP'\nfrom = 'E'"))
	if err != nil {
		t.Fatal(err)
	}
	if v := JudgeRoll(Stage(level)[0].Setups[0]); !slices.Contains(v.Faults(), "holding still wins") {
		t.Errorf("the faults are %q", v.Faults())
	}
}

// furnishedRoom has most of what a live field can hold.
const furnishedRoom = `party = ["leader", "archer", "mage", "guard"]
skills = ["toss", "grapple", "gust", "barge"]
map = '''
..Z..~...
..#..O...
.>....*..
.U...&.].
....@..#.
.~.O...u.
.~.__....
.,....#Z.
....*....
'''
[[encounter]]
triggers = "4,4"
field = "live"
from = "any"
`

// BenchmarkHint spends all of a hint's nodes, on fights too long to win with them.
func BenchmarkHint(b *testing.B) {
	const endless = "\n[[encounter.wave]]\nbefore-round = 30\nmonsters = ['7 bear']"
	frozen := staged(b, wholeBand, `monsters = ["3 paramecium", "2 tank", "4 bear"]`+"\nfrom = 'any'")
	live := Stage(readLevel(b, furnishedRoom+`monsters = ["2 paramecium", "tank", "bear", "soldier", "cannon", "horse"]`+strings.Repeat(endless, 3)))[0].Setups
	for _, setup := range slices.Concat(frozen, live) {
		b.Run(fmt.Sprint(setup.Field.Kind(), "/", setup.Rules), func(b *testing.B) {
			f, nodes := combat.Start(setup, nil), 0
			cputest.Loop(b, func() {
				s := NewSearch(f, HintNodes)
				s.Run(HintNodes)
				nodes = s.Nodes()
			})
			b.ReportMetric(float64(nodes), "nodes")
		})
	}
}
