package gameplay_test

import (
	"slices"
	"testing"
	"time"

	"marchingorder/internal/play"
	"marchingorder/internal/replays"
	"marchingorder/internal/store"
	"marchingorder/internal/store/backend"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/screens/replayviewer"
	"marchingorder/internal/world"
)

// A desk is saves that outlast the copies of the game that are opened on them.
type desk struct {
	*testing.T
	backend.Memory
	pack   *world.Pack
	copies []*store.Store
}

func newDesk(t *testing.T, pictures ...string) *desk {
	return &desk{T: t, pack: packOf(t, pictures...)}
}

// open starts another copy. The others are not told, so they save nothing for it.
func (d *desk) open() *sitting {
	d.Helper()
	for _, saves := range d.copies {
		if err := saves.Flush(); err != nil {
			d.Fatal(err)
		}
	}
	at := time.Unix(int64(len(d.copies))*3600, 0)
	d.copies = append(d.copies, store.New(&d.Memory, func() time.Time { return at }))
	return open(d.T, d.copies[len(d.copies)-1], d.pack)
}

// withFight puts a fight one step east of the start, which a player who stands still loses in round 3.
func (d *desk) withFight() *desk {
	level := worldtest.Level(d.T, "....... @....RX .......", nil)
	level.Number, level.Encounters = 1, []world.Encounter{{
		Triggers: []world.Pos{{X: 1, Y: 1}},
		Waves:    []world.Wave{{Troops: []world.Troop{{Foe: world.FoeTeeth}}, From: world.SideEast}},
		Reward:   world.Reward{Items: []world.Kind{world.KeyRed}},
	}}
	d.pack.Levels = []*world.Level{level}
	return d
}

func (s *sitting) expectAt(t *testing.T, x int, aided bool) {
	t.Helper()
	if s.x() != x || s.play.Game().Aided() != aided {
		t.Fatalf("the player is at %d with aided %v, want %d and %v", s.x(), s.play.Game().Aided(), x, aided)
	}
}

