package editor

import (
	"fmt"
	"slices"

	"marchingorder/internal/edit"
	"marchingorder/internal/rules"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/world"
)

// A listPanel is the List tab: the monster list, as one ruleset starts with it.
type listPanel struct {
	rules world.Ruleset
	built startingList
	grid  widget.Grid
	drag  reorder
}

type startingList struct {
	level   *world.Level
	rules   world.Ruleset
	entries []world.Actor
	leftOff []world.Pos // monsters that the MS list omits
	refusal error
}

// of gives the list for a level. That of MS is as written, faults and all; the others are the engines' own.
func (p *listPanel) of(level *world.Level) *startingList {
	if p.rules == world.AnyRules {
		p.rules = level.Intended()[0]
	}
	b := &p.built
	if b.level == level && b.rules == p.rules {
		return b
	}
	*b = startingList{level: level, rules: p.rules}
	if !p.rules.Traits().WrittenList {
		var w world.World
		if w, b.refusal = rules.Start(level, p.rules, world.Setup{}); b.refusal == nil {
			var list world.List
			w.List(&list)
			b.entries = list.Entries
		}
		return b
	}
	for _, at := range level.MonsterOrder() {
		entry := world.Actor{Pos: at}
		if level.Contains(at) {
			entry.Tile = level.At(at)[0]
		}
		b.entries = append(b.entries, entry)
	}
	b.leftOff = edit.LeftOff(level)
	return b
}

// apply reorders the MS list by a drag on the map, and lists or unlists a monster by a click.
func (p *listPanel) apply(l *world.Level, k *stroke) {
	if !p.rules.Traits().WrittenList {
		return
	}
	order := l.MonsterOrder()
	switch from := slices.Index(order, k.from()); {
	case k.removes:
		edit.UnlistMonster(l, slices.Index(order, k.to()))
	case from < 0:
		edit.ListMonster(l, k.from())
	default:
		edit.MoveMonster(l, from, slices.Index(order, k.to()))
	}
}

func (p *listPanel) drawNumbers(c *screen.Context, m *canvas, level *world.Level) {
	list, size := p.of(level), paint.Clamp(20/m.view.Cell, 0.5, 1)
	var swapped []world.Pos
	for i, entry := range list.entries {
		tint := scene.RGB(uint32(widget.Red >> 8))
		if entry.Flags&world.Swapped != 0 {
			tint, swapped = scene.RGB(0x3d8fe0), append(swapped, entry.Pos)
		}
		m.view.Sprites.Badge(i+1, scene.At(entry.Pos).Add(scene.Vec{X: 0.14, Y: 0.14}), size, tint)
	}
	if len(swapped) == 2 {
		m.arrow(c, swapped[0], swapped[1], widget.Sky)
		m.arrow(c, swapped[1], swapped[0], widget.Sky)
	}
	if p.grid.Cursor >= 0 && p.grid.Cursor < len(list.entries) {
		at := list.entries[p.grid.Cursor].Pos
		m.frame(c, edit.Between(at, at), widget.Mint)
	}
	if k := m.stroke; k != nil && k.tool == orderTool && k.from() != k.to() && p.rules.Traits().WrittenList {
		m.arrow(c, k.from(), k.to(), widget.Cream)
	}
	m.view.Draw(c)
	for _, at := range list.leftOff {
		m.warnAt(c, at)
	}
}

func (p *listPanel) explanation(list *startingList) string {
	switch {
	case list.refusal != nil:
		return list.refusal.Error()
	case len(list.leftOff) > 0:
		return "Those marked ! are off the list, and stand still. Click one to add it."
	case p.rules.Traits().WrittenList:
		return "MS keeps the list as you write it, and goes from first to last. Drag to reorder."
	case !p.rules.Traits().PlayerSwapped:
		return "Steam lists everyone in reading order, and goes from last to first."
	}
	return "Lynx lists everyone in reading order, swaps the player with the first, and goes from last to first."
}

