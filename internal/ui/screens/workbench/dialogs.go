package workbench

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"marchingorder/internal/routeedit"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// menu has a button for each command that has a label.
type menu struct {
	screen.Overlay
	entries []screen.Entry
	scroll  widget.Scroll
}

func (s *Screen) openMenu(c *screen.Context) {
	m := new(menu)
	for _, cmd := range s.commands {
		if cmd.Label != "" {
			m.entries = append(m.entries, cmd.Entry)
		}
	}
	m.entries = append(m.entries, screen.Item("Leave the workbench", widget.IconLeft, input.None, s.leave))
	s.playing = false
	c.Push(m)
}

func (m *menu) Update(c *screen.Context) {
	columns := 2
	if c.Narrow() {
		columns = 1
	}
	body, closed := c.Dialog("Workbench", 720, widget.Rows((len(m.entries)+columns-1)/columns))
	rest := m.scroll.Begin(c.UI, body)
	pressed := c.Buttons(&rest, columns, m.entries)
	if m.scroll.End(c.UI, rest.Move(0, -widget.Gap)); closed || pressed != nil {
		c.Pop()
	}
	if pressed != nil {
		pressed.Do(c)
	}
}

func (s *Screen) askState(c *screen.Context) {
	c.Push(askName("Name the save state", fmt.Sprintf("%s, move %d", s.variationName(), s.editor.Cursor().Move), s.editor.SaveState))
}

// statesDialog lists the save states, to go back to one or delete it.
type statesDialog struct {
	screen.Overlay
	editor *routeedit.Editor
	scroll widget.Scroll
}

func (d *statesDialog) Update(c *screen.Context) {
	const about = "A save state is the whole route and the cursor. Choosing one puts it in the present variation, and Undo takes that back."
	states := d.editor.States()
	body, closed := c.Dialog("Save states", 520, c.ParagraphHeight(about, c.DialogWidth(520), widget.Small)+widget.Gap+widget.Rows(max(len(states), 1)))
	rest := d.scroll.Begin(c.UI, body)
	if c.Note(&rest, about, widget.Small); len(states) == 0 {
		c.Text("There are none yet.", widget.Next(&rest), widget.Body.Centered())
	}
	for i, state := range states {
		row := widget.Next(&rest)
		remove := row.CutRight(widget.RowHeight)
		if row.CutRight(widget.Gap); c.Button(row, widget.Button{Label: state.Name, Icon: iconFlag}) {
			d.editor.LoadState(i)
			closed = true
		}
		if c.Button(remove, widget.Button{Label: "Delete", Icon: widget.IconTrash, IconOnly: true}) {
			d.editor.RemoveState(i)
		}
	}
	if d.scroll.End(c.UI, rest.Move(0, -widget.Gap)); closed {
		c.Pop()
	}
}

// setupDialog has a field for each part of the setup that the ruleset reads.
// A change takes effect at once, so that what comes of it can be seen behind.
type setupDialog struct {
	screen.Overlay
	editor     *routeedit.Editor
	seed, blob numberField
	scroll     widget.Scroll
}

type numberField struct {
	widget.Field
	most    uint32
	refusal string
}

func newNumberField(title string, value, most uint32) numberField {
	return numberField{widget.Field{Text: fmt.Sprint(value), Title: title, Limit: 12}, most, fmt.Sprintf("A whole number from 0 to %d.", most)}
}

func newSetupDialog(e *routeedit.Editor) *setupDialog {
	setup := e.Route().Setup
	return &setupDialog{
		editor: e, seed: newNumberField("Seed", setup.Seed, math.MaxInt32), blob: newNumberField("Blob modifier", uint32(setup.BlobModifier), math.MaxUint8),
	}
}

// edit gives the number that is typed, or else says what is wanted and gives the old one.
func (f *numberField) edit(c *screen.Context, r *paint.Rect, old uint32) uint32 {
	row := widget.Next(r)
	c.FitText(f.Title, row.CutLeft(row.W/2).InsetXY(14, 0), widget.Body)
	c.Field(row, &f.Field)
	n, err := strconv.ParseUint(strings.TrimSpace(f.Text), 10, 32)
	if err != nil || uint32(n) > f.most {
		c.Note(r, f.refusal, widget.Small.In(widget.Alarm).Righted())
		return old
	}
	return uint32(n)
}

