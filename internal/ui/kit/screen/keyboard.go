package screen

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/widget"
)

const keyHeight = 48

var keyPages = [...][4]string{
	{"1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.?"},
	{"1234567890", "QWERTYUIOP", "ASDFGHJKL\"", "ZXCVBNM;:!"},
	{"1234567890", "+-*/=<>()$", "[]{}&|#@%_", "\\^~`\";:!?\n"},
}

// keyboard edits a field. It has keys of its own unless a real keyboard is in use.
type keyboard struct {
	Overlay
	title string
	field *widget.Field
	done  func(c *Context, text string)
	page  int
}

func (k *keyboard) Update(c *Context) {
	height := widget.Rows(2)
	if c.In.Device != input.Keyboard {
		height += 5*keyHeight + widget.Gap
	}
	body, closed := c.Dialog(k.title, 560, height)
	entered := c.Type(k.field)
	row := widget.Next(&body)
	state := c.Touchable(row)
	state.Focused = true
	c.FieldFace(row, k.field, state)
	ok := body.CutBottom(widget.RowHeight)
	if c.In.Device != input.Keyboard {
		body.CutBottom(widget.Gap)
		k.keys(c, body)
		if c.Button(ok.CutLeft(ok.W*0.35), widget.Button{Label: "Paste"}) {
			c.Platform.Paste(k.field.Insert)
		}
		ok.CutLeft(widget.Gap)
	}
	entered = c.Button(ok, widget.Button{Label: "Done", Primary: true}) || entered
	if entered || closed {
		c.Pop()
	}
	if entered && k.done != nil {
		k.done(c, k.field.Text)
	}
}

func (k *keyboard) keys(c *Context, r paint.Rect) {
	const gap = 4
	for y, keys := range keyPages[k.page] {
		for x := range len(keys) {
			key, label := keys[x:x+1], keys[x:x+1]
			if key == "\n" {
				label = "¶"
			}
			if c.Button(r.Row(y, 5, gap).Column(x, len(keys), gap), widget.Button{Label: label}) {
				k.field.Insert(key)
			}
		}
	}
	row := r.Row(4, 5, gap)
	press := func(x int, b widget.Button) bool { return c.Button(row.Column(x, 5, gap), b) }
	if press(0, widget.Button{Label: [...]string{"ABC", "#+=", "abc"}[k.page], Key: input.PreviousTab}) {
		k.page = (k.page + 1) % len(keyPages)
	}
	if press(1, widget.Button{Label: "Caret left", Icon: widget.IconLeft, IconOnly: true}) {
		k.field.Nudge(false)
	}
	if press(2, widget.Button{Label: "Space", Key: input.Open}) {
		k.field.Insert(" ")
	}
	if press(3, widget.Button{Label: "Caret right", Icon: widget.IconRight, IconOnly: true}) {
		k.field.Nudge(true)
	}
	if press(4, widget.Button{Label: "Erase", Key: input.Remove}) {
		k.field.Backspace()
	}
}
