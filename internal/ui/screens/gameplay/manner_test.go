package gameplay_test

import (
	"slices"
	"testing"

	"marchingorder/internal/format/c2g"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

// scripted opens two levels, of which the first has a solution, under a script that starts with some lines.
func scripted(t *testing.T, lines string) *sitting {
	t.Helper()
	pack := packOf(t, "@..X", "@.X")
	pack.Rules, pack.Levels[0].ScriptPath, pack.Levels[1].ScriptPath = world.Steam, "a", "b"
	pack.Levels[0].Solutions = []world.Replay{{Rules: world.Steam, Steps: 99, Inputs: []world.TimedInput{{Input: world.Pressing(world.GoEast)}}}}
	pack.Scripts = []world.ScriptFile{{Path: "s.c2g", Text: lines + "\nmap \"a\"\nmap \"b\""}}
	progression, listed, err := c2g.Bind(pack)
	if pack.Progression = progression; err != nil || !slices.Equal(listed, pack.Levels) {
		t.Fatal(listed, err)
	}
	return open(t, store.InMemory(), pack)
}

func TestAScriptSetsTheSpeed(t *testing.T) {
	steps := func(lines string) int {
		s := scripted(t, lines)
		s.Press(input.West)
		before := s.play.Game().Steps()
		s.Wait(10)
		return s.play.Game().Steps() - before
	}
	if usual, fast := steps(""), steps("3 speed ="); usual != 10 || fast != 30 {
		t.Errorf("%d frames, and %d at three times the speed", usual, fast)
	}
}

func TestAScriptsFlags(t *testing.T) {
	for flags, want := range map[string]struct{ result, onward bool }{"ktools": {true, false}, "continue": {true, true}, "silent": {false, true}} {
		s := scripted(t, flags+" flags =")
		s.Hold(40, input.East)
		s.Wait(70)
		result := s.Shows("Level complete!")
		s.Wait(130)
		if onward := s.play.Game().Level().Number == 2; result != want.result || onward != want.onward {
			t.Errorf("with %s: the result is shown %t, and the next level %t", flags, result, onward)
		}
	}
}

func TestAScriptPlaysALevelsReplay(t *testing.T) {
	s := scripted(t, "replay flags =")
	s.Wait(130)
	s.Expect("Level complete!")
	s.Expect("aided")
}
