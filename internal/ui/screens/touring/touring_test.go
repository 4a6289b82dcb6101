package touring

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/tour"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

type blank struct{}

func (blank) Update(c *screen.Context) { c.Backdrop() }

// A player is at the Tour's screens.
type player struct {
	*uitest.Driver
	t *testing.T
}

var seven = tour.Options{Seed: 7, Rules: world.MS}

func arrive(t *testing.T, saves *store.Store) player {
	p := player{uitest.WithStore(t, saves, blank{}), t}
	Open(&p.Context)
	p.Wait(2)
	return p
}

func setOff(t *testing.T) player {
	p := arrive(t, store.InMemory())
	setOut(&p.Context, seven)
	p.Wait(2)
	p.settle()
	return p
}

func (p player) road() *road {
	p.t.Helper()
	for _, s := range p.Screens() {
		if r, ok := s.(*road); ok {
			return r
		}
	}
	p.t.Fatalf("no run is open: %s", p.Read())
	return nil
}

// settle waits until the screen wants something of the player.
func (p player) settle() {
	for r := p.road(); r.fight != nil && !r.fight.calm() || r.fight == nil && (r.age <= settling || r.tour.Phase() == tour.Preparing); {
		p.Hold(4, input.FastForward)
	}
}

// give plays a round.
func (p player) give(orders world.Orders) {
	p.road().fight.march(&p.Context, orders)
	p.Wait(2)
	p.settle()
}

// reload opens the game afresh on the same saves, at the address that it had.
func (p player) reload() player {
	p.t.Helper()
	options, isTour, err := ParseLink("https://example.org/#" + Fragment(p.road()))
	if !isTour || err != nil {
		p.t.Fatalf("its own link is refused: %v", err)
	}
	again := player{uitest.WithStore(p.t, p.Store, blank{}), p.t}
	Follow(&again.Context, options)
	again.Wait(2)
	again.settle()
	return again
}

func (p player) state() string {
	t := p.road().tour
	state := fmt.Sprint(t.Phase(), len(t.Stops()), t.Band(), t.Score(), t.Aided(), t.Stop().Line, t.Stop().TakenBack)
	for _, room := range t.Stop().Rooms {
		state += strings.Join(room.Fight().Picture().Rows(), "\n")
	}
	if f := p.road().fight; f != nil {
		state += fmt.Sprint(f.attempt.Fight().Hash() == t.Stop().Fight.Hash())
	}
	return state
}

func TestAWholeTourSurvivesAReloadAtEveryStep(t *testing.T) {
	p := setOff(t)
	for run := p.road().tour; !run.Over(); run = p.road().tour {
		stop := len(run.Stops())
		if testing.Short() && stop == 3 {
			return
		}
		if before := p.state(); stop < 3 {
			if p = p.reload(); p.state() != before {
				t.Fatalf("before the reload:\n%s\nafter it:\n%s", before, p.state())
			}
		}
		if run = p.road().tour; run.Phase() == tour.Fighting {
			p.give(tour.BySolver(run.Stop()))
			continue
		}
		if stop == 2 || stop == tour.Stops {
			p.ExpectLegible(fmt.Sprint("tour-", stop, "-", run.Phase()))
		}
		p.Press(input.Confirm)
		p.settle()
	}
	p.Expect("The Tour is won!", "3,600 points", "The County Tour is open to you")
	p.ExpectLegible("tour-won")
	p.Click("Another Tour")
	p.Press(input.Down, input.Down, input.Down, input.Down, input.Right)
	p.Expect("Won", "best 3,600", "County Tour")
	p.ExpectLegible("tour-runs")
}

