package classic_test

import (
	"testing"

	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

func TestSquaresAgreeWithPositions(t *testing.T) {
	for s := range classic.Square(classic.NumSquares) {
		for _, d := range world.Compass() {
			p := s.Pos().Step(d)
			off := p.X < 0 || p.Y < 0 || p.X >= classic.Side || p.Y >= classic.Side
			if s.AtEdge(d) != off || !off && s.Step(d) != classic.SquareAt(p) {
				t.Fatalf("%v from %v: at edge %v, next %v", d, s.Pos(), s.AtEdge(d), s.Step(d).Pos())
			}
		}
	}
}

func TestSquareAtReadsOddPlaces(t *testing.T) {
	for p, want := range map[world.Pos]classic.Square{{X: 32, Y: 5}: 1024, {X: 1, Y: 33}: 1057, {X: 257, Y: 258}: 65} {
		if got := classic.SquareAt(p); got != want {
			t.Errorf("SquareAt(%v) = %d, want %d", p, got, want)
		}
	}
}

func TestGrantStopsAtNoChipsNeeded(t *testing.T) {
	v := classic.Inventory{ChipsNeeded: 2}
	v.Grant(world.Reward{Items: []world.Kind{world.KeyBlue, world.Skates}, Chips: 5})
	want := world.Inventory{Keys: [4]int16{1: 1}, Tools: [4]world.Kind{2: world.Skates}}
	if v.View() != want || v.ChipsNeeded != 0 {
		t.Errorf("after the reward: %+v", v)
	}
}

func TestTraceWritesOnlyChanges(t *testing.T) {
	var trace classic.Trace
	var v classic.Inventory
	trace.OpenStart(nil)
	trace.Shared(v, 0xABC)
	trace.OpenTick(trace.Close(), 0, world.Input{})
	trace.Shared(v, 0xABC)
	trace.OpenTick(trace.Close(), 1, world.Pressing(world.GoSouth|world.GoEast))
	trace.Line("c").At(33).Hex(10)
	v.Take(world.KeyRed)
	v.Take(world.Flippers)
	trace.Shared(v, 0xABC)
	const want = "start\nchips 0\nrng 00000ABC\nt 1\ni SE\nc 1 1 0A\nkeys 0 1 0 0\nboots 1 0 0 0\n"
	if got := string(trace.Close()); got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}
