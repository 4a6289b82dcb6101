package editor

import (
	"slices"

	"marchingorder/internal/edit"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/world"
)

// A palette is the Tiles tab.
type palette struct {
	rulesets []world.Ruleset // that the swatches are for
	swatches []world.TileInfo
	groups   []widget.Group
	grid     widget.Grid
	brush    world.Kind // as the grid last followed it
}

func (p *palette) stock(rulesets []world.Ruleset) {
	if slices.Equal(rulesets, p.rulesets) {
		return
	}
	*p = palette{rulesets: rulesets, swatches: edit.Palette(rulesets), brush: world.NumKinds}
	for i, tile := range p.swatches {
		if i == 0 || tile.Group != p.swatches[i-1].Group {
			p.groups = append(p.groups, widget.Group{First: i, Title: string(tile.Group)})
		}
	}
}

// usualTile gives a kind as it is first drawn: facing as the brush does, if both can face.
func (s *Screen) usualTile(kind world.Kind, facing world.Dir) world.Tile {
	variants := edit.Variants(kind, s.doc.Level().Dialect)
	if kind.IsPlayer() {
		facing = world.South
	}
	if like := (world.Tile{Kind: kind, Dir: facing}); kind.Form() == world.Facing && slices.Contains(variants, like) {
		return like
	}
	return variants[0]
}

func (s *Screen) drawPalette(c *screen.Context, r paint.Rect) {
	p := &s.palette
	p.stock(s.doc.Level().Intended())
	if p.brush != s.brush.Tile.Kind {
		p.brush = s.brush.Tile.Kind
		p.grid.Cursor = slices.IndexFunc(p.swatches, func(w world.TileInfo) bool { return w.Kind == p.brush })
	}
	rulesets := r.CutTop(34)
	r.CutTop(gap)
	var card paint.Rect
	if r.H > 300 {
		card = r.CutBottom(118)
		r.CutBottom(gap + 4)
	}
	hovered := s.brush.Tile.Kind
	chosen := p.grid.Show(c.UI, r, widget.Cells{Count: len(p.swatches), Width: 56, Height: 70, Gap: 2, Groups: p.groups}, func(i int, r paint.Rect, state widget.Response) {
		swatch := p.swatches[i]
		if state.Hovered || state.Focused {
			hovered = swatch.Kind
		}
		face := drawSlot(c, r, state, swatch.Kind == s.brush.Tile.Kind)
		c.FitText(swatch.Label, face.CutBottom(28).InsetXY(-1, 0), widget.Body.Sized(12).Centered())
		s.drawTile(c, s.usualTile(swatch.Kind, world.NoDir), face.Move(0, 1).Centered(38, 38))
	})
	if chosen >= 0 {
		s.brush.Tile = s.usualTile(p.swatches[chosen].Kind, s.brush.Tile.Dir)
		s.readyToPaint()
	}
	s.drawRulesets(c, rulesets)
	if !card.Empty() {
		s.drawBrush(c, card, hovered)
	}
}

// drawSlot draws the back of a picture that can be chosen.
func drawSlot(c *screen.Context, r paint.Rect, state widget.Response, lit bool) paint.Rect {
	if lit {
		c.Round(r, 8, widget.Teal)
	} else if state.Hovered {
		c.Round(r, 8, widget.Cream.Alpha(0.12))
	}
	c.FocusRing(r.Inset(3), 5, state)
	return r
}

// drawTile draws a tile as it looks on the map.
func (s *Screen) drawTile(c *screen.Context, t world.Tile, r paint.Rect) {
	look := s.look(c)
	look.Still = true
	look.Cell(&s.icons.Sprites, world.Stack(t), scene.Vec{})
	s.icons.Stamp(c, r)
}

// drawRulesets shows which rulesets the level is made for, and lets each be switched.
func (s *Screen) drawRulesets(c *screen.Context, r paint.Rect) {
	c.Text("Made for", r.CutLeft(70).Move(2, -2), widget.Caption)
	intended := s.doc.Level().Intended()
	for i, rules := range world.MainRulesets() {
		same := func(other world.Ruleset) bool {
			return other.Main() == rules
		}
		b := widget.Button{Label: rules.Title(), On: slices.ContainsFunc(intended, same)}
		if !c.Button(r.Column(i, 3, form.Gap), b) {
			continue
		}
		chosen := slices.DeleteFunc(slices.Clone(intended), same)
		if !b.On {
			chosen = append(chosen, rules)
		}
		if len(chosen) == 0 {
			c.Toast("A level is made for at least one ruleset")
			continue
		}
		s.doc.Edit("Choose the rulesets", func(l *world.Level) { edit.SetRulesets(l, chosen) })
		if edit.OnlySequel(chosen) {
			c.Toast("Made for Steam alone: the sequel's tiles, wires and tracks are on offer")
		}
	}
}

// drawBrush describes a kind of tile, above the forms of the brush's.
func (s *Screen) drawBrush(c *screen.Context, r paint.Rect, kind world.Kind) {
	const slot, most = 42, 6
	c.Well(r)
	r = r.InsetXY(10, 6)
	c.Text(form.Capital(tileName(world.Tile{Kind: kind})), r.CutTop(22), widget.Strong.Sized(16))
	variants, help := edit.Variants(kind, s.doc.Level().Dialect), kind.Info().About
	if kind != s.brush.Tile.Kind || len(variants) == 1 {
		c.Paragraph(help, r, form.Note)
		return
	}
	row := r.CutBottom(slot)
	c.FitText(help, r, form.Note)
	first := max(0, slices.Index(variants, s.brush.Tile)) / most * most
	for _, t := range variants[first:min(first+most, len(variants))] {
		at := row.CutLeft(slot)
		state := c.Control(at)
		s.drawTile(c, t, drawSlot(c, at, state, t == s.brush.Tile).Inset(4))
		if c.Describe(t.String(), at); state.Chosen {
			s.brush.Tile = t
			s.readyToPaint()
		}
	}
	if len(variants) > most && c.Button(row.CutRight(slot), widget.Button{Label: "More", Icon: widget.IconRight, IconOnly: true}) {
		if first += most; first >= len(variants) {
			first = 0
		}
		s.brush.Tile = variants[first]
	}
}
