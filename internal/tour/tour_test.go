package tour

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"marchingorder/internal/check"
	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/store"
	"marchingorder/internal/store/backend"
	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/world"
)

var sample = Options{Seed: 7, Rules: world.MS}

// step makes the next choice or plays the next round, as the solver would.
func step(t *Tour, slice int) {
	switch t.Phase() {
	case ChoosingGain:
		t.TakeGain(0)
	case Preparing:
		t.Prepare(slice)
	case ChoosingRoom:
		t.Enter(1)
	default:
		t.Play(BySolver(t.Stop()))
	}
}

func playUntil(t *Tour, stop int, phase Phase) *Tour {
	for len(t.stops) <= stop || t.Phase() != phase {
		step(t, 10_000)
	}
	return t
}

// story tells all that a player could see of a run.
func story(t *Tour) string {
	text := fmt.Sprintln(t.Options, t.Phase(), t.Band(), t.Aided(), t.Score())
	for _, s := range t.Stops() {
		text += fmt.Sprintln(s.Gains, s.Gain, s.Door, s.Line, s.TakenBack, s.Medals())
		for _, r := range s.Rooms {
			text += fmt.Sprintln(r.Level.Title, r.Level.Digest(), r.Line, r.Par(), r.Fight().Hash())
		}
	}
	return text
}

func TestAWholeTourIsFairAndMakesAPack(t *testing.T) {
	if testing.Short() {
		t.Skip("it generates eighteen rooms")
	}
	tour := Begin(nil, sample)
	pack, err := tour.PlayAsPack()
	if err != nil || tour.Phase() != Won || len(pack.Levels) != Stops || tour.Score() != 3600 {
		t.Fatalf("%v, after\n%s", err, story(tour))
	}
	for n, s := range tour.Stops() {
		for _, room := range s.Rooms {
			f := room.Fight()
			if !room.Line.From(f).Medals(room.Par()).Unhurt || len(room.Line) < fight.FewestRounds || fight.StillWins(f) || f.Monsters() > combat.Crowd {
				t.Errorf("room %d, %s, is not fair", n+1, room.Level.Title)
			}
			if boss := casts[ActOf(n)].boss; IsBoss(n) != (f.Setup().Roll[0][0] == boss) {
				t.Errorf("room %d has %v", n+1, f.Setup().Roll)
			}
		}
		level := pack.Levels[n]
		if result, err := play.Verify(level, level.Solution(sample.Rules)); err != nil || result.Outcome != world.Won || result.FightsWon != 1 {
			t.Errorf("level %d is %v (%v)", n+1, result.Outcome, err)
		}
		if problems := check.Level(level); len(problems) > 0 {
			t.Errorf("level %d: %v", n+1, problems)
		}
	}
}

func TestRoomsDependOnNeitherSlicesNorWhenTheyArePrepared(t *testing.T) {
	late, early := playUntil(Begin(nil, sample), 1, ChoosingRoom), Begin(nil, sample)
	for len(early.stops) < 2 || early.Phase() != ChoosingRoom {
		for !early.Prepare(37) {
			continue
		}
		if step(early, 0); len(early.stops) > 1 && early.Phase() == Preparing {
			t.Fatal("rooms prepared during the fight were waited for")
		}
	}
	if story(early) != story(late) {
		t.Errorf("prepared early:\n%s\nand late:\n%s", story(early), story(late))
	}
	if other := playUntil(Begin(nil, Options{Seed: 8, Rules: world.MS}), 0, ChoosingRoom); other.Stop().Rooms[0].Level.Digest() == late.stops[0].Rooms[0].Level.Digest() {
		t.Error("two seeds begin with one room")
	}
}

