package widget

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
)

const defaultFieldLimit = 1 << 16

// A Field is text that the player edits. It has the keyboard while it has the
// focus; with a gamepad or a finger, choosing it opens the on-screen keyboard.
type Field struct {
	Text        string
	Placeholder string // shown while it is empty, and as the on-screen keyboard's title
	Title       string // for the on-screen keyboard, if the Placeholder will not do
	Limit       int    // in bytes; 0 is 64 KiB
	Multiline   bool

	tail     int // the caret, in bytes from the end, so that it starts there
	selected bool
	changed  bool
	shift    paint.Point
	lines    []fieldLine
}

type fieldLine struct{ start, end int }

// An Edit is what happened to a field in an update.
type Edit struct {
	Focused bool
	Changed bool
	Entered bool // Enter was pressed in a field of one line
}

// Caret gives the caret's place, in bytes.
func (f *Field) Caret() int {
	at := max(0, len(f.Text)-f.tail)
	for at > 0 && at < len(f.Text) && !utf8.RuneStart(f.Text[at]) {
		at--
	}
	return at
}

// SetCaret moves the caret.
func (f *Field) SetCaret(at int) {
	f.tail, f.selected = len(f.Text)-paint.Clamp(at, 0, len(f.Text)), false
}

// Insert types text at the caret, as much as fits and without control codes.
func (f *Field) Insert(text string) {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case unicode.IsControl(r) && (r != '\n' || !f.Multiline):
			return -1
		}
		return r
	}, text)
	if f.selected {
		f.Text = ""
	}
	room := max(0, cmp.Or(f.Limit, defaultFieldLimit)-len(f.Text))
	f.replace(f.Caret(), f.Caret(), strings.ToValidUTF8(text[:min(room, len(text))], ""))
}

// Backspace deletes the character before the caret.
func (f *Field) Backspace() { f.replace(f.before(), f.Caret(), "") }

// Nudge moves the caret a character to the left or right.
func (f *Field) Nudge(right bool) {
	if right {
		f.SetCaret(f.after())
	} else {
		f.SetCaret(f.before())
	}
}

func (f *Field) replace(from, to int, text string) {
	if f.selected {
		from, to = 0, len(f.Text)
	}
	f.Text, f.changed = f.Text[:from]+text+f.Text[to:], true
	f.SetCaret(from + len(text))
}

func (f *Field) before() int {
	_, size := utf8.DecodeLastRuneInString(f.Text[:f.Caret()])
	return f.Caret() - size
}

func (f *Field) after() int {
	_, size := utf8.DecodeRuneInString(f.Text[f.Caret():])
	return f.Caret() + size
}

// Field draws a text field and edits it.
func (u *UI) Field(r paint.Rect, f *Field) Edit {
	state := u.Control(r)
	edit := Edit{Focused: state.Focused}
	switch {
	case state.Chosen && u.In.Device != input.Keyboard:
		u.Keyboard = f
	case state.Focused:
		edit.Entered = u.Type(f)
	}
	u.FieldFace(r, f, state)
	edit.Changed, f.changed = f.changed, false
	return edit
}

// Type gives the keyboard to a field for this update, and reports whether it was entered.
func (u *UI) Type(f *Field) (entered bool) {
	in := u.In
	in.Typing()
	if len(in.Chars) > 0 {
		f.Insert(string(in.Chars))
	}
	if in.Mods == input.Ctrl {
		u.fieldShortcuts(f)
	}
	line := f.lineOfCaret()
	switch enter := in.KeyRepeated(ebiten.KeyEnter) || in.KeyRepeated(ebiten.KeyNumpadEnter); {
	case enter && f.Multiline:
		f.Insert("\n")
	case enter:
		return true
	case in.KeyRepeated(ebiten.KeyBackspace):
		f.Backspace()
	case in.KeyRepeated(ebiten.KeyDelete):
		f.replace(f.Caret(), f.after(), "")
	case in.KeyRepeated(ebiten.KeyArrowLeft), in.KeyRepeated(ebiten.KeyArrowRight):
		f.Nudge(in.KeyRepeated(ebiten.KeyArrowRight))
	case line < 0:
	case in.KeyRepeated(ebiten.KeyHome):
		f.SetCaret(f.lines[line].start)
	case in.KeyRepeated(ebiten.KeyEnd):
		f.SetCaret(f.lines[line].end)
	case in.KeyRepeated(ebiten.KeyArrowUp) && line > 0 && in.TakeRepeated(input.Up):
		f.toLine(line, line-1)
	case in.KeyRepeated(ebiten.KeyArrowDown) && line < len(f.lines)-1 && in.TakeRepeated(input.Down):
		f.toLine(line, line+1)
	}
	return false
}

