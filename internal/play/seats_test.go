package play_test

import (
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/format/c2m"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/play"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// winTogether plays a split screen, with a wait too long for one event of a C2M.
func winTogether(t *testing.T) (*world.Level, world.Replay) {
	t.Helper()
	level := worldtest.Level(t, "@..X #### X..M", worldtest.Key{'M': "melinda:S"})
	level.Dialect, level.Options.View = world.SequelDialect, world.ViewSplit
	words, err := leveltext.ParseWords("-/W -:600 e/w E -/W E/-:24", world.Steam, 10)
	if err != nil {
		t.Fatal(err)
	}
	attempt, err := play.NewAttempt(level, world.Steam, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range words {
		for range word.Steps {
			attempt.Step(word.Input)
		}
	}
	if attempt.Outcome() != world.Won || attempt.Moves() != 5 {
		t.Fatalf("it is %v after %d moves", attempt.Outcome(), attempt.Moves())
	}
	return level, attempt.Replay()
}

func TestOurReplaysHoldBothSeats(t *testing.T) {
	_, replay := winTogether(t)
	text, err := leveltext.WriteReplays([]world.Replay{replay})
	if err != nil || !strings.Contains(string(text), "-/W -:600 E/W E -/W E") {
		t.Fatalf("%v:\n%s", err, text)
	}
	again, err := leveltext.ReadReplays("both.toml", text)
	if err != nil || !slices.Equal(again[0].Inputs, replay.Inputs) {
		t.Errorf("it reads back as %v, %v", again, err)
	}
}

func TestASecondSeatMustBeWellWrittenAndUnderSteam(t *testing.T) {
	for word, rules := range map[string]world.Ruleset{"E/": world.Steam, "/E": world.Steam, "E/W/N": world.Steam, "./E": world.Steam, "E/W": world.Lynx} {
		if _, err := leveltext.ParseWords(word, rules, 10); err == nil {
			t.Errorf("%q is a move under %v", word, rules)
		}
	}
}

func TestAC2MHoldsBothSeats(t *testing.T) {
	level, replay := winTogether(t)
	level.Solutions = []world.Replay{replay}
	data, err := c2m.Write(level)
	if err != nil {
		t.Fatal(err)
	}
	again, _, err := c2m.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	if got := again.Solution(world.Steam).Inputs; !slices.Equal(got, replay.Inputs) {
		t.Errorf("it reads back as %v, want %v", got, replay.Inputs)
	}
}

func TestARouteFileRefusesTheSecondSeat(t *testing.T) {
	level, replay := winTogether(t)
	if _, _, err := play.ToRoute(level, &replay); err == nil || !strings.Contains(err.Error(), "second player") {
		t.Errorf("got %v", err)
	}
}