func TestATourSurvivesAReloadAtAnyMoment(t *testing.T) {
	disk := new(backend.Memory)
	s := store.New(disk, time.Now)
	tour := Begin(s, sample)
	for moment := 0; len(tour.stops) < 3; moment++ {
		if step(tour, 2000); moment%5 == 4 && tour.Stop().TakenBack < 2 {
			tour.TakeBack()
		}
		if err := s.Flush(); err != nil {
			t.Fatal(err)
		}
		s = store.New(disk, func() time.Time { return time.Unix(1000-int64(moment), 0) }) // a clock that runs backward
		saved, ok := unfinishedRun(s)
		again, err := Resume(s, saved)
		if !ok || err != nil || story(again) != story(tour) || len(s.Tours()) != 1 {
			t.Fatalf("at moment %d it is saved %v, as %d runs (%v), from\n%s", moment, ok, len(s.Tours()), err, story(tour))
		}
		again.trials, tour = tour.trials, again // so that preparing gets somewhere
	}
}

func TestASavedRunKeepsItsRoomsAndGoesIntoAnExport(t *testing.T) {
	s, elsewhere := store.InMemory(), store.InMemory()
	tour := playUntil(Begin(s, sample), 1, Fighting)
	export, err := s.Export()
	if err == nil {
		_, err = elsewhere.Import("export", export)
	}
	saved, ok := unfinishedRun(elsewhere)
	if err != nil || !ok {
		t.Fatal(ok, err)
	}
	saved.Seed++ // as if the generator had changed
	again, err := Resume(elsewhere, saved)
	if err != nil {
		t.Fatal(err)
	}
	if again.Seed--; story(again) != story(tour) {
		t.Errorf("it comes back as\n%s\nfrom\n%s", story(again), story(tour))
	}
}

