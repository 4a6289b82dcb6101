package main

// addTitle adds the logo, which is 9 cells by 4, and the icon, which is 3 by 3.
func addTitle(s *sheet) {
	s.add("Logo", 1, bounds{0, 0, 9 * cell, 4 * cell}, false, func(c *canvas, _ int) { drawLogo(c) })
	s.add("Icon", 1, bounds{0, 0, 3 * cell, 3 * cell}, false, func(c *canvas, _ int) { drawIcon(c) })
}

func drawLogo(c *canvas) {
	for _, flank := range []transform{moved(0, 0), func(s shape) shape { return s.mirror().move(8*cell, 0) }} {
		c.with(flank, func() {
			bold(c, area("M150 262L22 268 62 318 30 376 190 366"), red.dim())
		})
	}
	ribbon := area("M118 232Q450 196 782 232L772 356Q450 322 128 356")
	bold(c, ribbon, red)
	c.fill(ribbon.grow(-12).edge(3), gold.mid)

	// The letters of the first word march: every other one has a foot in the air.
	x := 88.0
	for i, char := range "MARCHING" {
		lean, lift := [...]float64{-4, 3}[i%2], [...]float64{6, -8}[i%2]
		letter := glyph(char, 15.5).turn(lean).place(x, 112+lift, 1.76)
		c.fill(union(letter, letter.move(0, 9), letter.move(0, 18)).grow(7), ink)
		c.fill(union(letter, letter.move(0, 8), letter.move(0, 16)), orange.dark)
		c.shade(letter, ramp{dark: orange.light, mid: gold.mid, light: gold.light})
		c.fill(letter.grow(-6).above(90+lift), gold.light)
		x += [...]float64{116, 107, 103, 107, 92, 92, 110, 0}[i]
	}
	for i, char := range "ORDER" {
		along := float64(i - 2)
		letter := glyph(char, 18).turn(2.2*along).place(450+88*along, 274+1.4*along*along, 1.02)
		c.fill(letter.move(0, 4).grow(3), red.line)
		c.shade(letter, ivory)
	}
	for _, x := range []float64{186, 714} {
		c.part(starEmblem.place(x, 285, 0.5), gold)
	}
}

// bold paints a part with an outline heavy enough for large art.
func bold(c *canvas, s shape, r ramp) {
	c.fill(s.grow(7), ink)
	c.shade(s, r)
}

func drawIcon(c *canvas) {
	plate := box(12, 12, 288, 288, 60)
	bold(c, plate, navy)
	c.fill(area("M50 50L44 -40 56 -40").around(12).place(150, 170, 3).within(plate.grow(-8)), navy.light)
	c.enlarge(150, 234, 3.3, func(c *canvas) { band()[0].drawHead(c, int(front)) })
}
