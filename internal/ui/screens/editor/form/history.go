package form

import (
	"marchingorder/internal/edit"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// HistoryWidth gives the room that History takes.
func HistoryWidth(c *screen.Context) float32 { return 2 * (min(56, c.Bounds().W/8) + Gap) }

// History cuts undo and redo buttons from the left of r, and reports whether either was used. Their keys repeat.
func History(c *screen.Context, r *paint.Rect, doc *edit.Document) (used bool) {
	for _, step := range []struct {
		verb, name string
		icon       paint.Icon
		key, twin  input.Action // twin shares a gamepad's trigger with key
		do         func()
	}{
		{"Undo", doc.UndoName(), widget.IconUndo, input.EditUndo, input.PageUp, doc.Undo},
		{"Redo", doc.RedoName(), widget.IconRedo, input.EditRedo, input.PageDown, doc.Redo},
	} {
		b := widget.Button{Label: step.verb, Icon: step.icon, Key: step.key, IconOnly: true, NoFocus: true, Disabled: step.name == ""}
		if !b.Disabled {
			b.Label += ": " + step.name
		}
		if c.Button(r.CutLeft(HistoryWidth(c)/2-Gap), b) || c.In.TakeRepeated(step.key) {
			step.do()
			used = true
		}
		if c.In.Held(step.key) {
			c.In.TakeRepeated(step.twin)
		}
		r.CutLeft(Gap)
	}
	return used
}