func TestADamagedRunIsRefused(t *testing.T) {
	s := store.InMemory()
	playUntil(Begin(s, sample), 1, Fighting)
	for want, damage := range map[string]func(*store.Tour){
		"newer version":    func(r *store.Tour) { r.FightRules++ },
		"cannot join":      func(r *store.Tour) { r.Band = []string{"leader", "leader"} },
		"do not win it":    func(r *store.Tour) { r.Stops[0].Door = 9 },
		"cannot gain":      func(r *store.Tour) { r.Stops[1].Gains = []string{"leader"} },
		"not one of its":   func(r *store.Tour) { r.Stops[1].Rounds = "[Q]" },
		"its room: line 1": func(r *store.Tour) { r.Stops[0].Rooms = []store.TourRoom{{Level: "?"}, {}} },
		"the solver won":   func(r *store.Tour) { r.Stops[1].Gain, r.Band = 0, []string{"leader"} },
	} {
		run := s.Tours()[0]
		run.Stops = slices.Clone(run.Stops)
		damage(&run)
		if _, err := Resume(s, run); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOneRoundMayBeTakenBackInEachFight(t *testing.T) {
	tour := playUntil(Begin(nil, sample), 0, Fighting)
	takeBack := func() {
		before := tour.Stop().Fight.Hash()
		if step(tour, 0); !tour.TakeBack() || tour.Stop().Fight.Hash() != before || tour.TakeBack() {
			t.Fatal("just one round was there to take back")
		}
	}
	takeBack()
	playUntil(tour, 1, Fighting)
	if takeBack(); tour.Aided() {
		t.Error("one in each fight makes it aided")
	}
	if takeBack(); !tour.Aided() {
		t.Error("a second does not")
	}
}

func TestALostFightEndsTheRun(t *testing.T) {
	s := store.InMemory()
	tour := playUntil(Begin(s, sample), 1, Fighting)
	stale, _ := Resume(s, tour.Saved())
	for !tour.Over() {
		tour.Play(world.Orders{})
	}
	stale.Play(BySolver(stale.Stop())) // in another tab
	unfinished := !s.Tours()[0].Over
	if room := tour.Stop().Room(); tour.Phase() != Lost || tour.TakeBack() || unfinished || !room.Line.Wins(room.Fight()) || s.Tours()[0].Score != 200 {
		t.Errorf("it is saved as %+v after\n%s", s.Tours()[0].Score, story(tour))
	}
}

func TestWoundsCarryOverWithinAnAct(t *testing.T) {
	tour := playUntil(Begin(nil, sample), 0, Fighting)
	for tour.Stop().Fight.HeartsLost() == 0 {
		tour.Play(world.Orders{})
	}
	line, _ := fight.Solve(tour.Stop().Fight, fight.HintNodes)
	for _, orders := range line {
		tour.Play(orders)
	}
	end, hearts := tour.stops[0].Fight, tour.Band().Hearts
	next := playUntil(tour, 1, Fighting).Stop().Fight
	if hearts[0]+hearts[1] != 6-end.HeartsLost() || next.Fighter(0).HP != hearts[0] || next.Fighter(1).HP != hearts[1] || !tour.Stop().Room().Line.Wins(next) {
		t.Errorf("with %d lost it has %v, and goes on with %v", end.HeartsLost(), hearts, next.Picture().Fighters[:2])
	}
	band := Band{Hearts: []int{3, 3}, MostHearts: []int{5, 3}}
	if got := band.after(end, StopsInAct-1, Village).Hearts; !slices.Equal(got, band.MostHearts) {
		t.Errorf("after a boss it has %v", got)
	}
	if got := band.after(end, StopsInAct-1, Capital).Hearts; got[0] != hearts[0]+1 {
		t.Errorf("after a boss at the third grade it has %v, from %v", got, hearts)
	}
}

func TestThereAreAlwaysGainsToChooseFrom(t *testing.T) {
	for seed := range Seed(50) {
		grade := Grade(seed) % NumGrades
		band := newTour(Options{Grade: grade}, startingBand(seed)).band
		for stop := 1; stop < Stops; stop++ {
			gains := gainsFor(seed, stop, band, grade)
			if len(gains) != grade.gains() || len(slices.Compact(slices.Clone(gains))) != len(gains) || slices.ContainsFunc(gains, func(g Gain) bool { return !band.canTake(g) }) {
				t.Fatalf("seed %d offers %v to %v", seed, gains, band)
			}
			band = band.with(gains[int(seed)/int(NumGrades)%len(gains)], grade)
		}
	}
}

func TestGradesOpenOneByOne(t *testing.T) {
	for want, runs := range map[Grade][]store.Tour{
		Village: {{Over: true}, {Won: true, Aided: true}}, County: {{Won: true}}, World: {{Won: true}, {Won: true, Grade: int(World)}},
	} {
		if got := HardestOpen(runs); got != want {
			t.Errorf("%+v open grade %d, want %d", runs, got, want)
		}
	}
}

func TestSeedsAsTyped(t *testing.T) {
	day := SeedOfDay(time.Date(2027, 3, 14, 23, 59, 0, 0, time.FixedZone("", -8*3600)))
	for text, want := range map[string]Seed{"42": 42, " 20 270 314 ": day, "2027-03-14": 20270314, "Tin  Drum": 717487296, "tin drum ": 717487296} {
		if got, err := ParseSeed(text); got != want || err != nil {
			t.Errorf("%q is %d (%v), want %d", text, got, err, want)
		}
	}
	if _, err := ParseSeed(" "); err == nil {
		t.Error("nothing is a seed")
	}
}

// BenchmarkSlice reports how long Prepare takes over 250 nodes, in a whole Tour. The very longest is the machine's doing.
func BenchmarkSlice(b *testing.B) {
	var times []time.Duration
	cputest.Loop(b, func() {
		for tour := Begin(nil, Options{Seed: 1, Rules: world.Lynx}); !tour.Over(); {
			start := cputest.Used()
			step(tour, 250)
			times = append(times, cputest.Used()-start)
		}
	})
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)*99/100].Microseconds()), "µs/slice-p99")
}

// unfinishedRun gives the latest saved run, and whether it can be continued.
func unfinishedRun(s *store.Store) (store.Tour, bool) {
	run := s.Tours()[0]
	return run, !run.Over
}