func TestEveryDeviceChoosesTheSecondRoom(t *testing.T) {
	for name, choose := range map[string]func(p player, title string){
		"keyboard": func(p player, _ string) { p.Press(input.Right, input.Confirm) },
		"gamepad":  func(p player, _ string) { p.Pad(input.PadRight, input.PadA) },
		"touch": func(p player, title string) {
			p.Resize(390, 844)
			p.Tap(title)
		},
	} {
		p := setOff(t)
		title := p.road().tour.Stop().Rooms[1].Level.Title
		if choose(p, title); p.road().tour.Stop().Door != 1 {
			t.Errorf("%s: the door is %d", name, p.road().tour.Stop().Door)
		}
		p.Expect("A fight!", title, "fight 1 of 9")
	}
}

func TestOnlyTheFirstTakeBackIsFreeAndAidsAreAskedAbout(t *testing.T) {
	p := setOff(t)
	p.Press(input.Confirm)
	p.settle()
	run := p.road().tour
	for _, left := range []bool{true, false} {
		p.give(tour.BySolver(run.Stop()))
		if p.Shows("1 take-back") != left {
			t.Errorf("a take-back is left: %v, but the screen shows %s", left, p.Read())
		}
		p.Press(input.Undo)
	}
	p.Expect("Take back another round?")
	p.Press(input.Back, input.Advise)
	p.Expect("Ask for a hint?")
	if p.Press(input.Back); run.Aided() || len(run.Stop().Line) != 1 {
		t.Fatalf("after two refusals the run is aided (%v), with %d rounds", run.Aided(), len(run.Stop().Line))
	}
	p.Press(input.Undo)
	if p.Click("Take it back"); !run.Aided() || p.road().fight.attempt.Fight().Rounds() != 0 {
		t.Error("a second take-back should be made, and be an aid")
	}
}

func TestALostFightEndsTheRunAndShowsTheWayToWin(t *testing.T) {
	p := setOff(t)
	p.Press(input.Confirm)
	for p.settle(); !p.Shows("This round ends the run"); p.Press(input.March) {
		p.settle()
	}
	if p.Press(input.Confirm); p.road().tour.Over() {
		t.Fatal("pressing on with Enter ended the run")
	}
	p.Press(input.March)
	p.Click("Play it")
	p.settle()
	p.Expect("The Tour ends at fight 1", "fell in round")
	p.ExpectLegible("tour-lost")
	p.Click("Watch the way to win")
	for range 3000 {
		if p.Wait(1); p.Shows("Victory!") {
			return
		}
	}
	t.Errorf("the way to win does not: %s", p.Read())
}

func TestSeedsAndLinksGiveTheirTours(t *testing.T) {
	words, _ := tour.ParseSeed("tin soldier")
	for typed, want := range map[string]tour.Options{
		" 7 ":                          {Seed: 7, Rules: world.Lynx},
		"Tin  Soldier":                 {Seed: words, Rules: world.Lynx},
		"#tour=9&grade=3&rules=steam ": {Seed: 9, Rules: world.Steam, Grade: tour.Capital},
	} {
		p := arrive(t, store.InMemory())
		p.Click("Type a seed")
		p.Write(typed)
		if p.Key("Enter"); p.road().tour.Options != want {
			t.Errorf("%q gives %+v, want %+v", typed, p.road().tour.Options, want)
		}
		p.Host.Page = "https://example.org/game/"
		p.Click("Menu")
		p.Click("Copy a link to this Tour")
		if got, _, err := ParseLink(p.Host.Clipboard); got != want || err != nil || !strings.HasPrefix(p.Host.Clipboard, p.Host.Page+"#") {
			t.Errorf("%q is shared as %q", typed, p.Host.Clipboard)
		}
	}
}

func TestTodaysTourIsTakenUpAndNotBegunTwice(t *testing.T) {
	p := arrive(t, store.InMemory())
	p.ExpectLegible("tour-lobby")
	day := tour.SeedOfDay(time.Now())
	for range 2 {
		p.Click("Today's Tour")
		p.Press(input.Back)
	}
	if runs := p.Store.Tours(); tour.SeedOfDay(time.Now()) == day && (len(runs) != 1 || tour.Seed(runs[0].Seed) != day) {
		t.Errorf("the runs are %+v", runs)
	}
	p.Expect("Continue at fight 1")
}
