package gameplay_test

import (
	"testing"

	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/world"
)

type beneath struct{}

func (beneath) Update(*screen.Context) {}

// A sitting is a player at a pack of small levels.
type sitting struct {
	*uitest.Driver
	pack *library.Pack
	play *gameplay.Screen
}

func packOf(t *testing.T, pictures ...string) *world.Pack {
	t.Helper()
	pack := &world.Pack{Title: "Toys", UsePasswords: true}
	for i, picture := range pictures {
		level := worldtest.Level(t, picture, worldtest.Key{'e': "teeth:W", 'H': "helmet", 'M': "melinda:S", 'F': "flag-100"})
		level.Number, level.Seconds = i+1, 100
		level.Title, level.Password = [...]string{"First", "Second", "Third"}[i], [...]string{"AAAA", "BBBB", "CCCC"}[i]
		pack.Levels = append(pack.Levels, level)
	}
	return pack
}

func open(t *testing.T, saves *store.Store, pack *world.Pack) *sitting {
	t.Helper()
	s := &sitting{Driver: uitest.WithStore(t, saves, beneath{})}
	s.pack = s.Library.Keep(pack, store.Upload{})
	s.play = gameplay.Open(&s.Context, s.pack, pack.Levels[0])
	s.Wait(12)
	return s
}

func begin(t *testing.T, pictures ...string) *sitting {
	t.Helper()
	return open(t, store.InMemory(), packOf(t, pictures...))
}

func (s *sitting) walk(moves ...input.Action) {
	for _, move := range moves {
		s.Press(move)
		s.Wait(12)
	}
}

func (s *sitting) win() {
	s.Hold(60, input.East)
	s.Wait(75)
}

func (s *sitting) x() int { return s.play.Game().Status().Player.X }

func TestWinSwitchRulesAndWinAgain(t *testing.T) {
	s := begin(t, "@$=X", "@.X")
	s.Expect("LEVEL 1", "First", "Move to start", "AAAA")
	s.win()
	s.Expect("Level complete!", "First win under MS", "1,500")
	s.Shot("won")
	s.Press(input.Rules, input.Down, input.Confirm)
	s.walk(input.East, input.Undo)
	s.win()
	s.Expect("First win under Lynx", "aided")

	level := s.pack.Levels[0]
	if got, want := s.pack.Standing(level).Medals, [3]library.Medal{library.UnaidedMedal, library.AidedMedal}; got != want {
		t.Errorf("medals are %v, want %v", got, want)
	}
	for _, rules := range []world.Ruleset{world.MS, world.Lynx} {
		saved := s.Store.Wins(s.pack.Slot(rules).Key(level.Digest()))[0]
		if result, err := play.Verify(level, &saved.Replay.Replay); err != nil || result.Outcome != world.Won || result.Elapsed != saved.Ticks {
			t.Errorf("%v: the saved replay gives %+v, %v", rules, result, err)
		}
	}
	s.Press(input.Confirm)
	s.Expect("Second", "Lynx")
	s.win()
	s.Press(input.Confirm)
	s.Expect("That was the last level.", "won 2 of 2")
	if s.Press(input.Confirm); s.Top() != (beneath{}) {
		t.Errorf("the ending leads to %T", s.Top())
	}
}

func TestALossNamesItsCause(t *testing.T) {
	for picture, want := range map[string]string{"@~": "Drowned", "@&": "Burned", "@*": "Blown up", "@..e": "Caught by the teeth"} {
		s := begin(t, picture)
		s.win()
		s.Expect(want)
		s.Shot("lost")
		if s.Click("Try again"); s.play.Game().Steps() != 0 || s.Shows(want) {
			t.Errorf("%s: trying again shows %s", picture, s.Read())
		}
	}
}

func TestRestartCanBeUndone(t *testing.T) {
	s := begin(t, "@...X")
	s.walk(input.East, input.East, input.Restart, input.Restart)
	if s.x() != 0 {
		t.Fatalf("a restart leaves the player at %d", s.x())
	}
	if s.Press(input.Undo); s.x() != 2 || s.play.Game().Aided() {
		t.Errorf("undoing it gives x=%d, aided %v", s.x(), s.play.Game().Aided())
	}
}