func (u *UI) fieldShortcuts(f *Field) {
	switch chord, struck := u.In.Struck(); {
	case !struck:
	case chord.Key == ebiten.KeyA:
		f.selected = true
	case chord.Key == ebiten.KeyC:
		u.Clipboard.Copy(f.Text)
	case chord.Key == ebiten.KeyV:
		u.Clipboard.Paste(f.Insert)
	}
}

func (f *Field) toLine(from, to int) {
	f.SetCaret(min(f.lines[to].start+f.Caret()-f.lines[from].start, f.lines[to].end))
}

// lineOfCaret gives -1 before the field has first been drawn.
func (f *Field) lineOfCaret() int {
	n := len(f.lines) - 1
	for n > 0 && f.lines[n].start > f.Caret() {
		n--
	}
	return n
}

func (f *Field) wrap(u *UI, width float32) {
	f.lines = f.lines[:0]
	for rest := f.Text; f.Multiline && rest != ""; {
		start, line := len(f.Text)-len(rest), ""
		line, rest = u.WrapLine(rest, width, Body)
		f.lines = append(f.lines, fieldLine{start, start + len(line)})
	}
	if n := len(f.lines); n == 0 {
		f.lines = append(f.lines, fieldLine{0, len(f.Text)})
	} else if f.lines[n-1].end < len(f.Text) {
		f.lines = append(f.lines, fieldLine{len(f.Text), len(f.Text)})
	}
}

// FieldFace draws a field, and puts its caret where it is clicked.
func (u *UI) FieldFace(r paint.Rect, f *Field, state Response) {
	u.Well(r)
	u.Outline(r, Radius-2, 1.5, Cream.Alpha(0.14))
	u.FocusRing(r.Inset(2), Radius-4, state)
	pitch := Body.LineHeight()
	room := r.InsetXY(12, min(10, (r.H-pitch)/2))
	if !f.Multiline {
		room = room.Centered(room.W, pitch)
	}
	defer u.Unclip(u.Viewport(room.Inset(-3)))
	if f.Text == "" {
		u.FitText(f.Placeholder, paint.XYWH(room.X, room.Y, room.W, pitch), Body.In(Muted.Alpha(0.6)))
	}
	f.wrap(u, room.W)
	if state.Held {
		f.placeCaret(u, u.In.Pointer.Pos.Sub(paint.Pt(room.X, room.Y)).Add(f.shift))
	}
	n := f.lineOfCaret()
	caret := paint.Pt(u.TextWidth(f.Text[f.lines[n].start:f.Caret()], Body), float32(n)*pitch)
	f.shift = paint.Pt(paint.Clamp(f.shift.X, max(0, caret.X-room.W), max(0, caret.X-room.W/2)), paint.Clamp(f.shift.Y, max(0, caret.Y+pitch-room.H), caret.Y))
	if !state.Focused {
		f.shift, f.selected = paint.Point{}, false
	}
	room = room.Move(-f.shift.X, -f.shift.Y)
	for i, line := range f.lines {
		text := f.Text[line.start:line.end]
		row := paint.XYWH(room.X, room.Y+float32(i)*pitch, u.TextWidth(text, Body), pitch)
		if f.selected {
			u.Fill(row, Teal)
		}
		u.Text(text, row, Body)
	}
	if state.Focused && (u.Calm || u.pace < 1 || u.Ticks%60 < 40) {
		u.Fill(paint.XYWH(room.X+caret.X-1, room.Y+caret.Y, 2, pitch), Brass)
	}
}

func (f *Field) placeCaret(u *UI, p paint.Point) {
	line := f.lines[paint.Clamp(int(p.Y/Body.LineHeight()), 0, len(f.lines)-1)]
	for f.SetCaret(line.start); f.Caret() < line.end; f.Nudge(true) {
		width := u.TextWidth(f.Text[f.Caret():f.after()], Body)
		if p.X -= width; p.X < -width/2 {
			return
		}
	}
}
