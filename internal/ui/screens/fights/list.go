// Package fights is the screen that lists every fight reached so far, and the one on
// which such a fight is played by itself.
package fights

import (
	"fmt"

	"marchingorder/internal/library"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/world"
)

// Icon stands for fights on buttons.
const Icon paint.Icon = "line 4 4 18 18; line 20 4 6 18; line 14 20 20 14; line 4 14 10 20"

// Open opens the list of fights.
func Open(c *screen.Context) { c.Push(&list{}) }

type list struct {
	search  *library.FightSearch
	rules   world.Ruleset // the player's choice when the search began
	found   bool          // the search is over
	cards   []card
	groups  []widget.Group
	summary string
	grid    widget.Grid
	stamps  board.View
}

type card struct {
	*library.Fight
	title, place string
	medals       library.FightMedals
	begun        bool
	picture      *fightview.Picture
}

func titleOf(f *library.Fight) string {
	if name := f.Level.Encounters[f.Encounter].Name; name != "" {
		return name
	}
	return library.LevelTitle(f.Level)
}

// gather makes cards for the fights that have been found since it was last called, and counts the medals.
func (l *list) gather() {
	for _, f := range l.search.Fights[len(l.cards):] {
		if n := len(l.cards); n == 0 || l.cards[n-1].Pack != f.Pack {
			l.groups = append(l.groups, widget.Group{First: n, Title: f.Pack.Title})
		}
		place := fmt.Sprint("Level ", f.Level.Number)
		if f.Approach.Rules != l.search.Fights[0].Approach.Rules {
			place += ", " + f.Approach.Rules.Title()
		}
		picture := fightview.NewPicture(f.Level, f.Start, scene.ThemeFor(f.Pack.Pack, f.Level))
		l.cards = append(l.cards, card{Fight: f, title: titleOf(f), place: place, picture: picture})
	}
	held := map[library.Medal]int{}
	for i := range l.cards {
		l.cards[i].medals = l.cards[i].Medals()
		for _, medal := range l.cards[i].medals {
			held[medal]++
		}
	}
	all := 3 * len(l.cards)
	if l.summary = ""; all > 0 {
		l.summary = fmt.Sprintf("%d of %d medals under %s", all-held[library.NoMedal], all, l.cards[0].Approach.Rules.Title())
	}
	if aided := held[library.AidedMedal]; aided > 0 {
		l.summary += fmt.Sprintf(", %d aided", aided)
	}
}

func (l *list) markBegun(c *screen.Context) {
	for i, p := range c.Library.Practices(l.search.Fights...) {
		l.cards[i].begun = p.Begun()
	}
}

func (l *list) Update(c *screen.Context) {
	if l.search == nil || l.rules != c.Settings.Rules {
		*l = list{search: c.Library.FindFights(), rules: c.Settings.Rules, grid: l.grid}
	}
	if !l.found || c.Arrived {
		l.found = c.Slice(l.search.Advance)
		if l.gather(); l.found {
			l.markBegun(c)
		}
	}
	c.Sound.Music("title")
	page := c.BeginPage("Fights", l.summary)
	cells := widget.Cells{Count: len(l.cards), Width: 220, Height: 82, Aspect: 0.72, Gap: 12, Groups: l.groups}
	if c.Narrow() {
		cells.Width = 160
	}
	if chosen := l.grid.Show(c.UI, page.Body, cells, func(i int, r paint.Rect, state widget.Response) {
		l.drawCard(c, &l.cards[i], c.Card(r, state))
	}); chosen >= 0 {
		l.play(c, chosen)
	}
	if l.found && len(l.cards) == 0 {
		const text = "No fights yet. Once you reach a level that has one, you can come here to fight it at once, and try for its three medals."
		c.Paragraph(text, page.Body.Centered(460, 140), widget.Body.In(widget.Muted).Centered())
	}
	if c.HeaderButton(&page, widget.Button{Label: "Rules", Icon: widget.IconSwap, Key: input.Rules}) {
		gameplay.OpenRules(c, nil)
	}
	c.PageTitle(&page)
	if page.Back {
		c.Pop()
	}
}

// play opens the ith fight, from which the player can go on to the next.
func (l *list) play(c *screen.Context, i int) {
	var next func(*screen.Context)
	if l.grid.Cursor = i; i+1 < len(l.cards) {
		next = func(c *screen.Context) { l.play(c, i+1) }
	}
	p := &practice{fight: c.Library.Practices(l.cards[i].Fight)[0], next: next}
	p.open(c)
}

func (l *list) drawCard(c *screen.Context, card *card, face paint.Rect) {
	face = face.Inset(8)
	foot, title := face.CutBottom(36), face.CutBottom(40)
	c.Well(face)
	card.picture.Draw(c, face.Inset(4))
	if corner := face.Inset(6); card.begun {
		corner.H = 24
		c.Badge(&corner, "in progress", widget.Sky)
	}
	c.FitText(card.title, title.InsetXY(2, 0), widget.Strong.Sized(17))
	fightview.DrawMedals(c, &l.stamps, foot.CutRight(min(102, foot.W/2)), card.medals, card.Par)
	c.FitText(card.place, foot.InsetXY(2, 0), widget.Small.In(widget.Brass))
}
