package play

import (
	"io"
	"strings"
	"testing"

	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// slowLevel has Chip walled in above rows that repeat a pattern, on a square map.
func slowLevel(tb testing.TB, side int, patterns ...string) *world.Level {
	rows := []string{"@" + strings.Repeat("#", side-1), strings.Repeat("#", side)}
	for y := range side - len(rows) {
		rows = append(rows, strings.Repeat(patterns[y%len(patterns)], side)[:side])
	}
	return worldtest.Level(tb, strings.Join(rows, " "), worldtest.Key{'e': "ball:E", 'M': "ball:E clone-machine"})
}

func TestAReplayOfTooMuchWorkIsRefused(t *testing.T) {
	// Idle blocks count, but cost next to nothing, which keeps the test quick.
	level := slowLevel(t, 32, "O")
	replay := &world.Replay{Rules: world.Lynx, Steps: world.MaxSteps}
	_, verifying := Verify(level, replay)
	_, resuming := Resume(level, replay)
	_, boiling := Accepted(level, replay)
	for _, err := range []error{verifying, resuming, boiling} {
		if err == nil || !strings.Contains(err.Error(), "past the limit of 1073741824 moves") {
			t.Errorf("got %v, want the limit on work", err)
		}
	}
	replay.Steps = 3600 * world.Lynx.TicksPerSecond()
	if _, err := Verify(level, replay); err != nil {
		t.Errorf("an hour of it: %v", err)
	}
	if _, err := Trace(io.Discard, level, &world.Replay{Rules: world.Lynx, Steps: 10}); err != nil {
		t.Error(err)
	}
}

// BenchmarkHostileTick times the ticks of levels made to be slow, and works out
// how long the limit on work lets a replay of each take.
func BenchmarkHostileTick(b *testing.B) {
	for _, bc := range []struct {
		name     string
		patterns []string
	}{
		{"walkers", []string{"7.", ".7"}},
		{"teleports", []string{"#eZ#", "ZZZZ", "####"}},
		{"green-buttons", []string{"#et#", "DDDD", "DDDD"}},
		{"blue-buttons", []string{"#en#", "4444"}},
		{"clones", []string{"#ec#M..~"}},
	} {
		for _, rules := range world.MainRulesets() {
			b.Run(bc.name+"/"+rules.String(), func(b *testing.B) {
				side := world.ClassicSide
				if rules == world.Steam {
					side = world.MaxSide
				}
				level := slowLevel(b, side, bc.patterns...)
				if order := level.MonsterOrder(); rules == world.MS {
					level.Monsters, level.Listed = order[:min(len(order), 128)], true
				}
				run, err := Start(level, rules, world.Setup{})
				if err != nil {
					b.Fatal(err)
				}
				used := cputest.Loop(b, func() {
					for range rules.TicksPerMove() {
						run.Step(world.Input{})
					}
				})
				tick := used.Seconds() / float64(run.Steps())
				steps := min(maxWork*float64(run.Steps())/float64(run.world.Work()), world.MaxSteps)
				b.ReportMetric(1000*tick, "ms/tick")
				b.ReportMetric(tick*steps, "s/replay")
			})
		}
	}
}
