package ms

// marks are what a tile carries unseen (2.4).
type marks uint8

const (
	inert marks = 1 << iota
	pending
	busy
	holding
)

// A tile is one layer of a square.
type tile struct {
	code
	marks marks
}

func (t tile) marked(m marks) bool { return t.marks&m != 0 }

// isLiveTeleport reports whether t is a teleport that is not inert.
func (t tile) isLiveTeleport() bool { return t.code == teleport && !t.marked(inert) }

// A square is the two layers of one place on the map (2.2). From its lowest byte
// it holds the upper tile's code and marks, then the lower's. Unlike a struct, one
// word is read, lifted or covered in an instruction or two.
type square uint32

const marksShift, layerShift = 8, 16

func stack(upper, lower code) square { return square(upper) | square(lower)<<layerShift }

// upperCode and lowerCode are all that most rules ask of a square.
func (s square) upperCode() code { return code(s) }
func (s square) lowerCode() code { return code(s >> layerShift) }

func (s square) upper() tile { return tile{code(s), marks(s >> marksShift)} }
func (s square) lower() tile { return (s >> layerShift).upper() }

func (s *square) lift()        { *s >>= layerShift }
func (s *square) cover(c code) { *s = *s<<layerShift | square(c) }

// replace overwrites the upper tile with one that has no marks.
func (s *square) replace(c code) { *s = *s>>layerShift<<layerShift | square(c) }

// upperBecomes and lowerBecomes change a tile's code, and keep its marks.
func (s *square) upperBecomes(c code) { *s ^= square(s.upperCode() ^ c) }
func (s *square) lowerBecomes(c code) { *s ^= square(s.lowerCode()^c) << layerShift }

func (s *square) unmarkUpper(m marks) { *s &^= square(m) << marksShift }
func (s *square) markLower(m marks)   { *s |= square(m) << marksShift << layerShift }
func (s *square) unmarkLower(m marks) { *s &^= square(m) << marksShift << layerShift }

// ground looks past items and creatures (2.3).
func (s square) ground() code {
	switch {
	case !s.upperCode().is(items | creatureTiles):
		return s.upperCode()
	case !s.lowerCode().is(items | creatureTiles):
		return s.lowerCode()
	}
	return floor
}

// pastChip gives the tile that a monster sees: the upper, unless that is a Chip tile (6.5).
func (s square) pastChip() tile {
	if s.upperCode().is(chipTiles) {
		return s.lower()
	}
	return s.upper()
}
