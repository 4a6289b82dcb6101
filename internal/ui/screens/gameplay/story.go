package gameplay

import (
	"fmt"
	"slices"

	"marchingorder/internal/library"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/parade"
	"marchingorder/internal/world"
)

// A story shows pages of a pack's text, one at a time.
type story struct {
	heading string
	pages   []string
	page    int
	scroll  widget.Scroll
	parade  parade.Parade
	tableau *parade.Tableau // takes the parade's place, in a chapter that has scenery
	ending  bool
	age     int                   // in updates
	turned  func(unread []string) // is told of each page that has been read
}

// newStory tells pages on the way to a level, with all of the band who have marched by then.
func newStory(heading string, pages []string, pack *world.Pack, level *world.Level) *story {
	var band world.Band
	for _, earlier := range pack.Levels[:slices.Index(pack.Levels, level)+1] {
		band = band.With(world.Reward{Members: earlier.Marchers()})
	}
	return &story{
		heading: heading, pages: pages,
		parade: parade.Parade{Band: band.Members, Theme: scene.ThemeFor(pack, level)}, tableau: parade.Arrival(level.Chapter, band.Members),
	}
}

// newEnding tells a pack's last pages, and how the player has done in it.
func newEnding(pack *library.Pack, rules world.Ruleset, pages []string) *story {
	won, score := pack.Totals(rules)
	summary := fmt.Sprintf("That was the last level.\nUnder %s you have won %d of %d, for %s points.",
		rules.Title(), won, len(pack.Levels), library.Thousands(score))
	tableau := parade.Finale(pack.Levels[len(pack.Levels)-1].Chapter)
	if pages = append(slices.Clip(pages), summary); tableau != nil {
		pages = append(pages, "The band is not done. Every fight has three medals, every level two more rulesets, and the Tour has a new road each day.")
	}
	return &story{
		tableau: tableau, heading: pack.Title, pages: pages, ending: true,
		parade: parade.Parade{Band: parade.FullBand(), Followers: world.NumFoes},
	}
}

func (s *story) Update(c *screen.Context) {
	const heading, padding = 48, 26
	c.Backdrop()
	room, style := c.Bounds(), widget.Body.Sized(22).In(widget.Ink)
	if c.Narrow() || c.Short() {
		style.Size = 18
	}
	if !c.Short() && s.tableau == nil {
		s.parade.Draw(c, &room)
	}
	room = room.Inset(16)
	room = room.Centered(860, room.H)
	text, height, picture := s.pages[s.page], float32(0), float32(0)
	for _, page := range s.pages { // the picture stays put as they are turned
		if s.tableau != nil || page == text {
			height = max(height, 150, heading+c.ParagraphHeight(page, room.W-2*padding, style)+2*padding)
		}
	}
	if s.tableau != nil {
		picture = paint.Clamp(room.H-height-widget.Padding-widget.RowHeight, min(190, room.H*0.4), max(room.W*0.4, 240))
	}
	room = room.Centered(room.W, picture+height+widget.Padding+widget.RowHeight)

	foot := room.CutBottom(widget.RowHeight)
	room.CutBottom(widget.Padding)
	c.Shadow(room.Move(0, 6), 14, widget.Night.Alpha(0.7))
	c.Round(room, widget.Radius+6, widget.Cream)
	frame := room.Inset(8)
	if s.tableau != nil {
		s.tableau.Draw(c, room.CutTop(picture).Inset(10))
		room.Y, room.H = room.Y-18, room.H+18
	}
	c.Outline(frame, 4, 3, widget.Brass)
	paper := room.Inset(padding)
	c.FitText(s.heading, paper.CutTop(heading).Move(0, -6), widget.Heading.In(widget.Red).Centered())
	r := s.scroll.Begin(c.UI, paper)
	r.CutTop(c.Paragraph(text, r, style))
	s.scroll.End(c.UI, r)
	if s.age++; s.ending {
		c.Sound.Music("finale")
		parade.Confetti(c, c.Bounds(), float32(s.age)/60)
	}
	s.turnPages(c, foot)
}

func (s *story) turnPages(c *screen.Context, foot paint.Rect) {
	side := min(220, foot.W*0.42)
	skipped := c.Button(foot.CutLeft(side*0.7), widget.Button{Label: "Skip", Key: input.Back, NoFocus: true})
	turned := c.Button(foot.CutRight(side), widget.Button{Label: "Continue", Key: input.Confirm, Primary: true, NoFocus: true})
	if dots := foot.Centered(16*float32(len(s.pages)), foot.H); len(s.pages) > 1 {
		for i := range s.pages {
			color := widget.Raised
			if i == s.page {
				color = widget.Brass
			}
			c.Disc(dots.Column(i, len(s.pages), 0).Center(), 4, color)
		}
	}
	switch {
	case skipped || turned && s.page == len(s.pages)-1:
		s.turned(nil)
		c.Pop()
	case turned:
		s.page, s.scroll = s.page+1, widget.Scroll{}
		s.turned(s.pages[s.page:])
	case s.page > 0 && c.In.Take(input.Left):
		s.page, s.scroll = s.page-1, widget.Scroll{}
	}
}
