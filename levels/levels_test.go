package levels_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"testing"

	"marchingorder/internal/check"
	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/world"
	"marchingorder/levels"
)

func open(t *testing.T, folder string) []*world.Level {
	t.Helper()
	pack, err := format.OpenPack(levels.Files, folder)
	if err != nil || len(pack.Warnings) > 0 {
		t.Fatal(err, pack)
	}
	for _, level := range pack.Levels {
		if level.Problem != nil {
			t.Fatal(level.Problem)
		}
	}
	return pack.Levels
}

func name(level *world.Level) string { return fmt.Sprintf("%d %s", level.Number, level.Title) }

// solved plays a level's own solution, which must win.
func solved(t *testing.T, level *world.Level, rules world.Ruleset) *play.Attempt {
	t.Helper()
	solution := level.Solution(rules)
	if solution == nil {
		t.Fatalf("%s has no solution for %v", name(level), rules)
	}
	attempt, err := play.Resume(level, solution)
	if err != nil || attempt.Outcome() != world.Won {
		t.Fatalf("%s is not won under %v (%v)", name(level), rules, err)
	}
	return attempt
}

func TestEveryLevelIsWonUnderEachRulesetItIsMadeFor(t *testing.T) {
	for _, level := range open(t, "campaign") {
		t.Run(name(level), func(t *testing.T) {
			for _, rules := range world.MainRulesets() {
				if won := solved(t, level, rules).FightsWon(); won != len(level.Encounters) {
					t.Errorf("under %v it wins %d of its %d fights", rules, won, len(level.Encounters))
				}
			}
		})
	}
	for _, level := range open(t, "encore") {
		t.Run(name(level), func(t *testing.T) {
			if solved(t, level, world.Steam); !slices.Equal(level.MadeFor, []world.Ruleset{world.Steam}) {
				t.Errorf("it is made for %v", level.MadeFor)
			}
		})
	}
}

func isLarge(foe world.Foe) bool {
	width, height := foe.Size()
	return width*height > 1
}

func TestShapeOfThePacks(t *testing.T) {
	campaign := open(t, "campaign")
	if encore := open(t, "encore"); len(campaign) != 72 || len(encore) != 10 {
		t.Fatalf("there are %d and %d levels, want 72 and 10", len(campaign), len(encore))
	}
	titles := map[string]bool{}
	for i, level := range campaign {
		if titles[level.Title] || level.Chapter != campaign[i/8*8].Chapter {
			t.Errorf("%s repeats a title, or is in the wrong chapter", name(level))
		}
		if i%8 == 7 && !slices.ContainsFunc(foes(level), isLarge) {
			t.Errorf("%s ends a chapter without a large monster", name(level))
		}
		titles[level.Title] = true
	}
	for _, rules := range world.MainRulesets() {
		if seconds := solved(t, campaign[0], rules).Steps() / rules.TicksPerSecond(); seconds >= 30 {
			t.Errorf("the first level's par is %d seconds under %v, too long for a newcomer to win in a minute", seconds, rules)
		}
	}
}

// A link or a password names a level by its number.
func TestTheFirstEditionsNumbersMeanTheSameLevels(t *testing.T) {
	for _, folder := range levels.Folders() {
		now := open(t, folder)
		for i, was := range open(t, levels.FirstEdition(folder)) {
			if now[i].Number != was.Number || now[i].Title != was.Title {
				t.Errorf("%s %s has become %s", folder, name(was), name(now[i]))
			}
		}
	}
}

func TestTimeLimitsAreAtLeastThreeTimesPar(t *testing.T) {
	for _, level := range open(t, "campaign") {
		for _, rules := range world.MainRulesets() {
			par := solved(t, level, rules).Status().Elapsed / rules.TicksPerSecond()
			if level.Seconds != 0 && level.Seconds < 3*par {
				t.Errorf("%s allows %d seconds, and its par under %v is %d", name(level), level.Seconds, rules, par)
			}
		}
	}
}

func TestNoLevelHasAProblemOrLacksItsIdea(t *testing.T) {
	if testing.Short() {
		t.Skip("checking every level takes seconds")
	}
	for _, folder := range levels.Folders() {
		for _, level := range open(t, folder) {
			if problems := check.Level(level); len(problems) > 0 {
				t.Errorf("%s: %v", name(level), problems)
			}
		}
		files, _ := fs.Glob(levels.Files, folder+"/[0-9]*.toml")
		if listed := len(open(t, folder)); listed != len(files) {
			t.Errorf("%s has %d level files, and lists %d", folder, len(files), listed)
		}
		for _, file := range files {
			if text, err := levels.Files.ReadFile(file); err != nil || !bytes.HasPrefix(text, []byte("# ")) {
				t.Errorf("%s does not open with a comment that tells its idea (%v)", file, err)
			}
		}
	}
}

// The clock stands still in a fight, so this leaves all fighting out.
func TestTheCampaignIsLongAtPar(t *testing.T) {
	const want = 90
	for _, rules := range world.MainRulesets() {
		ticks, rounds := 0, 0
		for _, level := range open(t, "campaign") {
			ticks += solved(t, level, rules).Status().Elapsed
			for _, f := range play.FightsOf(level, level.Solution(rules)) {
				rounds += len(f.Orders)
			}
		}
		minutes := ticks / rules.TicksPerSecond() / 60
		t.Logf("under %v: %d minutes, and %d rounds of fighting", rules, minutes, rounds)
		if minutes < want {
			t.Errorf("under %v it takes %d minutes, want at least %d", rules, minutes, want)
		}
	}
}
