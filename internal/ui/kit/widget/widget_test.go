package widget_test

import (
	"testing"

	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// form has one of every control: a column that scrolls, and a grid beside it.
type form struct {
	tab, volume, flavour, opened, presses int
	on                                    bool
	name                                  widget.Field
	scroll                                widget.Scroll
	grid                                  widget.Grid
	groups                                []widget.Group
}

func newForm(t *testing.T) (*form, *uitest.Driver) {
	f := &form{volume: 50, opened: -1, name: widget.Field{Placeholder: "Name", Limit: 8}, groups: []widget.Group{{Title: "First"}, {First: 4, Title: "Second"}}}
	d := uitest.New(t, f)
	d.Wait(15)
	return f, d
}

func (f *form) Update(c *screen.Context) {
	page := c.Page("Controls", "One of each")
	c.Tabs(widget.Next(&page.Body), &f.tab, "One", "Two", "Three")
	r := f.scroll.Begin(c.UI, page.Body.Column(0, 2, 30))
	c.Toggle(widget.Next(&r), "Lights", &f.on)
	c.Slider(widget.Next(&r), "Volume", &f.volume, 0, 100, 10)
	c.Choice(widget.Next(&r), "Flavour", &f.flavour, "Plum", "Lime", "Fig")
	c.Field(widget.Next(&r), &f.name)
	if c.Button(widget.Next(&r), widget.Button{Label: "Restart", Icon: widget.IconRestart, Key: input.Restart, Primary: true}) {
		f.presses++
	}
	for range 10 {
		c.Button(widget.Next(&r), widget.Button{Label: "Filler", Icon: widget.IconGear})
	}
	c.Button(widget.Next(&r), widget.Button{Label: "Bottom"})
	f.scroll.End(c.UI, r)
	cells := widget.Cells{Count: 10000, Width: 170, Height: 90, Gap: 12, Groups: f.groups}
	if i := f.grid.Show(c.UI, page.Body.Column(1, 2, 30), cells, func(i int, r paint.Rect, state widget.Response) {
		c.Text(c.Number(i), c.Card(r, state), widget.Heading.Centered())
	}); i >= 0 {
		f.opened = i
	}
}

func TestEveryDeviceWorksEveryControl(t *testing.T) {
	point := func(press func(d *uitest.Driver, label string)) func(*uitest.Driver) {
		return func(d *uitest.Driver) {
			for _, label := range []string{"Two", "Lights", "Plum", "Restart", "5"} {
				press(d, label)
			}
		}
	}
	for name, play := range map[string]func(*uitest.Driver){
		"mouse": point((*uitest.Driver).Click),
		"touch": point((*uitest.Driver).Tap),
		"keyboard": func(d *uitest.Driver) {
			d.Press(input.NextTab, input.Confirm, input.Down, input.Down, input.Right, input.Down, input.Down, input.Confirm)
			d.Press(input.Right, input.Down, input.Down, input.Right, input.Confirm)
		},
		"gamepad": func(d *uitest.Driver) {
			d.Pad(input.PadRB, input.PadA, input.PadDown, input.PadDown, input.PadRight, input.PadSelect, input.PadUp, input.PadUp)
			d.Pad(input.PadRight, input.PadDown, input.PadDown, input.PadRight, input.PadA)
		},
	} {
		t.Run(name, func(t *testing.T) {
			f, d := newForm(t)
			play(d)
			d.Shot("controls-" + name)
			if f.tab != 1 || !f.on || f.flavour != 1 || f.presses != 1 || f.opened != 5 {
				t.Errorf("tab %d, lights %v, flavour %d, presses %d, opened %d; want 1, true, 1, 1, 5", f.tab, f.on, f.flavour, f.presses, f.opened)
			}
		})
	}
}

func TestSlider(t *testing.T) {
	f, d := newForm(t)
	d.Press(input.Down, input.Left)
	if f.volume != 40 {
		t.Errorf("a step left gives %d, want 40", f.volume)
	}
	knob := d.Find("40").Center().Sub(paint.Pt(100, 0))
	d.Drag(knob, knob.Add(paint.Pt(500, 30)))
	if f.volume != 100 {
		t.Errorf("a drag past the end gives %d, want 100", f.volume)
	}
}

func TestFieldKeepsShortcutsOut(t *testing.T) {
	f, d := newForm(t)
	d.Click("Name")
	d.Key("R")
	d.Write("dr\x1bum")
	d.Key("ArrowLeft")
	d.Key("Backspace")
	d.Host.Clipboard = "éééé"
	d.Key("Ctrl+V")
	if f.name.Text != "dréém" || f.presses != 0 {
		t.Errorf("text %q and %d presses, want \"dréém\" and 0", f.name.Text, f.presses)
	}
}

func TestOnScreenKeyboard(t *testing.T) {
	f, d := newForm(t)
	d.Resize(390, 844)
	d.Tap("Name")
	d.Wait(15)
	for _, key := range []string{"h", "ABC", "I", "X", "Erase"} {
		d.Tap(key)
	}
	d.Shot("keyboard")
	d.Tap("Done")
	if f.name.Text != "hI" || d.Top() != f {
		t.Errorf("text %q, top %T; want \"hI\" and the form", f.name.Text, d.Top())
	}
}

func TestScrolling(t *testing.T) {
	f, d := newForm(t)
	start := d.Find("Restart").Center()
	d.Swipe(start, start.Sub(paint.Pt(0, 200)))
	if d.Wait(120); f.presses != 0 || !d.Shows("Bottom") {
		t.Errorf("a swipe made %d presses and shows %s", f.presses, d.Read())
	}
	d.Press(input.Right, input.Last)
	d.Wait(60)
	d.Expect("9999")
	if n := len(d.Labels()); n > 60 {
		t.Errorf("%d labels are drawn; only those in view should be", n)
	}
}

func TestFocusScrollsIntoView(t *testing.T) {
	_, d := newForm(t)
	d.Hold(90, input.Down)
	d.Wait(30)
	d.Expect("Bottom")
}

func TestSteadyFrameIsOneCallAndNoGarbage(t *testing.T) {
	_, d := newForm(t)
	if allocs := testing.AllocsPerRun(20, func() { d.Wait(1) }); allocs != 0 || d.DrawCalls() != 1 {
		t.Errorf("%v allocations and %d draw calls, want 0 and 1", allocs, d.DrawCalls())
	}
}
