package board

import (
	"testing"

	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/world"
)

func TestCellsAndPointsAgree(t *testing.T) {
	var v View
	v.Frame(paint.XYWH(100, 50, 400, 200), scene.Whole(10, 10))
	for _, p := range []world.Pos{{}, {X: 9, Y: 3}, {X: -1, Y: -2}} {
		if got := v.CellAt(v.CellRect(p).Center()); got != p {
			t.Errorf("the middle of %v is in %v", p, got)
		}
	}
	pointer := paint.Pt(250, 90)
	under := v.CellAt(pointer)
	if v.Zoom(pointer, 3); v.CellAt(pointer) != under || v.Cell != 60 {
		t.Errorf("zooming moved %v to %v, with cells of %v", under, v.CellAt(pointer), v.Cell)
	}
}

func TestConfine(t *testing.T) {
	v := View{Rect: paint.XYWH(0, 0, 90, 90), Cell: 10, Center: scene.Vec{X: 31, Y: 0}}
	if v.Confine(32, 5); v.Center != (scene.Vec{X: 27.5, Y: 2.5}) {
		t.Errorf("the centre is %v, want it at the east edge and in the middle of the low map", v.Center)
	}
}