// eastward gives a replay in which the player waits, and then walks east to the end.
func eastward(t *testing.T, level *world.Level, wait int) *play.Attempt {
	t.Helper()
	a, err := play.NewAttempt(level, world.MS, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	for range wait {
		a.Step(world.Pressing(0))
	}
	for a.Outcome() == world.Unfinished {
		a.Step(world.Pressing(world.GoEast))
	}
	return a
}

func TestEachRulesetKeepsItsAttempt(t *testing.T) {
	s := begin(t, "@....X")
	s.walk(input.East, input.East)
	s.Press(input.Rules, input.Down, input.Confirm)
	s.walk(input.East)
	s.Press(input.Rules, input.Up, input.Confirm)
	s.expectAt(t, 2, false)
	s.Press(input.Rules, input.Down, input.Confirm)
	s.expectAt(t, 1, false)
}

func TestChangingTheSteppingAsksBeforeItRestarts(t *testing.T) {
	s := begin(t, "@....X")
	s.walk(input.East)
	s.Press(input.Rules, input.Down, input.Down, input.Down, input.Down, input.Right)
	s.Expect("Restart the level?")
	s.Click("Cancel")
	s.expectAt(t, 1, false)
	s.Press(input.Right, input.Confirm, input.Back)
	if s.expectAt(t, 0, false); s.play.Game().Setup().Stepping != 4 {
		t.Errorf("the stepping is %d", s.play.Game().Setup().Stepping)
	}
	s.Press(input.Undo)
	s.expectAt(t, 1, false)
}

func TestTakingOverSparesYourOwnAttempt(t *testing.T) {
	s := begin(t, "@....X")
	s.walk(input.East, input.East, input.East, input.Levels)
	level := s.pack.Levels[0]
	watched := eastward(t, level, 0)
	watched.Seek(1)
	s.play = gameplay.TakeOver(&s.Context, s.pack, watched)
	s.Wait(2)
	s.expectAt(t, 1, true)
	s.Press(input.Replays)
	s.Expect("In progress")
	s.Press(input.Down, input.Confirm)
	s.Click("Carry on")
	s.expectAt(t, 3, false)
}

func TestAnIdleTabDoesNotUndoAnothersPlay(t *testing.T) {
	d := newDesk(t, "@....X")
	a := d.open()
	a.walk(input.East, input.Pause)
	b := d.open()
	b.walk(input.East, input.East, input.Pause)
	a.Save()
	again := d.open()
	again.expectAt(t, 3, false)
	if n := len(again.Store.Unfinished(again.play.Attempt().Key())); n != 1 {
		t.Errorf("there are %d attempts in progress", n)
	}
}

func TestARoundAHintAndADefeatAreSavedAtOnce(t *testing.T) {
	d := newDesk(t).withFight()
	s := d.open()
	s.Press(input.East)
	s.Wait(120)
	s.Press(input.March)
	s = d.open()
	s.Wait(120)
	if s.Expect("Round 2"); s.play.Game().Aided() {
		t.Fatal("aided with no aid")
	}
	for s.Press(input.Advise); !s.Shows("Hint:"); {
		s.Wait(1)
	}
	s = d.open()
	s.Wait(120)
	s.Expect("aided")
	s.ExpectLegible("fight-aided")
	for s.play.Game().Outcome() == world.Unfinished {
		s.Wait(60)
		s.Press(input.March)
	}
	s = d.open()
	s.Wait(200)
	s.Expect("The band is beaten", "Fight again")
}

func TestARewoundAttemptKeepsItsFuture(t *testing.T) {
	d := newDesk(t, "@....X")
	s := d.open()
	s.walk(input.East, input.East, input.Undo, input.Undo, input.Pause)
	s = d.open()
	s.expectAt(t, 0, true)
	s.Press(input.Redo, input.Redo)
	s.expectAt(t, 2, true)
}

func TestAnOrdinaryTapUndoesARestartUnaided(t *testing.T) {
	for _, key := range []input.Action{input.Rewind, input.Undo} {
		d := newDesk(t, "@....X")
		s := d.open()
		s.walk(input.East, input.East, input.Restart)
		s.Hold(30, key)
		s.expectAt(t, 2, false)

		s.Press(input.Restart)
		s = d.open()
		s.Expect("Undo brings back your last attempt")
		s.Hold(8, key)
		s.expectAt(t, 2, false)
	}
}

func TestASearchIsAnAidOnlyIfItShowsSomething(t *testing.T) {
	s := begin(t, "@....... .O.O.O.. ........ .O.O.O.. ........ ######~# ######~# X~~~~~~#")
	s.Press(input.ShowWay)
	s.Click("Stop")
	s.expectAt(t, 0, false)

	s = begin(t, "@#X")
	s.Press(input.ShowWay)
	s.Finish()
	s.Expect("There is no way")
	s.expectAt(t, 0, true)
}

func TestAWideViewThatIsOnlyStudiedIsAnAid(t *testing.T) {
	s := begin(t, "@.X..........")
	s.Press(input.Pause)
	for _, size := range []int{13, 0} {
		s.ChangeSettings(func(s *store.Settings) { s.ViewSize = size })
		s.Wait(2)
	}
	s.expectAt(t, 0, true)
}

func TestThePaceOutlastsAReload(t *testing.T) {
	d := newDesk(t, "@....X")
	d.open().Press(input.TurnBased, input.Faster)
	d.open().Expect("TURN-BASED", "2×")
}

func TestAReloadSkipsNoPageOfTheStory(t *testing.T) {
	d := newDesk(t, "@X")
	d.pack.Levels[0].Prologue = []string{"Once", "upon a time"}
	d.open()
	for _, page := range d.pack.Levels[0].Prologue {
		s := d.open()
		s.Expect(page)
		s.Press(input.Confirm)
	}
	d.open().Expect("Move to start")
}

func TestAReloadAfterAWinSkipsNoEpilogue(t *testing.T) {
	d := newDesk(t, "@X", "@.X")
	d.pack.Levels[0].Epilogue = []string{"And then"}
	d.open().win()
	s := d.open()
	s.Press(input.NextLevel)
	s.Expect("And then")
}

func TestTheSolutionIsTheLevelsOwnOrElseAnImportedWin(t *testing.T) {
	for label, wait := range map[string]int{"Solution": 40, "Imported win": 80} {
		pack := packOf(t, "@.X")
		level, theirs := pack.Levels[0], eastward(t, pack.Levels[0], wait)
		saves := store.InMemory()
		if label == "Solution" {
			level.Solutions = []world.Replay{theirs.Replay()}
		} else {
			saves.ImportWin(replays.Describe(store.Slot{Rules: world.MS}, level, theirs.Replay(), theirs.Status()))
		}
		s := open(t, saves, pack)
		s.win()
		s.ExpectLegible("result")
		s.Click(label)
		if got := s.Top().(*replayviewer.Viewer).Len(); got != theirs.Len() {
			t.Errorf("%s shows a replay of %d steps, want %d", label, got, theirs.Len())
		}
	}
}

func TestAWinThatNoLongerReplaysKeepsItsRecordAndSaysWhy(t *testing.T) {
	pack, saves := packOf(t, "@~X"), store.InMemory()
	drowned := eastward(t, pack.Levels[0], 0)
	once := replays.Describe(store.Slot{Rules: world.MS}, pack.Levels[0], drowned.Replay(), drowned.Status())
	once.Won, once.Score = true, 1490
	saves.Finish(once, store.Attempt{})
	s := open(t, saves, pack)
	s.Press(input.Replays, input.Confirm, input.Confirm)
	s.Expect("This replay no longer wins", "rules were corrected")
	if won, score := s.pack.Totals(world.MS); !slices.Equal([]int{won, score}, []int{1, 1490}) {
		t.Errorf("%d won, for %d points", won, score)
	}
}
