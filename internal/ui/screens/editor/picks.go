package editor

import (
	"fmt"
	"slices"

	"marchingorder/internal/library"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// A levelGrid shows a pack's levels as pictures, of which any number can be picked.
type levelGrid struct {
	widget.Grid
	picked   []int // places in the pack, in rising order
	pictures board.Pictures
}

func levelCells(count int) widget.Cells {
	return widget.Cells{Count: count, Width: 132, Height: 44, Aspect: 0.75, Gap: widget.Gap}
}

func (g *levelGrid) isPicked(place int) bool {
	_, found := slices.BinarySearch(g.picked, place)
	return found
}

func (g *levelGrid) toggle(place int) {
	if i, found := slices.BinarySearch(g.picked, place); found {
		g.picked = slices.Delete(g.picked, i, i+1)
	} else {
		g.picked = slices.Insert(g.picked, i, place)
	}
}

// pickRun adds the places from one to another, in either order.
func (g *levelGrid) pickRun(from, to int) {
	for place := min(from, to); place <= max(from, to); place++ {
		g.picked = append(g.picked, place)
	}
	slices.Sort(g.picked)
	g.picked = slices.Compact(g.picked)
}

// drawBar has the buttons that pick all of so many levels or none, and says how many are picked.
func (g *levelGrid) drawBar(c *screen.Context, r paint.Rect, count int) {
	press := func(b widget.Button) bool {
		defer r.CutRight(gap)
		return c.Button(r.CutRight(c.ButtonWidth(b)), b)
	}
	if press(widget.Button{Label: "None", Disabled: len(g.picked) == 0}) {
		g.picked = nil
	}
	if press(widget.Button{Label: "All", Disabled: len(g.picked) == count}) || c.In.Take(input.SelectAll) {
		g.pickRun(0, count-1)
	}
	if len(g.picked) > 0 {
		c.FitText(fmt.Sprintf("%d of %d picked", len(g.picked), count), r, widget.Strong.Sized(17))
	} else if r.W > 200 {
		c.Hint(&r, input.ToolOption, "Pick several")
	}
}

// drawCard draws the level at a place, and gives the room for its grip and its tick box.
func (g *levelGrid) drawCard(c *screen.Context, r paint.Rect, state widget.Response, color paint.Color, pack *world.Pack, place int) (grip, box paint.Rect) {
	level, face := pack.Levels[place], c.Block(r, color, state).Inset(gap)
	caption := face.CutBottom(26).Move(0, 4)
	c.Well(face)
	g.pictures.Draw(c, pack, level, face.Inset(4))
	grip = caption.CutRight(20).Inset(-10)
	title := fmt.Sprintf("%d. %s", level.Number, library.LevelTitle(level))
	style := widget.Strong.Sized(15)
	if c.Excerpt(title, caption, style); c.TextWidth(title, style) > caption.W {
		c.Tip(title, caption)
	}

	box = paint.XYWH(r.X, r.Y, 44, 44)
	tick := box.Centered(24, 24)
	if c.Describe(fmt.Sprint("Pick level ", level.Number), box); g.isPicked(place) {
		c.Outline(r, widget.Radius, 3, widget.Sky)
		c.Round(tick, 6, widget.Sky)
		c.Icon(widget.IconCheck, tick.Inset(3), widget.Ink)
	} else {
		c.Round(tick, 6, widget.Night.Alpha(0.75))
		c.Outline(tick, 6, 2, widget.Cream.Alpha(0.7))
	}
	return grip, box
}
