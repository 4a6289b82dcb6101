package explain

import (
	"fmt"
	"strings"
	"testing"

	"marchingorder/internal/play"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

var key = worldtest.Key{'→': "ball:E", 'o': "block fire", '!': "player:N"}

func start(t *testing.T, picture string, rules world.Ruleset, list ...world.Pos) *play.Run {
	t.Helper()
	level := worldtest.Level(t, picture, key)
	level.Monsters, level.Listed = list, list != nil
	run, err := play.Start(level, rules, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func after(run *play.Run, ticks int) *Survey {
	for range ticks {
		run.Step(world.Pressing(0))
	}
	return NewSurvey(run)
}

func lines(entries []Entry) string {
	var all []string
	for _, e := range entries {
		all = append(all, strings.TrimSpace(fmt.Sprint(e.Turn, " ", e.Name, " ", e.Note)))
	}
	return strings.Join(all, ", ")
}

func oddities(s *Survey) string {
	var all []string
	for _, o := range s.Oddities {
		all = append(all, fmt.Sprint(o.Title, o.Places))
	}
	return strings.Join(all, ", ")
}

func TestTurnsAreInTheOrderOfWalking(t *testing.T) {
	for rules, want := range map[world.Ruleset]string{
		world.MS:    "1 bug, 2 fireball, 3 ball",
		world.Lynx:  "1 ball, 2 bug swapped, 3 fireball, 4 drummer swapped",
		world.Steam: "1 ball, 2 drummer, 3 fireball, 4 bug",
	} {
		if got := lines(NewSurvey(start(t, "1#2#@#3", rules)).Turns); got != want {
			t.Errorf("under %v the turns are %q, want %q", rules, got, want)
		}
	}
}

func TestSlipListAndProgress(t *testing.T) {
	if got := lines(after(start(t, "→_____.#@", world.MS), 5).Slip); got != "1 ball sliding" {
		t.Errorf("the slip list is %q", got)
	}
	if done, span := after(start(t, "@#→..", world.Lynx), 1).Turns[0].Progress(); done*4 != span || span == 0 {
		t.Errorf("after a tick the ball has gone %d/%d, want a quarter", done, span)
	}
}

func TestOddities(t *testing.T) {
	at := func(x int) world.Pos { return world.Pos{X: x} }
	for _, tc := range []struct {
		name, picture string
		rules         world.Ruleset
		list          []world.Pos
		ticks         int
		want          string
	}{
		{"a plain list", "→.#@", world.MS, []world.Pos{at(0)}, 0, ""},
		{"no swap is needed", "@#→.", world.Lynx, nil, 0, ""},
		{"the swap follows the ball", "→..#@", world.Lynx, nil, 1, "The swapped entry[1,0 4,0]"},
		{"unlisted", "→.1#@", world.MS, []world.Pos{at(0)}, 0, "Not on the list[2,0]"},
		{"twice", ".→.#@", world.MS, []world.Pos{at(1), at(1), at(1)}, 0, "Listed twice[1,0]"},
		{"floor, and off the map", "..#@", world.MS, []world.Pos{at(40), at(1)}, 0, "Listed, but not a monster[1,0]"},
		{"a decoy", "!.#@", world.MS, []world.Pos{at(0)}, 0, "A decoy[0,0]"},
		{"only MS minds", "@#→.1", world.Steam, []world.Pos{at(2)}, 0, "The written list is ignored[]"},
	} {
		if got := oddities(after(start(t, tc.picture, tc.rules, tc.list...), tc.ticks)); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}

func TestEveryRulesetShowsTheSameStack(t *testing.T) {
	for _, rules := range world.MainRulesets() {
		s := NewSurvey(start(t, "@o→c", rules))
		for x, want := range []string{"drummer floor", "block fire", "ball floor", "red button"} {
			var stack Stack
			s.Describe(world.Pos{X: x}, &stack)
			var names []string
			for _, layer := range stack.Layers {
				names = append(names, layer.Name)
			}
			if got := strings.Join(names, " "); got != want {
				t.Errorf("under %v cell %d holds %q, want %q", rules, x, got, want)
			}
			remarks := strings.Join(stack.Remarks, " ")
			if strings.Contains(remarks, "Linked to nothing") != (x == 3) || x == 2 && strings.Contains(remarks, "Claimed") == (rules == world.MS) {
				t.Errorf("under %v cell %d has the remarks %q", rules, x, remarks)
			}
		}
	}
}

func TestNames(t *testing.T) {
	for kind, want := range map[world.Kind]string{
		world.DoorRed: "red door", world.BlueWallFake: "fake blue wall", world.KeyThief: "key thief", world.TrapOpen: "open trap", world.Trap: "trap",
	} {
		if got := Name(kind); got != want {
			t.Errorf("%v is called %q, want %q", kind, got, want)
		}
	}
}

func TestLookingAgainAllocatesNothing(t *testing.T) {
	for _, rules := range world.MainRulesets() {
		s, stack := NewSurvey(start(t, "→_.1#@uU", rules, world.Pos{}, world.Pos{})), new(Stack)
		if n := testing.AllocsPerRun(20, func() { s.Update(); s.Describe(world.Pos{}, stack) }); n > 0 {
			t.Errorf("under %v it makes %v allocations", rules, n)
		}
	}
}
