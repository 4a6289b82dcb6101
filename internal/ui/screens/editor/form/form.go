// Package form lays out the editor's settings. Each control is shown a value,
// and gives back the one that the designer has changed it to.
package form

import (
	"fmt"
	"strconv"
	"strings"

	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// The measures of a form, which is denser than a menu.
const (
	RowHeight = 40
	Gap       = 6
)

// Note is the style of explanations.
var Note = widget.Small.Sized(14)

// A Form is a scrolling column of controls. The zero Form is ready.
type Form struct {
	// Rest is the room below the last control.
	Rest paint.Rect

	c      *screen.Context
	scroll widget.Scroll
	fields map[string]*field
	view   paint.Rect

	refusal string // of what is being typed in the field at refused
	refused paint.Rect
}

// A field follows a value, except while it is the one that is changing it: what
// is half typed must not be tidied under the caret.
type field struct {
	widget.Field
	value  string
	start  string // the value when it took the focus
	leads  bool
	active bool
}

// Begin starts the form in r.
func (f *Form) Begin(c *screen.Context, r paint.Rect) {
	f.c, f.view, f.refusal = c, r, ""
	f.Rest = f.scroll.Begin(c.UI, r)
}

// End finishes it.
func (f *Form) End() {
	if f.refusal != "" {
		f.drawRefusal()
	}
	f.scroll.End(f.c.UI, f.Rest)
}

// drawRefusal floats over the other controls, which must not move under a click as it comes and goes.
func (f *Form) drawRefusal() {
	const margin = 8
	style := Note.In(widget.Cream)
	r := paint.XYWH(f.Rest.X, f.refused.Bottom()+3, f.Rest.W, f.c.ParagraphHeight(f.refusal, f.Rest.W-2*margin, style)+2*margin)
	if r.Bottom() > f.view.Bottom() {
		r.Y = f.refused.Y - r.H - 3
	}
	f.c.Outline(f.refused, widget.Radius-2, 2, widget.Alarm)
	f.c.Round(r, widget.Radius-2, widget.Red)
	f.c.Paragraph(f.refusal, r.Inset(margin), style)
}

// Cut takes the room for a control of that height.
func (f *Form) Cut(height float32) paint.Rect {
	r := f.Rest.CutTop(height)
	f.Rest.CutTop(Gap)
	return r
}

// Row takes the room for an ordinary control.
func (f *Form) Row() paint.Rect { return f.Cut(RowHeight) }

// Section starts a part with a heading.
func (f *Form) Section(title string) { f.c.Section(&f.Rest, title) }

// Say adds some wrapped text.
func (f *Form) Say(text string, color paint.Color) {
	if text != "" {
		f.Cut(f.c.Paragraph(text, f.Rest, Note.In(color)))
	}
}

// Label names the control that follows.
func (f *Form) Label(text string) {
	f.Rest.CutTop(f.c.Paragraph(text, f.Rest.InsetXY(2, 0).Move(0, 2), widget.Caption) + 5.5)
}

// Field edits text in r. No other field of the form may have its name. A tall field takes line breaks.
func (f *Form) Field(r paint.Rect, name, value string) (string, bool) {
	box := f.field(name)
	if box.Multiline = r.H > 1.5*RowHeight; !box.leads && (value != box.value || !box.active) {
		box.Text = value
	}
	if !box.active {
		box.start = value
	}
	edit := f.c.Field(r, &box.Field)
	box.value, box.leads, box.active = value, edit.Changed, edit.Focused
	return box.Text, edit.Changed
}

// Checked is Field for text that check may refuse. It then says why, and gives
// back the value from before the typing began: a refused "500" does not leave "50".
func (f *Form) Checked(r paint.Rect, name, value string, check func(text string) error) (string, bool) {
	text, changed := f.Field(r, name, value)
	box := f.field(name)
	if err := check(text); err != nil && box.active {
		f.refusal, f.refused = Capital(err.Error())+".", r
		return box.start, changed
	}
	return text, changed
}

func (f *Form) field(name string) *field {
	if f.fields == nil {
		f.fields = map[string]*field{}
	}
	if f.fields[name] == nil {
		f.fields[name] = &field{Field: widget.Field{Title: name}}
	}
	return f.fields[name]
}

// Text edits so many lines of text, under a label.
func (f *Form) Text(label, value string, lines int) (string, bool) {
	f.Label(label)
	r := f.Cut(RowHeight + float32(lines-1)*widget.Body.LineHeight())
	text, changed := f.Field(r, label, value)
	return text, changed
}

// A Number describes a whole number that is typed.
type Number struct {
	Label     string
	Low, High int
	// If Blank is not empty, the field may be left empty: it then shows Blank, and means Unset.
	Blank string
	Unset int
}

// Number edits a number, beside its label. What is not a number in its range is refused.
func (f *Form) Number(n Number, value int) (int, bool) {
	r, text := f.Row(), strconv.Itoa(value)
	if n.Blank != "" {
		if f.field(n.Label).Placeholder = n.Blank; value == n.Unset {
			text = ""
		}
	}
	f.c.Round(r, widget.Radius, widget.Night.Alpha(0.45))
	box := r.CutRight(min(130, r.W/2))
	f.c.FitText(n.Label, r.InsetXY(14, 0), widget.Body)
	text, changed := f.Checked(box, n.Label, text, func(text string) error {
		_, err := n.parse(text)
		return err
	})
	typed, err := n.parse(text)
	return typed, changed && err == nil
}

func (n Number) parse(text string) (int, error) {
	if text = strings.TrimSpace(text); text == "" && n.Blank != "" {
		return n.Unset, nil
	}
	typed, err := strconv.Atoi(text)
	if err != nil || typed < n.Low || typed > n.High {
		return 0, fmt.Errorf("give a number from %d to %d", n.Low, n.High)
	}
	return typed, nil
}

// Choice picks one of several options, by its index.
func (f *Form) Choice(label string, chosen int, options ...string) (int, bool) {
	changed := f.c.Choice(f.Row(), label, &chosen, options...)
	return chosen, changed
}

// Stepper changes a small number by ones.
func (f *Form) Stepper(label string, value, low, high int) (int, bool) {
	changed := f.c.Stepper(f.Row(), label, &value, low, high, 1)
	return value, changed
}

// Toggle reports whether a switch was thrown.
func (f *Form) Toggle(label string, on bool) bool { return f.c.Toggle(f.Row(), label, &on) }

// Button reports whether a button as wide as the form was pressed.
func (f *Form) Button(b widget.Button) bool { return f.c.Button(f.Row(), b) }

// Chips draws a row of buttons, some of them lit, and gives the one that was pressed.
func (f *Form) Chips(lit func(i int) bool, labels ...string) (pressed int, ok bool) {
	r := f.Row()
	for i, label := range labels {
		if f.c.Button(r.Column(i, len(labels), Gap), widget.Button{Label: label, On: lit(i)}) {
			pressed, ok = i, true
		}
	}
	return pressed, ok
}

// Pick is Chips with just one lit.
func (f *Form) Pick(chosen int, labels ...string) (int, bool) {
	return f.Chips(func(i int) bool { return i == chosen }, labels...)
}

// Card adds wrapped text that can be pressed, beside an icon.
func (f *Form) Card(icon paint.Icon, color paint.Color, text string) bool {
	const margin, iconRoom = 10, 30
	style := Note.Sized(15).In(widget.Cream)
	r := f.Cut(f.c.ParagraphHeight(text, f.Rest.W-2*margin-iconRoom, style) + 2*margin + 4)
	state := f.c.Control(r)
	face := f.c.Block(r, widget.Raised.Mix(widget.Wood, 0.4), state).Inset(margin)
	f.c.Icon(icon, paint.XYWH(face.CutLeft(iconRoom).X, face.Y, 20, 20), color)
	f.c.Paragraph(text, face, style)
	return state.Chosen
}

// Capital gives text with a capital first letter.
func Capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
