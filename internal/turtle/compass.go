package turtle

import (
	"fmt"
	"slices"
	"strings"
)

// A Direction is a compass point, numbered as scripts see it (T46).
type Direction uint8

// The directions, in the order of the four runs (T8).
const (
	North Direction = iota
	East
	South
	West
	NumDirections
)

func (d Direction) String() string { return directionNames()[d] }

func directionNames() []string { return []string{"north", "east", "south", "west"} }

// ParseDirection reads what Direction.String writes.
func ParseDirection(name string) (Direction, error) {
	return parseName[Direction]("direction", name, directionNames())
}

// A Side is a way to go, reckoned from the direction being placed (T3).
type Side uint8

// The sides, clockwise.
const (
	Forward Side = iota
	Right
	Backward
	Left
	NumSides
)

// Toward gives the compass point that lies to a side.
func (d Direction) Toward(side Side) Direction { return (d + Direction(side)) % NumDirections }

// A Geometry says how the compass lies on the map (T2).
type Geometry uint8

// The geometries.
const (
	Square Geometry = iota
	Sheared
)

// ParseGeometry reads "square" or "sheared".
func ParseGeometry(name string) (Geometry, error) {
	return parseName[Geometry]("geometry", name, []string{"square", "sheared"})
}

// Advance tells how far p lies toward a compass point.
func (g Geometry) Advance(p Pos, toward Direction) int {
	east, south := p.X, p.Y
	if g == Sheared {
		east -= p.Y
	}
	return [NumDirections]int{-south, east, south, -east}[toward]
}

// Step gives the position n steps from p.
func (g Geometry) Step(p Pos, toward Direction, n int) Pos {
	east := [NumDirections]int{0, n, 0, -n}[toward]
	south := [NumDirections]int{-n, 0, n, 0}[toward]
	if g == Sheared {
		east += south
	}
	return Pos{p.X + east, p.Y + south}
}

func parseName[T ~uint8](what, name string, names []string) (T, error) {
	i := slices.Index(names, strings.ToLower(name))
	if i < 0 {
		return 0, fmt.Errorf("%q is not a %s: use %s", name, what, strings.Join(names, ", "))
	}
	return T(i), nil
}
