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
	ending  bool
	turned  func(unread []string) // is told of each page that has been read
}

// newStory tells pages on the way to a level, whose band marches beneath them.
func newStory(heading string, pages []string, level *world.Level, theme scene.Theme) *story {
	return &story{heading: heading, pages: pages, parade: parade.Parade{Band: level.Marchers(), Theme: theme}}
}

// newEnding tells a pack's last pages, and how the player has done in it.
func newEnding(pack *library.Pack, rules world.Ruleset, pages []string) *story {
	won, score := pack.Totals(rules)
	summary := fmt.Sprintf("That was the last level.\n\nUnder %s you have won %d of %d, for %s points.",
		rules.Title(), won, len(pack.Levels), library.Thousands(score))
	return &story{
		heading: pack.Title, pages: slices.Concat(pages, []string{summary}), ending: true,
		parade: parade.Parade{Band: parade.FullBand(), Followers: world.NumFoes},
	}
}

func (s *story) Update(c *screen.Context) {
	const heading, padding = 56, 28
	c.Backdrop()
	room, style := c.Bounds(), widget.Body.Sized(22).In(widget.Ink)
	if c.Narrow() || c.Short() {
		style.Size = 18
	}
	if !c.Short() {
		s.parade.Draw(c, &room)
	}
	if s.ending {
		c.Sound.Music("title")
		parade.Confetti(c, c.Bounds(), s.parade.Seconds())
	}
	room = room.Inset(16)
	room = room.Centered(760, room.H)
	text := s.pages[s.page]
	height := max(200, heading+c.ParagraphHeight(text, room.W-2*padding, style)+2*padding)
	room = room.Centered(room.W, height+widget.Padding+widget.RowHeight)

	foot := room.CutBottom(widget.RowHeight)
	room.CutBottom(widget.Padding)
	c.Shadow(room.Move(0, 6), 14, widget.Night.Alpha(0.7))
	c.Round(room, widget.Radius+6, widget.Cream)
	c.Outline(room.Inset(8), widget.Radius, 2, widget.Brass)
	paper := room.Inset(padding)
	c.FitText(s.heading, paper.CutTop(heading).Move(0, -10), widget.Heading.In(widget.Red).Centered())
	r := s.scroll.Begin(c.UI, paper)
	r.CutTop(c.Paragraph(text, r, style))
	s.scroll.End(c.UI, r)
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
