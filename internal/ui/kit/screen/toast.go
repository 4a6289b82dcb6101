package screen

import (
	"slices"

	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/widget"
)

const mostToasts = 3

type toast struct {
	text    string
	warning bool
	age     int
}

// life is in updates: long enough to read it.
func (t toast) life() int { return min(120+3*len(t.text), 720) }

type toasts []toast

func (ts *toasts) add(text string, warning bool) {
	*ts = slices.DeleteFunc(*ts, func(t toast) bool { return t.text == text })
	*ts = append((*ts)[max(0, len(*ts)-mostToasts+1):], toast{text: text, warning: warning})
}

func (ts *toasts) draw(u *widget.UI) {
	const margin, iconRoom = 14, 32
	*ts = slices.DeleteFunc(*ts, func(t toast) bool { return t.age > t.life() })
	style, top := widget.Body.In(widget.Ink), float32(margin)
	for i := range *ts {
		t := &(*ts)[i]
		t.age++
		u.Opacity = paint.Ease(float32(min(t.age, t.life()-t.age)) / fadeUpdates)
		width := min(u.TextWidth(t.text, style)+2, u.DialogWidth(620)-iconRoom)
		r := paint.XYWH(0, top, width+iconRoom+2*margin, u.ParagraphHeight(t.text, width, style)+20)
		r.X, top = (u.Bounds().W-r.W)/2, r.Bottom()+8
		u.Shadow(r.Move(0, 4), 10, widget.Night.Alpha(0.7))
		u.Round(r, widget.Radius, widget.Cream)
		r = r.InsetXY(margin, 10)
		icon, color := widget.IconInfo, widget.Teal
		if t.warning {
			icon, color = widget.IconWarning, widget.Red
		}
		u.Icon(icon, r.CutLeft(iconRoom).Move(-4, 0).Centered(22, 22), color)
		u.Paragraph(t.text, r, style)
	}
	u.Opacity = 1
}
