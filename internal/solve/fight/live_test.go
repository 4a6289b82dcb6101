package fight

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/combat"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// In the powder room the archer can shoot the fireball before it reaches the bomb.
const powderRoom = `party = ["archer"]
map = '''
@.O~...X
.!.*....
'''
[legend]
"!" = "floor"
[[encounter]]
triggers = "!"
facing = "east"
field = "live"
monsters = "fireball"
turtle = "6FP"
`

func readLevel(tb testing.TB, text string) *world.Level {
	tb.Helper()
	level, err := leveltext.ReadLevel("level.toml", []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return level
}

func TestAWinCanBeAskedToLeaveSomething(t *testing.T) {
	for _, setup := range Stage(readLevel(t, powderRoom))[0].Setups {
		f := combat.Start(setup, nil)
		for text, want := range map[string]string{
			"3,1=bomb": "Tiles:[] ", "3,1=floor": "{Pos:3,1 From:bomb To:floor}", "3,0=dirt": "{Pos:3,0 From:water To:dirt}",
			"0,1=player": "Leader:{From:1,1 To:0,1", "0,0=ice": "",
		} {
			w, err := ParseWant(text)
			line, found := Solve(f, HintNodes, w)
			if got := fmt.Sprintf("%+v", line.From(f).Changes()); err != nil || found != line.Wins(f) || !strings.Contains(got, want) || found == (want == "") {
				t.Errorf("%v, to leave %s: %v gives %s (%v)", setup.Rules, text, line, got, err)
			}
		}
	}
	for _, text := range []string{"", "3,1", "3=floor", "3,1=bear", "3,1=slime"} {
		if _, err := ParseWant(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}

func TestOutcomesDiffer(t *testing.T) {
	level := readLevel(t, powderRoom)
	for _, setup := range Stage(level)[0].Setups {
		f, seen := combat.Start(setup, nil), map[string]bool{}
		for _, o := range Outcomes(f, HintNodes) {
			changes := o.Line.From(f).Changes()
			if !o.Line.Wins(f) || seen[fmt.Sprint(changes)] {
				t.Errorf("%v: %v loses, or is listed twice", setup.Rules, o.Line)
			}
			seen[fmt.Sprint(changes)], seen[fmt.Sprint(changes.Tiles)] = true, true
		}
		for _, tiles := range []string{"[]", "[{3,1 bomb floor}]", "[{3,0 water dirt} {3,1 bomb floor}]"} {
			if !seen[tiles] {
				t.Errorf("%v: no outcome changes just %s", setup.Rules, tiles)
			}
		}
	}
	if n := len(Outcomes(combat.Start(staged(t, `"archer"`, `monsters = ["ball"]`)[0], nil), HintNodes)); n != 1 {
		t.Errorf("a frozen fight has %d outcomes", n)
	}
}

func TestEveryGoalIsSolved(t *testing.T) {
	for _, goal := range []string{"'hold'\nrounds = 6", "'reach'\ntargets = '8,8'", "'guard'\ntargets = '3,4'", "'captain'\ncaptain = 2"} {
		for _, setup := range staged(t, `["leader", "archer", "conductor"]`+"\nskills = ['toss', 'hush']",
			"field = 'live'\nmonsters = ['teeth', 'horse', 'soldier', 'top']\nfrom = 'any'\ndistance = 'near'\ngoal = "+goal) {
			f := combat.Start(setup, nil)
			if line, found := Solve(f, HintNodes); !found || !line.Wins(f) {
				t.Errorf("%v, goal %s: found %v", setup.Rules, goal, found)
			}
		}
	}
}

func TestAHintFollowsTheSolution(t *testing.T) {
	level := readLevel(t, powderRoom+"[[solution]]\nrules = 'ms'\nmoves = 'S E 4[.] 6E N'")
	records := play.FightsOf(level, &level.Solutions[0])
	if len(records) != 1 || records[0].End.Outcome() != world.Won || records[0].Par(level) != 4 {
		t.Fatalf("the solution's fights are %+v", records)
	}
	shot := world.Orders{{Act: world.Skill, Dir: world.East}}
	for _, played := range []Line{nil, {shot}, {shot, {{Act: world.Move, Dir: world.North}}}} {
		f := played.From(records[0].Start)
		h := NewHint(f, level)
		for !h.Run(1000) {
			continue
		}
		if end := h.Line().From(f); end.Outcome() != world.Won || end.GroundAt(world.Pos{X: 3, Y: 1}) == combat.Bomb || h.Misses() {
			t.Errorf("after %v the hint is %v", played, h.Line())
		}
	}
}

func TestALiveFightIsJudgedOnItsCrowdAndItsTerrain(t *testing.T) {
	for encounter, fault := range map[string]string{
		"monsters = ['8 bug']\nfrom = 'any'":  "8 monsters stand on the field at once",
		"monsters = ['tank']\nturtle = '2FP'": "the terrain does not matter",
	} {
		v := JudgeRoll(staged(t, wholeBand, "field = 'live'\n"+encounter)[0])
		if !slices.ContainsFunc(v.Faults(), func(s string) bool { return strings.HasPrefix(s, fault) }) {
			t.Errorf("%s has the faults %q", encounter, v.Faults())
		}
	}
}

func TestASearchCanBeBoundedInRoundsAndHearts(t *testing.T) {
	f := combat.Start(staged(t, `"leader"`, `monsters = ["teeth", "walker"]`+"\nfrom = 'NS'")[0], nil)
	run := func(s *Search) Line {
		s.Run(HintNodes)
		line, _ := s.Line()
		return line
	}
	shortest, careful := run(NewSearch(f, HintNodes)), run(NewSearch(f, HintNodes).Unhurt())
	if shortest.From(f).HeartsLost() == 0 || !careful.From(f).Medals(0).Unhurt {
		t.Errorf("the shortest win is %v, and the careful one %v", shortest, careful)
	}
	if line := run(NewSearch(f, HintNodes).Within(len(shortest) - 1)); line != nil {
		t.Errorf("%v is shorter than the shortest", line)
	}
}