func TestClosingLosesNothing(t *testing.T) {
	saves, pack := store.InMemory(), packOf(t, "@...~")
	s := open(t, saves, pack)
	s.walk(input.East, input.East)
	s.Save()
	steps := s.play.Game().Steps()
	if s = open(t, saves, pack); s.x() != 2 || s.play.Game().Steps() != steps {
		t.Fatalf("came back at x=%d on step %d, want 2 and %d", s.x(), s.play.Game().Steps(), steps)
	}
	s.win()
	s.Save()
	s = open(t, saves, pack)
	s.Expect("Move to start")
	if s.Press(input.Undo, input.Undo); s.x() != 3 {
		t.Errorf("undoing the death of last time gives x=%d, want 3", s.x())
	}
}

func TestLosingFocusPauses(t *testing.T) {
	s := begin(t, "@...X")
	s.walk(input.East)
	s.Devices.Unfocused = true
	s.Wait(1)
	steps := s.play.Game().Steps()
	s.Wait(60)
	s.Expect("Paused", "Levels")
	if saved := len(s.Store.Unfinished(s.play.Attempt().Key())) == 1; !saved || s.play.Game().Steps() != steps {
		t.Errorf("saved: %v; ticks played while paused: %d", saved, s.play.Game().Steps()-steps)
	}
	s.Click("Resume")
	if s.Wait(10); s.play.Game().Steps() == steps {
		t.Error("play does not resume")
	}
}

func TestLevelsOpenByWinOrPassword(t *testing.T) {
	s := begin(t, "@X", "@.X", "@..X")
	s.Press(input.NextLevel)
	s.Expect("First", "Win this level to open the next")
	for _, password := range []string{"zzzz", " cccc"} {
		s.Press(input.Password)
		s.Write(password)
		s.Press(input.Confirm)
	}
	s.Expect("No level of this pack has the password", "Third")
	if !s.pack.Unlocked(2) || s.pack.Unlocked(1) {
		t.Errorf("open: second %v, third %v", s.pack.Unlocked(1), s.pack.Unlocked(2))
	}
}

func TestSetupIsChosenBeforeStartingAndKept(t *testing.T) {
	s := begin(t, "@...X", "@X")
	s.Press(input.Rules, input.Down, input.Confirm)
	s.Press(input.Stepping, input.RandomForce)
	s.Expect("Odd step", "Random: South")
	s.Shot("setup")
	s.walk(input.East, input.Stepping, input.Restart)
	if setup := s.play.Game().Setup(); setup.Stepping != 4 || setup.RandomForce != world.East {
		t.Errorf("after a restart the setup is %+v", setup)
	}
}

func TestASequelLevelKeepsToSteam(t *testing.T) {
	pack := packOf(t, "@HF?.X M....X")
	pack.Levels[0].Dialect, pack.Levels[0].Hint = world.SequelDialect, "Press %S, 100%"
	s := open(t, store.InMemory(), pack)
	s.Expect("MS cannot play this level", "Playing it under Steam")
	s.walk(input.East, input.East, input.East)
	s.Expect("BONUS 100", "Press [C], 100%")
	s.Click("Switch")
	s.Wait(240)
	s.Shot("sequel")
	if got := s.play.Game().Status().Player; got != (world.Pos{Y: 1}) {
		t.Errorf("after one press of Switch the active player is at %v", got)
	}
	s.Press(input.Rules, input.Up, input.Confirm)
	if s.Expect("Cannot play this level"); s.play.Game().Rules() != world.Steam {
		t.Errorf("the menu switched to %v", s.play.Game().Rules())
	}
}

func TestStoryIsToldOnce(t *testing.T) {
	saves, pack := store.InMemory(), packOf(t, "@X", "@.X")
	pack.Levels[0].Prologue, pack.Levels[0].Epilogue = []string{"Once", "upon a time"}, []string{"And then"}
	s := open(t, saves, pack)
	for _, page := range pack.Levels[0].Prologue {
		s.Expect(page)
		s.Press(input.Confirm)
	}
	s = open(t, saves, pack)
	s.win()
	s.Press(input.Confirm)
	s.Expect("And then")
}

