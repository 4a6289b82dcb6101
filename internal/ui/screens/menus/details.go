package menus

import (
	"cmp"
	"fmt"
	"strings"

	"marchingorder/internal/library"
	"marchingorder/internal/rules"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// details is the panel beside the level select, about the level under the cursor.
type details struct {
	level    *world.Level
	byline   string
	note     string
	lines    [][2]string
	pictures board.Pictures
	rested   int // updates for which the cursor has been on the level
}

func (d *details) gather(pack *library.Pack, level *world.Level, card levelCard) {
	*d = details{level: level, pictures: d.pictures, byline: fmt.Sprintf("Level %d", level.Number)}
	if level.Author != "" && !pack.BuiltIn() {
		d.byline += ", by " + level.Author
	}
	switch {
	case level.Problem != nil:
		d.note = level.Problem.Error()
		return
	case !card.unlocked && level.Password != "":
		d.note = "Win the level before it, or enter its password."
		return
	case !card.unlocked:
		d.note = "Win the level before it to open this one."
		return
	}
	facts := []string{fmt.Sprintf("%d chips", level.Chips()), "untimed"}
	if level.Chips() == 1 {
		facts[0] = "1 chip"
	}
	if level.Seconds > 0 {
		facts[1] = fmt.Sprintf("%d seconds", level.Seconds)
	}
	if level.Password != "" {
		facts = append(facts, level.Password)
	}
	d.note = strings.Join(facts, "  ·  ")
	if len(level.Encounters) > 0 {
		d.note += "\n" + fightNote + "."
	}
	if level.OrderMatters {
		d.note += "\n" + orderNote + "."
	}
	var earlier []string
	for i, medal := range card.standing.Earlier {
		if medal != library.NoMedal {
			earlier = append(earlier, world.MainRulesets()[i].Title())
		}
	}
	if earlier != nil {
		d.note += "\nWon under " + strings.Join(earlier, ", ") + " in an earlier edition."
	}
	for _, ruleset := range world.Rulesets() {
		best := pack.BestText(level, ruleset)
		switch {
		case best == "" && ruleset != ruleset.Main():
			continue
		case best == "" && rules.Check(level, ruleset) != nil:
			best = "cannot play it"
		}
		d.lines = append(d.lines, [2]string{ruleset.Title(), cmp.Or(best, "not yet won")})
	}
}

func (d *details) draw(c *screen.Context, r paint.Rect, pack *library.Pack, level *world.Level, card levelCard) {
	const line, settle = 30, 6
	if d.level != level {
		d.gather(pack, level, card)
	}
	r = c.Panel(r)
	// A large picture is slow to paint, so none is made while the cursor is racing.
	if picture := r.CutTop(min(r.W, r.H-260)); d.rested < settle {
		d.rested++
		c.Well(picture)
	} else {
		drawPicture(c, &d.pictures, picture, pack, level, card)
	}
	r.CutTop(widget.Gap)
	c.FitText(library.LevelTitle(level), r.CutTop(34), widget.Heading.Sized(24))
	c.Text(d.byline, r.CutTop(24), widget.Small.In(widget.Brass))
	foot := r.CutBottom(line * float32(len(d.lines)))
	clip := c.Clip(r)
	c.Paragraph(d.note, r.Move(0, 4), widget.Small)
	c.Unclip(clip)
	for _, l := range d.lines {
		row := foot.CutTop(line)
		c.Fill(row.CutTop(1), widget.Cream.Alpha(0.1))
		c.Text(l[0], row.CutLeft(c.TextWidth(l[0], widget.Strong.Sized(16))+widget.Gap), widget.Strong.Sized(16))
		c.FitText(l[1], row, widget.Small.Righted())
	}
}
