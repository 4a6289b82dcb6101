package widget

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
)

// Backdrop covers the canvas with the toy box's striped lining.
func (u *UI) Backdrop() {
	const stripe = 56
	all, stripeColor := u.Bounds(), Floor.Mix(Wood, 0.3)
	// The stripes lie side by side, so that no pixel is painted twice.
	for i := 0; all.W > 0; i++ {
		color := Floor
		if i%2 == 1 {
			color = stripeColor
		}
		u.Gradient(all.CutLeft(stripe), color.Mix(Red, 0.1), color.Mix(Night, 0.4))
	}
}

// Panel draws a wooden board, and gives the room inside it.
func (u *UI) Panel(r paint.Rect) paint.Rect {
	u.Solid(r)
	u.Round(r.Move(0, lip+1), Radius+6, Night.Alpha(0.6))
	u.Round(r, Radius+6, Wood)
	u.Outline(r, Radius+6, 1.5, Cream.Alpha(0.09))
	return r.Inset(min(Padding, r.W/22+4))
}

// Well draws a hollow in a panel.
func (u *UI) Well(r paint.Rect) { u.Round(r, Radius-2, Well) }

// Card draws a cell of a Grid, and gives its face.
func (u *UI) Card(r paint.Rect, state Response) paint.Rect { return u.Block(r, Wood, state) }

// Badge draws a small coloured label at the left of r, and cuts it from r.
func (u *UI) Badge(r *paint.Rect, text string, color paint.Color) {
	pill := r.CutLeft(u.BadgeWidth(text))
	pill = pill.Centered(pill.W, 24)
	r.CutLeft(6)
	u.Round(pill, 12, color)
	u.Text(text, pill, Caption.In(Ink).Centered())
}

// BadgeWidth gives the width of a Badge.
func (u *UI) BadgeWidth(text string) float32 { return u.TextWidth(text, Caption) + 20 }

// Progress draws a bar that is filled from 0 to 1.
func (u *UI) Progress(r paint.Rect, done float32, color paint.Color) {
	u.Round(r, r.H/2, Night.Alpha(0.7))
	if done > 0 {
		u.Round(r.CutLeft(max(r.H, r.W*min(done, 1))), r.H/2, color)
	}
}

// A Page is the frame of a screen that fills the window.
type Page struct {
	Body paint.Rect
	Back bool // the player has asked to leave

	title, subtitle string
	header          paint.Rect
}

// BeginPage draws the backdrop and the back button. Add to the header with
// HeaderButton, then call PageTitle; Page does both for a plain page.
func (u *UI) BeginPage(title, subtitle string) Page {
	const widest = 1360
	u.Backdrop()
	body := u.Bounds().InsetXY(32, 22)
	if u.Narrow() || u.Short() {
		body = u.Bounds().Inset(12)
	}
	body = body.Centered(widest, body.H)
	header := body.CutTop(RowHeight + 2)
	body.CutTop(14)
	back := Button{Label: "Back", Icon: IconLeft, Key: input.Back, NoFocus: true, IconOnly: u.Narrow()}
	pressed := u.Button(header.CutLeft(u.ButtonWidth(back)), back)
	header.CutLeft(16)
	return Page{body, pressed, title, subtitle, header}
}

// HeaderButton adds a button to the right of the page's header.
func (u *UI) HeaderButton(p *Page, b Button) bool {
	b.IconOnly = b.IconOnly || p.header.W-u.ButtonWidth(b) < 300
	pressed := u.Button(p.header.CutRight(u.ButtonWidth(b)), b)
	p.header.CutRight(Gap)
	return pressed
}

// Header cuts room for other controls from the right of the page's header.
func (p *Page) Header(width float32) paint.Rect {
	defer p.header.CutRight(Gap)
	return p.header.CutRight(width)
}

// PageTitle draws the title in what is left of the header.
func (u *UI) PageTitle(p *Page) {
	switch {
	case u.TextWidth(p.subtitle, Small) > p.header.W*1.2: // it takes two lines, and some of the gap below
		p.header.H += 10
		u.FitText(p.subtitle, p.header.CutBottom(32), Small)
	case p.subtitle != "":
		u.FitText(p.subtitle, p.header.CutBottom(20), Small)
	}
	u.FitText(p.title, p.header, Heading)
}

// Page draws the backdrop, a back button and a title.
func (u *UI) Page(title, subtitle string) Page {
	p := u.BeginPage(title, subtitle)
	u.PageTitle(&p)
	return p
}

// DialogWidth gives the width inside a Dialog that asks for width.
func (u *UI) DialogWidth(width float32) float32 { return min(width, u.Bounds().W-2*(Padding+Gap)) }

// Dialog draws a panel in the middle of the screen with a title and, below it,
// as much of width by height as fits. It gives that room, and whether the
// player has asked to close it.
func (u *UI) Dialog(title string, width, height float32) (body paint.Rect, closed bool) {
	const header = 56
	r := u.Bounds().Inset(Gap).Centered(u.DialogWidth(width)+2*Padding, height+header+2*Padding)
	u.Panel(r)
	body = r.Inset(Padding)
	top := body.CutTop(header)
	top.CutBottom(16)
	closeWidth := float32(44)
	if prompt := u.In.Prompt(input.Back); prompt != "" {
		closeWidth += u.KeyWidth(prompt)
	}
	closed = u.Button(top.CutRight(closeWidth), Button{Label: "Close", Icon: IconClose, Key: input.Back, IconOnly: true, NoFocus: true})
	top.CutRight(Gap)
	u.FitText(title, top.InsetXY(0, -6), Heading)
	p := &u.In.Pointer
	return body, closed || p.Clicked() && u.Bounds().Contains(p.Origin) && !r.Contains(p.Origin)
}

// Next cuts a row for a control from the top of r, and a gap after it.
func Next(r *paint.Rect) paint.Rect {
	row := r.CutTop(RowHeight)
	r.CutTop(Gap)
	return row
}

// Rows gives the height of n rows as Next cuts them.
func Rows(n int) float32 { return float32(n)*(RowHeight+Gap) - Gap }

// Section cuts a small heading from the top of r.
func (u *UI) Section(r *paint.Rect, title string) {
	row := r.CutTop(40)
	u.FitText(title, row.CutLeft(min(row.W, u.TextWidth(title, Strong)+14)), Strong.In(Brass))
	u.Fill(row.Centered(row.W, 2), Brass.Alpha(0.2))
}

// Note cuts wrapped text from the top of r, and a gap after it.
func (u *UI) Note(r *paint.Rect, text string, style paint.Style) {
	if text != "" {
		r.CutTop(u.Paragraph(text, *r, style) + Gap)
	}
}
