package film

// transparent is the index of a pixel that stays as it was in the frame before.
const transparent = 0

// A palette takes on colours as it meets them, so a film needs no first pass to choose them.
type palette struct {
	colours [][3]uint8     // from index 1
	known   [1 << 18]uint8 // the index for each colour of six bits a channel, once it has been met
}

func (p *palette) index(r, g, b uint8) uint8 {
	known := &p.known[int(r>>2)<<12|int(g>>2)<<6|int(b>>2)]
	if *known == transparent {
		*known = p.choose([3]uint8{r, g, b})
	}
	return *known
}

// choose gives the nearest colour, or adds one if none is near. The fuller the
// palette, the farther counts as near, which keeps room for what is yet to appear.
func (p *palette) choose(colour [3]uint8) uint8 {
	const most = 255
	nearest, least := 0, 1<<30
	for i, other := range p.colours {
		distance := 0
		for channel, weight := range [...]int{2, 4, 1} { // as the eye weighs them
			d := int(colour[channel]) - int(other[channel])
			distance += weight * d * d
		}
		if distance < least {
			nearest, least = i, distance
		}
	}
	if n := len(p.colours); n < most && least > 150+n*n/8 {
		nearest, p.colours = n, append(p.colours, colour)
	}
	return uint8(1 + nearest)
}