func (s *Screen) drawList(c *screen.Context, r paint.Rect) {
	p := &s.list
	row := r.CutTop(34)
	for i, rules := range world.MainRulesets() {
		if c.Button(row.Column(i, 3, form.Gap), widget.Button{Label: rules.Title(), On: rules == p.rules.Main()}) {
			p.rules = rules
		}
	}
	list := p.of(s.doc.Level())
	r.CutTop(gap)
	if r.H > 240 || list.refusal != nil {
		c.Note(&r, p.explanation(list), form.Note)
	}
	var foot paint.Rect
	if p.rules.Traits().WrittenList {
		foot = r.CutBottom(form.RowHeight)
		r.CutBottom(gap + 4)
	}
	if len(list.entries) == 0 && list.refusal == nil {
		c.Text("No monsters yet", r, widget.Body.In(widget.Muted).Centered())
	}
	chosen := p.grid.Show(c.UI, r, widget.Cells{Count: len(list.entries), Height: 42, Gap: 4}, func(i int, r paint.Rect, state widget.Response) {
		face := s.drawEntry(c, r, state, list, i)
		if p.rules.Traits().WrittenList {
			p.drag.track(c, &p.grid, i, r, face.CutRight(40), state)
		}
	})
	if p.drag.dropped(c) {
		s.moveMonster(p.drag.from, p.drag.to)
	} else if chosen >= 0 && list.level.Contains(list.entries[chosen].Pos) {
		s.canvas.jumpTo(c, list.entries[chosen].Pos)
	}
	if !foot.Empty() {
		s.drawListButtons(c, foot, len(list.entries))
	}
}

// drawEntry draws the ith row, and gives what is left of it.
func (s *Screen) drawEntry(c *screen.Context, r paint.Rect, state widget.Response, list *startingList, i int) paint.Rect {
	entry, color := list.entries[min(s.list.drag.source(i), len(list.entries)-1)], widget.Raised.Mix(widget.Wood, 0.4)
	if i == s.list.grid.Cursor {
		color = widget.Teal.Mix(widget.Wood, 0.3)
	}
	face := c.Block(r, color, state)
	c.FitText(c.Number(i+1), face.CutLeft(38), widget.Strong.In(widget.Brass).Centered())
	s.drawTile(c, entry.Tile, face.CutLeft(32).Centered(30, 30))
	face.CutLeft(gap)
	name := form.Capital(tileName(world.Tile{Kind: entry.Tile.Kind}))
	c.FitText(name, face.CutLeft(84), widget.Body.Sized(16))
	c.Text(entry.Pos.String(), face.CutLeft(50), form.Note)
	var note string
	switch {
	case entry.Flags&world.Swapped != 0:
		c.Badge(&face, "swapped", widget.Sky)
	case list.rules.Traits().WrittenList && !entry.Tile.Kind.IsClassicMonster():
		c.Badge(&face, "fault", widget.Alarm)
	case !list.rules.Traits().ListForward:
		note = fmt.Sprintf("turn %d", len(list.entries)-i)
	}
	c.Text(note, face.InsetXY(gap, 0), form.Note.Righted())
	return face
}

func (s *Screen) moveMonster(from, to int) {
	s.doc.Edit(tools[orderTool].name, func(l *world.Level) { edit.MoveMonster(l, from, to) })
	s.list.grid.Cursor = to
}

func (s *Screen) drawListButtons(c *screen.Context, r paint.Rect, entries int) {
	at := s.list.grid.Cursor
	press := func(label string, icon paint.Icon, enabled bool) bool {
		place := r.CutLeft(46 + form.Gap)
		return c.Button(place.CutLeft(46), widget.Button{Label: label, Icon: icon, IconOnly: true, Disabled: !enabled})
	}
	if press("Earlier", widget.IconUp, at > 0) {
		s.moveMonster(at, at-1)
	}
	if press("Later", widget.IconDown, at < entries-1) {
		s.moveMonster(at, at+1)
	}
	if press("Take off the list", widget.IconTrash, entries > 0) {
		s.doc.Edit("Unlist a monster", func(l *world.Level) { edit.UnlistMonster(l, at) })
	}
	if c.Button(r, widget.Button{Label: "Reading order", Disabled: !s.doc.Level().Listed}) {
		s.doc.Edit("List by reading order", edit.ListByReadingOrder)
	}
}
