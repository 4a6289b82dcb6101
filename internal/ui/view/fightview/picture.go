package fightview

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// A Picture is a fight that stands still, for a card.
type Picture struct {
	level *world.Level
	theme scene.Theme
	scene *scene.FightScene
	area  scene.Rect
	view  board.View

	sprites scene.List // listed once for each tileset
	tileset *scene.Tileset
}

// NewPicture pictures a fight in a level.
func NewPicture(level *world.Level, f *combat.Fight, theme scene.Theme) *Picture {
	p := &Picture{level: level, theme: theme, scene: scene.NewFightScene(f.Picture(), nil)}
	p.area = p.scene.Room().Grow(0.3).Intersect(scene.Whole(level.Width, level.Height))
	return p
}

// Aspect gives its width over its height.
func (p *Picture) Aspect() float32 { return p.area.Size().X / p.area.Size().Y }

// Draw draws it as large as fits in the middle of r.
func (p *Picture) Draw(c *screen.Context, r paint.Rect) {
	if p.sprites == nil || p.tileset != c.Tileset {
		look := scene.Look{Tileset: c.Tileset, Theme: p.theme, Still: true}
		p.sprites, p.tileset = nil, c.Tileset
		p.scene.DrawGround(&p.sprites, look, p.level, p.area)
		p.scene.DrawAims(&p.sprites, look)
		p.scene.DrawFighters(&p.sprites, look)
	}
	p.view.Frame(r.Fit(p.Aspect(), 1), p.area)
	p.view.Sprites = p.sprites // which Draw only reads
	p.view.Draw(c)
}