func TestTheMouseAloneWins(t *testing.T) {
	for _, rules := range world.MainRulesets() {
		saves := store.InMemory()
		saves.ChangeSettings(func(s *store.Settings) { s.Rules = rules })
		s := open(t, saves, packOf(t, "@.X"))
		exit := s.Bounds().Center().Add(paint.Pt(75, 0))
		for range 2 {
			s.ClickAt(exit)
			s.Wait(20)
		}
		if s.play.Game().Outcome() != world.Won {
			t.Errorf("%v: clicking the exit leaves the player at %d", rules, s.x())
		}
	}
}

func TestAWiderViewIsAnAid(t *testing.T) {
	s := begin(t, "@.X..........")
	s.ChangeSettings(func(s *store.Settings) { s.ViewSize = 13 })
	s.win()
	if record := s.pack.Record(s.pack.Levels[0], world.MS); !record.Aided.Won || record.Unaided.Won {
		t.Errorf("the record is %+v", record)
	}
}

func TestATrialLeavesNoRecords(t *testing.T) {
	s := &sitting{Driver: uitest.New(t, beneath{})}
	var won world.Replay
	gameplay.Try(&s.Context, packOf(t, "@.X").Levels[0], world.Lynx).OnWin = func(_ *screen.Context, r world.Replay) { won = r }
	s.win()
	s.Press(input.Confirm)
	if won.Rules != world.Lynx || len(s.Store.Recent()) > 0 || s.Top() != (beneath{}) {
		t.Errorf("won under %v, %d attempts saved, and on top is %T", won.Rules, len(s.Store.Recent()), s.Top())
	}
}

func TestSteadyPlayMakesNoGarbage(t *testing.T) {
	for _, rules := range world.MainRulesets() {
		saves := store.InMemory()
		saves.ChangeSettings(func(s *store.Settings) { s.Rules, s.Keys = rules, map[string][]string{"undo": {"J"}} })
		s := open(t, saves, packOf(t, "@r.~&#e"))
		s.walk(input.East, input.East)
		s.Save() // the next save is two seconds away
		if err := saves.Flush(); err != nil {
			t.Fatal(err)
		}
		if allocs := testing.AllocsPerRun(100, func() { s.Wait(1) }); allocs > 0 || s.DrawCalls() > 12 {
			t.Errorf("%v: %v allocations an update, and %d draw calls", rules, allocs, s.DrawCalls())
		}
	}
}

// detour is a script that goes from the first level to the third, with the keys that were left.
type detour struct{ levels []*world.Level }

func (d detour) At(level *world.Level) world.Stop {
	return world.Stop{Level: level, Number: level.Number, Bookmark: "picked"}
}

func (d detour) Next(_ string, result world.Status) (world.Stop, error) {
	stop, err := d.Resume("")
	stop.Carry = world.Carry{KeepInventory: true, Inventory: result.Inventory}
	return stop, err
}

func (d detour) Resume(string) (world.Stop, error) {
	return world.Stop{Level: d.levels[2], Number: 30, Bookmark: "detoured"}, nil
}

func TestAScriptsRouteIsFollowedAndRemembered(t *testing.T) {
	saves, pack := store.InMemory(), packOf(t, "@rX", "@X", "@RX")
	pack.Progression = detour{pack.Levels}
	saves.ChangeSettings(func(s *store.Settings) { s.Rules = world.Steam })
	s := open(t, saves, pack)
	s.win()
	s.Press(input.Confirm)
	s.Expect("LEVEL 30", "Third")
	s.Press(input.Levels)

	s.play = gameplay.Open(&s.Context, s.pack, pack.Levels[2])
	s.Wait(1)
	s.Press(input.Restart)
	s.win()
	s.Expect("Level complete!", "Level 30 × 500")
}
