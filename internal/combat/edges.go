package combat

import "marchingorder/internal/world"

// edges is a set of thin walls, each named by the cell to its west or north.
// A nil set is empty.
type edges struct{ east, south cells }

func (e *edges) add(c cell, sides world.Sides) {
	for _, dir := range world.Compass() {
		if set, owner := e.between(c, dir); sides.Has(dir) && owner >= 0 {
			set.add(owner)
		}
	}
}

func (e *edges) between(c cell, dir world.Dir) (set *cells, owner cell) {
	if owner = min(c, c.step(dir)); dir == world.East || dir == world.West {
		return &e.east, owner
	}
	return &e.south, owner
}

// bar reports whether a step from c in dir would cross a wall.
func (e *edges) bar(c cell, dir world.Dir) bool {
	if e == nil {
		return false
	}
	set, owner := e.between(c, dir)
	return set.has(owner)
}

// forShape gives the steps that are barred to a footprint's anchor: those that
// take any part of it across a wall, or leave it astride one.
func (e edges) forShape(s shape) *edges {
	var astride cells
	if s&wide != 0 {
		within := e.east
		(s &^ wide).anchorsTouching(&within)
		astride.include(&within)
	}
	if s&tall != 0 {
		within := e.south
		(s &^ tall).anchorsTouching(&within)
		astride.include(&within)
	}
	s.anchorsTouching(&e.east)
	s.anchorsTouching(&e.south)
	west, north := astride.before(1), astride.before(stride)
	e.east.include(&west)
	e.east.include(&astride)
	e.south.include(&north)
	e.south.include(&astride)
	return &e
}

// spreadAround is spread for a field with thin walls.
func (s *cells) spreadAround(open *cells, walls *edges) bool {
	eastward, southward := *s, *s
	eastward.exclude(&walls.east)
	southward.exclude(&walls.south)
	east, south, west, north := eastward.after(1), southward.after(stride), s.before(1), s.before(stride)
	var grew uint64
	for i := range s {
		added := (east[i] | south[i] | west[i]&^walls.east[i] | north[i]&^walls.south[i]) & open[i] &^ s[i]
		s[i] |= added
		grew |= added
	}
	return grew != 0
}
