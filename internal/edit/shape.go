package edit

import "marchingorder/internal/world"

// An Area is a rectangle of cells, from its north-west cell. The zero Area is empty.
type Area struct {
	world.Pos
	Width, Height int
}

// Between gives the area that has a and b at opposite corners.
func Between(a, b world.Pos) Area {
	return Area{world.Pos{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, abs(a.X-b.X) + 1, abs(a.Y-b.Y) + 1}
}

// Whole gives the area of a level's map.
func Whole(l *world.Level) Area { return Area{Width: l.Width, Height: l.Height} }

// Empty reports whether the area has no cells.
func (a Area) Empty() bool { return a.Width <= 0 || a.Height <= 0 }

// Contains reports whether p is in the area.
func (a Area) Contains(p world.Pos) bool {
	return p.X >= a.X && p.Y >= a.Y && p.X < a.X+a.Width && p.Y < a.Y+a.Height
}

// Within gives the part of the area that is on a level's map.
func (a Area) Within(l *world.Level) Area {
	x, y := max(a.X, 0), max(a.Y, 0)
	return Area{world.Pos{X: x, Y: y}, min(a.X+a.Width, l.Width) - x, min(a.Y+a.Height, l.Height) - y}
}

// Nearest gives the area's cell that is nearest to p.
func (a Area) Nearest(p world.Pos) world.Pos {
	return world.Pos{X: max(a.X, min(p.X, a.X+a.Width-1)), Y: max(a.Y, min(p.Y, a.Y+a.Height-1))}
}

// Cells lists the area's cells in reading order.
func (a Area) Cells() []world.Pos { return a.except(Area{}) }

// Edge lists the area's outermost cells.
func (a Area) Edge() []world.Pos {
	return a.except(Area{world.Pos{X: a.X + 1, Y: a.Y + 1}, a.Width - 2, a.Height - 2})
}

func (a Area) except(hole Area) (cells []world.Pos) {
	for y := range a.Height {
		for x := range a.Width {
			if p := (world.Pos{X: a.X + x, Y: a.Y + y}); !hole.Contains(p) {
				cells = append(cells, p)
			}
		}
	}
	return cells
}

// Line lists the cells of a straight line from a to b.
func Line(a, b world.Pos) []world.Pos {
	steps := max(abs(b.X-a.X), abs(b.Y-a.Y))
	along := func(from, to, i int) int {
		return (2*(from*(steps-i)+to*i) + steps) / (2 * steps)
	}
	cells := []world.Pos{a}
	for i := 1; i <= steps; i++ {
		cells = append(cells, world.Pos{X: along(a.X, b.X, i), Y: along(a.Y, b.Y, i)})
	}
	return cells
}

// Extend carries a path on to a cell, by steps that each cross one side.
func Extend(path []world.Pos, to world.Pos) []world.Pos {
	for _, p := range Line(path[len(path)-1], to)[1:] {
		if last := path[len(path)-1]; last.X != p.X && last.Y != p.Y {
			path = append(path, world.Pos{X: p.X, Y: last.Y})
		}
		path = append(path, p)
	}
	return path
}

// Region lists the cells that are like the one at start, and joined to it by their sides.
func Region(l *world.Level, start world.Pos) []world.Pos {
	cells, seen := []world.Pos{start}, make([]bool, len(l.Cells))
	seen[start.Y*l.Width+start.X] = true
	for i := 0; i < len(cells); i++ {
		for _, d := range world.Compass() {
			if p := cells[i].Step(d); l.Contains(p) && !seen[p.Y*l.Width+p.X] && *l.At(p) == *l.At(start) {
				cells, seen[p.Y*l.Width+p.X] = append(cells, p), true
			}
		}
	}
	return cells
}

func abs(n int) int { return max(n, -n) }

func plus(p, q world.Pos) world.Pos { return world.Pos{X: p.X + q.X, Y: p.Y + q.Y} }

func minus(p, q world.Pos) world.Pos { return world.Pos{X: p.X - q.X, Y: p.Y - q.Y} }