func (d *setupDialog) Update(c *screen.Context) {
	const about = "Each variation has its own. Going back to the start keeps them."
	e := d.editor
	setup, rules, traits := e.Route().Setup, e.Rules(), e.Rules().Traits()
	body, closed := c.Dialog("Seed and setup", 520, widget.Rows(4)+widget.Padding)
	rest := d.scroll.Begin(c.UI, body)
	if !traits.Sequel || len(e.Level().Encounters) > 0 { // fights' dice come from it under any ruleset
		setup.Seed = d.seed.edit(c, &rest, setup.Seed)
	}
	if traits.Sequel {
		setup.BlobModifier = uint8(d.blob.edit(c, &rest, uint32(setup.BlobModifier)))
	}
	if traits.Steppings > 0 {
		if turn := c.Spinner(widget.Next(&rest), "Stepping", setup.SteppingName()); turn != 0 {
			setup = setup.TurnStepping(rules, turn)
		}
	}
	if traits.RandomForceTurns {
		if turn := c.Spinner(widget.Next(&rest), "First random force floor", setup.RandomForceName(rules)); turn != 0 {
			setup = setup.TurnRandomForce(turn)
		}
	}
	c.Note(&rest, about, widget.Small)
	if setup != e.Route().Setup {
		e.SetSetup(setup)
	}
	if d.scroll.End(c.UI, rest); closed {
		c.Pop()
	}
}

// keysDialog lists the keys that have no button with a name.
type keysDialog struct {
	screen.Overlay
	scroll widget.Scroll
}

var keyHelp = []struct {
	text string
	keys []input.Action
}{
	{"Write a move", []input.Action{input.West, input.North, input.South, input.East}},
	{"Hold the next key for a diagonal; Shift does too", []input.Action{input.Combine}},
	{"Wait a move, half a move, a tick", []input.Action{input.Wait, input.HalfWait, input.TickWait}},
	{"Drop, cycle, switch (Steam)", []input.Action{input.Drop, input.Cycle, input.Switch}},
	{"Write for the other player (split screen)", []input.Action{input.Swap}},
	{"Click the cell pointed at (MS); or right-click it", []input.Action{input.ClickCell}},
	{"Make the last move a tick shorter, longer", []input.Action{input.Slower, input.Faster}},
	{"Erase the move before, after", []input.Action{input.Erase, input.EraseNext}},
	{"Undo, redo", []input.Action{input.Undo, input.Redo}},
	{"Cursor back, on a move; with Shift, select", []input.Action{input.Rewind, input.FastForward}},
	{"Cursor back, on a tick", []input.Action{input.TickBack, input.TickForward}},
	{"Cursor up, down a row", []input.Action{input.CursorUp, input.CursorDown}},
	{"To the start, the end", []input.Action{input.First, input.Last}},
	{"Play from the cursor", []input.Action{input.PlayRoute}},
	{"Next variation, the one before", []input.Action{input.NextVariation, input.PreviousVariation}},
	{"Inspector, look around", []input.Action{input.Inspector, input.LookAround}},
}

func (d *keysDialog) Update(c *screen.Context) {
	const height = 36
	body, closed := c.Dialog("Keys", 600, height*float32(len(keyHelp)))
	rest := d.scroll.Begin(c.UI, body)
	for _, line := range keyHelp {
		row := rest.CutTop(height)
		for _, key := range slices.Backward(line.keys) {
			if prompt := c.In.Prompt(key); prompt != "" {
				c.KeyCap(prompt, row.CutRight(c.KeyWidth(prompt)+5), paint.AlignRight)
			}
		}
		c.FitText(line.text, row, widget.Body.Sized(16))
	}
	if d.scroll.End(c.UI, rest); closed {
		c.Pop()
	}
}
