package main

func band() []marcher {
	return []marcher{
		{name: "Drummer", coat: red, hair: earth, hat: shako(red, ivory), worn: drawDrum, held: drawDrumstick},
		{name: "Majorette", coat: pink, hair: gold, hat: shako(ivory, pink), locks: drawPigtails, worn: drawSkirt, held: drawBaton},
		{name: "Archer", coat: green, hair: orange, hat: drawFeatheredCap, held: drawHarpBow},
		{name: "Mage", coat: purple, hair: ivory, hat: drawPointedHat, worn: drawRobe, held: drawWand},
		{name: "Guard", coat: blue, hair: earth, hat: drawBearskin, held: drawCymbal},
		{name: "Conductor", coat: teal, hair: ivory, hat: drawQuiff, locks: drawMane, worn: drawTails, held: drawConductorsBaton},
	}
}

// shako makes the tall peaked cap of a bandsman.
func shako(felt, plume ramp) func(*canvas, view) {
	return func(c *canvas, v view) {
		x := [numViews]float64{50, 62, 50}[v]
		c.solid(area("M50 8C40 0 44 -12 54 -13C60 -8 59 2 50 8").move(x-middle, 0), plume)
		c.solid(area("M30 8Q50 2 70 8L68 29 32 29").grow(2), felt)
		c.solid(box(28, 25, 72, 32, 3), gold)
		switch v {
		case front:
			c.solid(oval(50, 31, 21, 5.5).below(31), iron)
			c.lined(starEmblem.place(50, 15, 0.14), gold.mid, felt.line)
		case side:
			c.solid(area("M56 31L72 29Q80 31 82 35L62 34").grow(1), iron)
			c.lined(circle(47, 22, 3.2), gold.mid, felt.line)
		default:
			c.fill(line(2.2, "M31 13Q50 24 69 13"), gold.mid)
		}
	}
}

func drawDrum(c *canvas, v view) {
	c.with(moved([numViews]float64{0, 20, 0}[v], [numViews]float64{0, -1, -4}[v]), func() {
		shell := union(box(34, 70, 66, 83, 0), oval(50, 83, 16, 5))
		c.solid(shell, blue)
		c.fill(line(1.8, "M34 74L39 85 45 76 50 87 55 76 61 85 66 74").within(shell), white)
		c.fill(shell.without(shell.move(0, -3)), gold.mid)
		c.solid(oval(50, 70, 17, 6.5), gold)
		c.fill(oval(50, 69.5, 13.5, 4.2), ivory.mid)
	})
}

func drawDrumstick(c *canvas, _ int) {
	c.solid(line(2.6, "M50 52L50 36"), wood)
	c.solid(circle(50, 34, 3.2), ivory)
}

func drawPigtails(c *canvas, v view) {
	tail := func() {
		c.solid(area("M29 34C12 30 8 48 14 60C24 58 30 48 29 34"), gold)
		c.part(circle(26, 36, 3.5), pink)
	}
	if v == side {
		tail()
		return
	}
	c.both(tail)
}

func drawSkirt(c *canvas, _ view) {
	c.solid(area("M36 74L64 74 71 83Q50 89 29 83"), ivory)
	c.fill(line(1.8, "M42 77L39 84M50 77L50 85M58 77L61 84"), pink.mid)
}

func drawBaton(c *canvas, hand int) {
	if hand == 0 {
		c.solid(line(2.6, "M50 63L50 34"), steel)
		c.solid(union(circle(50, 32, 4.2), circle(50, 64, 2.6)), teal)
	}
}

func drawFeatheredCap(c *canvas, v view) {
	feather := area("M42 22C30 16 22 4 22 -6C36 -4 44 8 42 22")
	if v == front {
		feather = feather.mirror()
	}
	c.solid(area("M28 30Q36 8 50 6Q64 10 72 30"), green)
	c.solid(feather, red)
	brim := area("M22 24L50 29 78 24 74 34 50 36 26 34")
	if v == side {
		brim = area("M22 20Q50 30 84 32L60 35 26 35")
	}
	c.solid(brim.grow(1), green.dim())
}

// drawHarpBow paints a little harp, whose strings shoot bolts.
func drawHarpBow(c *canvas, hand int) {
	if hand == 1 {
		c.solid(line(4, "M43 26Q66 32 60 50Q58 62 43 68"), gold)
		c.fill(line(1.5, "M43 28L43 66M49 30L49 63M55 34L55 58"), ink)
	}
}

func drawPointedHat(c *canvas, v view) {
	cone := area("M31 30Q40 14 42 2Q40 -5 30 -6Q44 -16 54 -2Q60 14 69 30")
	c.solid(oval(50, 30, 32, 6.5), purple.dim())
	c.solid(cone, purple)
	c.fill(box(0, 23, 100, 28, 0).within(cone), gold.mid)
	if v != back {
		c.fill(noteEmblem.place(50, 12, 0.17), gold.light)
	}
}

func drawRobe(c *canvas, _ view) {
	robe := area("M36 72L64 72 69 87Q50 91 31 87")
	c.solid(robe, purple)
	c.fill(robe.without(robe.move(0, -3.5)), gold.mid)
}

func drawWand(c *canvas, hand int) {
	if hand == 0 {
		c.solid(line(2.6, "M50 56L50 34"), ivory)
		c.solid(starEmblem.place(50, 29, 0.17), gold)
	}
}

func drawBearskin(c *canvas, v view) {
	c.solid(box(26, -8, 74, 35, 20).above(34), iron)
	c.fill(line(1.8, "M38 6L37 12M50 2L50 8M60 12L61 18M44 18L44 24"), iron.dark)
	c.solid(oval([numViews]float64{73, 44, 27}[v], 12, 4, 11), blue)
	if v != back {
		c.solid(box([numViews]float64{29, 48}[v], 30, 72, 34.5, 2), gold)
	}
}

// drawCymbal paints one of the pair that serve the guard as shields.
func drawCymbal(c *canvas, _ int) {
	c.solid(oval(50, 50, 11.5, 14), gold)
	c.fill(oval(50, 50, 7.5, 9.5).edge(1.4), gold.dark)
}

// drawMane paints the conductor's hair, which no hat would hold.
func drawMane(c *canvas, v view) {
	mane := union(circle(25, 36, 10), circle(27, 22, 11), circle(40, 14, 11))
	if v != side {
		mane = mane.pair()
	}
	c.solid(mane, ivory)
}

func drawQuiff(c *canvas, v view) {
	c.solid(area("M29 30C26 8 52 -4 72 6Q66 8 66 12Q76 18 71 30Q60 22 50 29Q40 24 29 30"), ivory)
	switch v {
	case front:
		c.fill(union(circle(40.5, 44.5, 7.5).edge(2).pair(), line(2, "M48 44L52 44")), gold.dark)
	case side:
		c.fill(union(circle(63, 44.5, 7.5).edge(2), line(2, "M55 43L46 41")), gold.dark)
	}
}

func drawTails(c *canvas, v view) {
	switch v {
	case front:
		c.solid(area("M34 72L39 76 30 88 27 84").pair(), teal)
		c.fill(area("M41 58L59 58 54 78 46 78"), ivory.mid)
		c.lined(area("M50 64L42 60 42 68").pair(), red.mid, red.line)
	case side:
		c.solid(area("M37 72L46 78 26 89"), teal)
	default:
		c.solid(area("M35 76L49 76 40 90").pair(), teal)
	}
}

func drawConductorsBaton(c *canvas, hand int) {
	if hand == 0 {
		c.solid(line(2.4, "M50 52L50 24"), ivory)
	}
}
