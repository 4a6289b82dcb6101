package editor

import (
	"slices"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/format/loss"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/world"
)

var formatNotes = [...]string{
	asText: "This game's own format, which can be edited by hand.",
	asDAT:  "For Tile World and the first game.",
	asC2M:  "For the sequel, and Lexy's Labyrinth.",
}

// judgeDelay is how many updates a name that is being typed waits before the losses are worked out for it.
const judgeDelay = 30

// A saveDialog says what would be lost before anything is written.
type saveDialog struct {
	screen.Overlay
	saving
	form form.Form

	judged saveChoice // that losses and err are for
	wait   int        // updates until it is judged again
	losses loss.List
	beside []string // the files that go with it
	err    error
}

func (s *Screen) openSave(c *screen.Context) {
	c.Push(&saveDialog{saving: saving{s.nextChoice(c), s}})
}

func (d *saveDialog) Update(c *screen.Context) {
	f := &d.form
	body, closed := c.Dialog("Save", 640, 520)
	foot := body.CutBottom(widget.RowHeight)
	body.CutBottom(widget.Gap)
	if d.wait--; d.wait <= 0 && d.judged != d.saveChoice {
		d.judge(d.encode(c))
	}
	c.DefaultFocus()
	if c.Button(foot, widget.Button{Label: "Save " + d.fileName(c), Icon: widget.IconImport, Key: input.SaveAs, Primary: true, Disabled: d.err != nil}) {
		d.save(c)
	}
	f.Begin(c, body)
	if n, ok := f.Pick(int(d.format), "Text", "DAT", "C2M"); ok {
		d.format, d.wait = fileFormat(n), 0
	}
	f.Say(d.note(c), widget.Muted)
	if isPack(d.editor.doc.Pack()) && f.Toggle("Just this level", d.oneLevel) {
		d.oneLevel, d.wait = !d.oneLevel, 0
	}
	d.drawPlace(c)
	d.drawLosses(c)
	f.End()
	if closed {
		c.Pop()
	}
}

func (d *saveDialog) judge(out format.Output, err error) {
	d.judged, d.losses, d.err, d.beside = d.saveChoice, out.Losses, err, nil
	if d.format == asDAT && err == nil {
		d.beside = d.fileOf(out).beside
	}
}

// note describes the format, and names any other files that it needs.
func (d *saveDialog) note(c *screen.Context) string {
	switch others := strings.Join(d.beside, " and "); {
	case others == "":
		return formatNotes[d.format]
	case c.Platform.Desktop():
		return formatNotes[d.format] + " It is saved with " + others + "."
	default:
		return formatNotes[d.format] + " It comes in a zip, with " + others + "."
	}
}

// drawPlace puts the folder beside the name if there is room, which leaves more for the losses.
func (d *saveDialog) drawPlace(c *screen.Context) {
	f := &d.form
	field := func(label string, value *string) {
		if text, ok := f.Text(label, *value, 1); ok {
			*value, d.wait = text, judgeDelay
		}
	}
	if !c.Platform.Desktop() {
		field("Name", d.name())
		return
	}
	whole := f.Rest
	if !c.Narrow() {
		f.Rest = whole.Column(0, 2, widget.Gap)
	}
	if field("Name", d.name()); !c.Narrow() {
		f.Rest = whole.Column(1, 2, widget.Gap)
	}
	field("Folder", &d.folder)
	f.Rest.X, f.Rest.W = whole.X, whole.W
}

// save writes nothing that loses more than has been shown, as it may if the name or the disk has changed since.
func (d *saveDialog) save(c *screen.Context) {
	out, err := d.encode(c)
	unseen := slices.ContainsFunc(out.Losses, func(lost loss.Loss) bool {
		return !slices.ContainsFunc(d.losses, func(shown loss.Loss) bool { return shown.String() == lost.String() })
	})
	switch d.judge(out, err); {
	case err != nil:
		c.Fail("It could not be saved", err)
	case unseen:
		c.Toast("Not saved yet: the list of what would be lost has changed")
	default:
		d.write(c, out, false, func(c *screen.Context) { c.Close(d) })
	}
}

func (d *saveDialog) drawLosses(c *screen.Context) {
	f := &d.form
	f.Section("What would be lost")
	if d.err != nil {
		f.Say(d.err.Error(), widget.Alarm)
	} else if len(d.losses) == 0 {
		f.Say("Nothing is lost.", widget.Mint)
	}
	for _, lost := range d.losses {
		text := lost.String()
		if d.oneLevel || len(d.editor.doc.Pack().Levels) == 1 {
			text = lost.Text
		}
		if f.Card(widget.IconWarning, widget.Brass, text) && len(lost.Levels) > 0 {
			d.jumpTo(c, lost)
		}
	}
}

func (d *saveDialog) jumpTo(c *screen.Context, lost loss.Loss) {
	s, number := d.editor, lost.Levels[0]
	c.PopTo(s)
	if !d.oneLevel {
		s.doc.Open(slices.Index(s.doc.Pack().Levels, s.doc.Pack().Level(number)))
	}
	var cells []world.Pos
	for _, cell := range lost.Cells {
		if cell.Level == number {
			cells = append(cells, cell.Pos)
		}
	}
	s.canvas.jumpTo(c, cells...)
}
