// Package settings is the screen on which the player's choices are changed.
package settings

import (
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// Open opens the settings.
func Open(c *screen.Context) { c.Push(&page{}) }

type page struct {
	tab    int
	scroll widget.Scroll
	keys   keys
}

// A form is a tab being drawn: each control cuts a row from it.
type form struct {
	*screen.Context
	rest paint.Rect
	// edited is a copy of the settings, which is saved if a control changes it.
	edited  store.Settings
	changed bool
}

func (p *page) Update(c *screen.Context) {
	frame := c.Page("Settings", "")
	body := frame.Body.Centered(780, frame.Body.H)
	if c.Tabs(body.CutTop(widget.RowHeight), &p.tab, "Play", "Display", "Sound", "Keys") {
		p.scroll = widget.Scroll{}
		c.FocusNext()
	}
	body.CutTop(widget.Padding)
	f := form{Context: c, rest: p.scroll.Begin(c.UI, body), edited: c.Settings}
	switch p.tab {
	case 0:
		f.play()
	case 1:
		f.display()
	case 2:
		f.sound()
	default:
		p.keys.draw(&f)
	}
	p.scroll.End(c.UI, f.rest)
	if f.changed {
		edited := f.edited
		c.ChangeSettings(func(s *store.Settings) { *s = edited })
	}
	if frame.Back {
		c.Pop()
	}
}

func (f *form) row() paint.Rect { return widget.Next(&f.rest) }

// explain puts a line of help under the last row.
func (f *form) explain(text string) {
	f.rest.CutTop(f.Paragraph(text, f.rest.InsetXY(14, 0).Move(0, -5), widget.Small) + widget.Gap)
}

func (f *form) toggle(label string, on *bool) { f.changed = f.Toggle(f.row(), label, on) || f.changed }

// either draws a choice of two names, of which the second stands for true.
func (f *form) either(label string, second *bool, names ...string) {
	chosen := 0
	if *second {
		chosen = 1
	}
	f.changed = f.Choice(f.row(), label, &chosen, names...) || f.changed
	*second = chosen == 1
}

func (f *form) volume(label string, level *int) {
	f.changed = f.Slider(f.row(), label, level, 0, store.MaxVolume, 5) || f.changed
}

func (f *form) play() {
	s := &f.edited
	if !f.Platform.Desktop() { // Ebitengine reads no touches on the desktop
		f.touch()
	}
	f.either("Quick taps", &s.ForgetTaps, "Remembered", "As Tile World")
	f.explain("A tap made in mid-move is played as soon as the move ends. Tile World forgets it.")
	f.either("MS key repeat", &s.StrictRepeat, "Relaxed", "Strict")
	f.explain("Relaxed makes it easy to move just one cell. Strict repeats a tick sooner, which boosting needs.")
	f.toggle("Smooth MS moves", &s.SmoothMS)
	f.explain("Under MS everything jumps a whole cell at once. Smoothing changes only how that looks.")
	f.toggle("Open every level", &s.OpenLevels)
	f.explain("No level needs a password, or a win before it.")
}

func (f *form) touch() {
	swipe := f.edited.Touch == store.TouchSwipe
	f.either("Touch", &swipe, "Pad", "Swipe and hold")
	if f.edited.Touch = store.TouchPad; swipe {
		f.edited.Touch = store.TouchSwipe
	}
	f.explain("What steers, beside the board. A swipe on the board itself always does.")
}

var (
	viewSizes = [...]int{0, 11, 13, 15, 21, 32}
	viewNames = [...]string{"The level's own", "11 × 11", "13 × 13", "15 × 15", "21 × 21", "32 × 32"}
)

func (f *form) display() {
	s := &f.edited
	if full := f.Platform.Fullscreen(); f.Toggle(f.row(), "Full screen", &full) {
		f.SetFullscreen(full)
	}
	view := 0
	for view+1 < len(viewSizes) && viewSizes[view+1] <= s.ViewSize {
		view++
	}
	if f.Choice(f.row(), "View size", &view, viewNames[:]...) {
		s.ViewSize, f.changed = viewSizes[view], true
	}
	f.explain("Levels are made for 9 × 9 or 10 × 10. Seeing more is an aid, and the result says so.")
	f.toggle("Reduced motion", &s.ReducedMotion)
	f.explain("Nothing moves unless the rules move it.")
	f.tileset()
}

func (f *form) sound() {
	s := &f.edited
	f.volume("Effects", &s.EffectsVolume)
	f.volume("Music", &s.MusicVolume)
	f.toggle("Captions", &s.Captions)
	f.explain("Names each sound as it is heard.")
}
