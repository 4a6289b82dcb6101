package ms_test

import (
	"maps"
	"testing"

	"marchingorder/internal/rules/ms"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

type key = worldtest.Key

// withBalls adds the characters that every test has.
func withBalls(k key) key {
	all := key{'→': "ball:E", '←': "ball:W"}
	maps.Copy(all, k)
	return all
}

func at(x, y int) world.Pos { return world.Pos{X: x, Y: y} }

func startWith(tb testing.TB, level *world.Level, setup world.Setup) *ms.Game {
	tb.Helper()
	g, err := ms.New(level, setup)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

// A game is a drawn level in play.
type game struct {
	*ms.Game
	t      *testing.T
	key    key
	events []world.Event // all so far
}

// An option changes a drawn level, or how it is started.
type option func(*world.Level, *world.Setup)

func listed(monsters ...world.Pos) option {
	return func(l *world.Level, _ *world.Setup) { l.Monsters, l.Listed = monsters, true }
}

func seconds(n int) option { return func(l *world.Level, _ *world.Setup) { l.Seconds = n } }

func oddStep(_ *world.Level, s *world.Setup) { s.Stepping = 4 }

func start(t *testing.T, picture string, k key, options ...option) *game {
	t.Helper()
	k = withBalls(k)
	level, setup := worldtest.Level(t, picture, k), world.Setup{}
	for _, change := range options {
		change(level, &setup)
	}
	return &game{Game: startWith(t, level, setup), t: t, key: k}
}

func (g *game) step(in world.Input) *game {
	g.events = g.Step(in, g.events)
	return g
}

// ticks plays a tick for each of N, W, S and E, and for each dot, which is no key.
func (g *game) ticks(keys string) *game {
	for _, letter := range keys {
		d, _ := world.ParseDir(string(letter))
		g.step(world.Pressing(d.Control()))
	}
	return g
}

// turns plays four ticks for each key: Chip moves on the first, and the monsters on the last.
func (g *game) turns(keys string) *game {
	if g.Status().Ticks == 0 {
		g.ticks(".")
	}
	for _, letter := range keys {
		g.ticks(string(letter) + "...")
	}
	return g
}

func (g *game) list() (list world.List) {
	g.List(&list)
	return list
}

func (g *game) shows(picture string) *game {
	g.t.Helper()
	if got, want := worldtest.Picture(g.t, g, g.key), worldtest.Rows(picture); got != want {
		g.t.Errorf("after %d ticks:\n got %s\nwant %s", g.Status().Ticks, got, want)
	}
	return g
}

func (g *game) is(want world.Outcome) *game {
	g.t.Helper()
	if got := g.Outcome(); got != want {
		g.t.Errorf("after %d ticks the game is %v, want %v", g.Status().Ticks, got, want)
	}
	return g
}

func (g *game) hasSliders(want int) *game {
	g.t.Helper()
	if got := len(g.list().Slip); got != want {
		g.t.Errorf("after %d ticks the slip list has %d entries, want %d", g.Status().Ticks, got, want)
	}
	return g
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
