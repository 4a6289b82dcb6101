package combat

import "marchingorder/internal/world"

// A Ground is what a cell of the level counts as in a fight.
type Ground uint8

// The grounds.
const (
	Wall Ground = iota
	Floor
	Water
	Fire
	Ice
	Button   // green: it works every gate
	GateOpen // a toggle wall
	GateShut
	numGrounds
)

// A Field is the ground around a trigger, as it stood when the fight began.
// It never changes, so copies of a fight share it.
type Field struct {
	corner world.Pos
	ground [numGrounds]cells
	// open is all that is not wall, with the gates as they began and as toggled.
	open [2]cells
	hash uint64
}

// Survey takes the field from a running world whose player stands on trigger.
func Survey(w world.World, trigger world.Pos) *Field {
	var list world.List
	w.List(&list)
	crowded := map[world.Pos]bool{}
	for _, actors := range [][]world.Actor{list.Entries, list.Others} {
		for _, a := range actors {
			if a.Flags&world.Unseen == 0 && a.Tile.Kind != world.Explosion && a.Tile.Kind != world.Splash {
				crowded[a.Pos] = true
			}
		}
	}
	width, height := w.Size()
	return survey(width, height, trigger, func(p world.Pos) Ground {
		if crowded[p] {
			return Wall
		}
		return groundOf(w.Cell(p))
	})
}

// SurveyLevel takes the field from a level as it is drawn, as if the player had
// walked to trigger and touched nothing.
func SurveyLevel(level *world.Level, trigger world.Pos) *Field {
	return survey(level.Width, level.Height, trigger, func(p world.Pos) Ground {
		stack := *level.At(p)
		if stack[0].Kind.IsPlayer() {
			stack = world.Stack(stack[1:]...)
		}
		return groundOf(stack)
	})
}

func survey(width, height int, trigger world.Pos, groundAt func(world.Pos) Ground) *Field {
	f := &Field{corner: world.Pos{X: trigger.X - Side/2, Y: trigger.Y - Side/2}, hash: mix(uint64(trigger.X)<<16, uint64(trigger.Y))}
	for y := range Side {
		for x := range Side {
			c, ground := cellAt(x, y), Wall
			if p := f.pos(c); c == centre {
				ground = Floor
			} else if p.X >= 0 && p.Y >= 0 && p.X < width && p.Y < height {
				ground = groundAt(p)
			}
			f.ground[ground].add(c)
			f.hash = mix(f.hash, uint64(ground))
		}
	}
	for ground := Floor; ground <= Button; ground++ {
		f.open[0].include(&f.ground[ground])
	}
	f.open[1] = f.open[0]
	f.open[0].include(&f.ground[GateOpen])
	f.open[1].include(&f.ground[GateShut])
	return f
}

// groundOf looks through pickups to the first tile that is not one.
func groundOf(stack world.Cell) Ground {
	for _, t := range stack.Tiles() {
		if t.Kind.Layer() == world.ItemLayer && t.Kind != world.Bomb && t.Kind != world.ToggleBomb {
			continue
		}
		return grounds[t.Kind]
	}
	return Floor
}

// grounds leaves every other kind a Wall.
var grounds = [world.NumKinds]Ground{
	world.Floor: Floor, world.Gravel: Floor, world.Dirt: Floor, world.Hint: Floor,
	world.CustomFloor: Floor, world.Letter: Floor, world.Force: Floor, world.ForceRandom: Floor,
	world.ButtonBlue: Floor, world.ButtonRed: Floor, world.ButtonBrown: Floor, world.ButtonGrey: Floor,
	world.ButtonOrange: Floor, world.ButtonYellow: Floor, world.ButtonPink: Floor, world.ButtonBlack: Floor,
	world.Water: Water, world.Fire: Fire, world.Ice: Ice,
	world.ButtonGreen: Button, world.ToggleFloor: GateOpen, world.ToggleWall: GateShut,
}

// Corner gives the field's north-west cell, which may be off the level.
func (f *Field) Corner() world.Pos { return f.corner }

// Trigger gives the cell in the middle.
func (f *Field) Trigger() world.Pos { return f.pos(centre) }

// Ground tells what p was when the fight began. Beyond the field all is Wall.
func (f *Field) Ground(p world.Pos) Ground {
	if c, ok := f.cell(p); ok {
		for ground := range numGrounds {
			if f.ground[ground].has(c) {
				return ground
			}
		}
	}
	return Wall
}

// InPlay lists, in reading order, the cells that no wall parts from the trigger.
func (f *Field) InPlay() []world.Pos {
	var reached cells
	reached.add(centre)
	open := f.everOpen()
	reached.flood(&open)
	var found []world.Pos
	for c := range reached.all() {
		found = append(found, f.pos(c))
	}
	return found
}

// Bounds gives the north-west and south-east corners of the cells in play.
func (f *Field) Bounds() (first, last world.Pos) {
	first, last = f.Trigger(), f.Trigger()
	for _, p := range f.InPlay() {
		first = world.Pos{X: min(first.X, p.X), Y: min(first.Y, p.Y)}
		last = world.Pos{X: max(last.X, p.X), Y: max(last.Y, p.Y)}
	}
	return first, last
}

// everOpen gives the cells that are open now, or that a button could open.
func (f *Field) everOpen() cells {
	open := f.open[0]
	if f.ground[Button].count() > 0 {
		open.include(&f.open[1])
	}
	return open
}

func (f *Field) pos(c cell) world.Pos {
	x, y := c.xy()
	return world.Pos{X: f.corner.X + x, Y: f.corner.Y + y}
}

func (f *Field) cell(p world.Pos) (cell, bool) {
	x, y := p.X-f.corner.X, p.Y-f.corner.Y
	return cellAt(x, y), x >= 0 && y >= 0 && x < Side && y < Side
}
