package screen

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/widget"
)

// An Entry is a button and what it does.
type Entry struct {
	widget.Button
	Do func(c *Context)
}

// Item makes the usual sort of Entry. Key may be input.None.
func Item(label string, icon paint.Icon, key input.Action, do func(c *Context)) Entry {
	return Entry{widget.Button{Label: label, Icon: icon, Key: key}, do}
}

// Buttons lays entries out in columns from the top of r, cuts their rows from
// it, and gives the one that was pressed, or nil.
func (c *Context) Buttons(r *paint.Rect, columns int, entries []Entry) (pressed *Entry) {
	var row paint.Rect
	for i := range entries {
		inRow := min(columns, len(entries)-i/columns*columns)
		if i%columns == 0 {
			row = widget.Next(r)
			if columns > 2 { // a short row keeps to the width of the others' buttons
				row = row.Centered((row.W+widget.Gap)*float32(inRow)/float32(columns)-widget.Gap, row.H)
			}
		}
		if c.Button(row.Column(i%columns, inRow, widget.Gap), entries[i].Button) {
			pressed = &entries[i]
		}
	}
	return pressed
}

// A Message is a dialog of text and buttons: a notice, a question or a menu.
// Pressing a button closes it, and then does what the entry says.
type Message struct {
	Overlay
	Title, Text string
	Entries     []Entry // none gives an OK button

	scroll widget.Scroll
}

// Confirm makes a question whose answers are verb, and Cancel.
func Confirm(title, text, verb string, do func(c *Context)) *Message {
	return &Message{Title: title, Text: text, Entries: []Entry{
		{Button: widget.Button{Label: verb, Primary: true}, Do: do},
		{Button: widget.Button{Label: "Cancel"}},
	}}
}

// Update shows the dialog.
func (m *Message) Update(c *Context) {
	if len(m.Entries) == 0 {
		m.Entries = []Entry{{Button: widget.Button{Label: "OK", Primary: true}}}
	}
	width, columns := c.DialogWidth(520), 1
	if len(m.Entries) == 2 && !c.Narrow() {
		columns = 2
	}
	buttons := widget.Rows(len(m.Entries) / columns)
	text := c.ParagraphHeight(m.Text, width, widget.Body)
	body, closed := c.Dialog(m.Title, width, text+min(text, widget.Padding)+buttons)
	var pressed *Entry
	if buttons > body.H/2 {
		r := m.scroll.Begin(c.UI, body)
		r.CutTop(c.Paragraph(m.Text, r, widget.Body) + min(text, widget.Padding))
		pressed = c.Buttons(&r, columns, m.Entries)
		m.scroll.End(c.UI, r.Move(0, -widget.Gap))
	} else {
		foot := body.CutBottom(buttons)
		body.CutBottom(widget.Padding)
		r := m.scroll.Begin(c.UI, body)
		r.CutTop(c.Paragraph(m.Text, r, widget.Body))
		m.scroll.End(c.UI, r)
		pressed = c.Buttons(&foot, columns, m.Entries)
	}
	if closed || pressed != nil {
		c.Pop()
	}
	if pressed != nil && pressed.Do != nil {
		pressed.Do(c)
	}
}

// Ask makes a dialog that asks for a line of text, starting from field. It
// closes before it calls done, which is not called if the player cancels.
func Ask(title string, field widget.Field, done func(c *Context, text string)) Screen {
	return &keyboard{title: title, field: &field, done: done}
}
