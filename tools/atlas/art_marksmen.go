package main

// addMarksmen adds the monsters that take aim.
func addMarksmen(s *sheet) {
	s.upright("Soldier", 1, func(c *canvas, v view, _ int) { drawSoldier(c, v) })
	s.upright("Cannon", 1, func(c *canvas, v view, _ int) { drawCannon(c, v) })
	s.upright("Horse", 1, func(c *canvas, v view, _ int) { drawHorse(c, v) })
	s.figures("Top", 3, drawTop)
	s.figure("Cannonball", func(c *canvas) {
		c.solid(circle(50, 50, 15), iron)
		c.glint(44, 44, 4)
	})
}

// glare paints a pair of eyes under a frown, so far either side of the middle.
func glare(c *canvas, apart, y, r float64) {
	c.both(func() {
		eye(c, middle-apart, y, r, 0.3, 0.4)
		c.fill(polyline(0.5*r, point{middle - apart - r, y - 1.15*r}, point{middle - apart + r, y - 0.45*r}), ink)
	})
}

// drawSoldier paints a soldier of bare tin on his stand, so that nobody takes him for one of the band.
func drawSoldier(c *canvas, v view) {
	c.solid(oval(50, 90, 29, 7), green)
	if v == back {
		c.solid(line(6, "M73 62L73 12"), iron)
		c.solid(area("M70 12L73 -3 76 12"), ivory)
	}
	c.solid(box(39, 72, 49, 91, 3).pair(), iron)
	c.solid(box(32, 52, 68, 78, 7), orange)
	if v != side {
		c.fill(line(4.5, "M36 55L64 75").pair().within(box(32, 52, 68, 78, 7)), ivory.mid)
		c.solid(line(8, "M31 58L26 69").pair(), orange)
	}
	c.solid(box(28, 22, 72, 57, 14), steel)
	c.solid(area("M45 12L50 -3 55 12"), gold)
	c.solid(oval(50, 31, 26, 22).above(31), iron)
	switch v {
	case front:
		c.solid(box(22, 27, 78, 33, 3), gold)
		glare(c, 10, 42, 6)
		c.fill(area("M50 49Q42 47 35 54Q44 56 50 52").pair(), ink)
		c.solid(line(8, "M66 62L68 72"), wood)
		c.solid(line(6, "M68 70L69 84"), iron)
		c.solid(circle(69, 86, 5.5), gold)
		c.fill(circle(69, 86, 2.6), ink)
	case side:
		c.solid(box(24, 27, 83, 33, 3), gold)
		eye(c, 60, 42, 6.5, 1, 0.2)
		c.fill(union(line(3, "M53 34L67 38"), area("M74 49Q64 47 58 54Q68 56 74 52")), ink)
		c.solid(area("M24 62L62 60 62 67 38 68 24 74").grow(1), wood)
		c.solid(line(5, "M58 62L88 62"), iron)
		c.solid(area("M86 59L97 54 97 70 86 65"), gold)
		c.solid(line(8, "M46 59L52 69 62 68"), orange)
		c.solid(circle(65, 67, 4.5), steel)
	default:
		c.solid(box(22, 27, 78, 35, 3), gold)
		c.with(placed(50, 80, 0.7), func() { windUpKey(c) })
	}
}

// drawCannon paints a brass cannon, whose muzzle is its mouth.
func drawCannon(c *canvas, v view) {
	if v == side {
		c.solid(area("M50 60L56 76 12 92 6 84").grow(2), wood)
		c.with(func(s shape) shape { return s.turnAbout(46, 52, -24) }, func() {
			c.solid(line(3, "M22 36Q18 26 26 22"), ivory)
			c.solid(circle(9, 50, 6), gold)
			c.solid(union(circle(32, 50, 21), area("M32 29L84 35 84 65 32 71")), gold)
			c.part(box(62, 31, 68, 69, 2), orange)
			c.solid(box(80, 29, 93, 71, 5), iron)
			eye(c, 46, 42, 8.5, 1, 0.2)
			c.fill(line(4, "M37 30L55 37"), ink)
		})
		c.solid(circle(48, 75, 19), red)
		c.fill(circle(48, 75, 13), red.line)
		c.fill(line(10, "M50 6L50 94").around(3).place(48, 75, 0.32), wood.light)
		c.part(circle(48, 75, 5), gold)
		return
	}
	c.solid(box(14, 68, 86, 77, 3), wood)
	c.both(func() {
		wheel := box(8, 50, 25, 94, 8)
		c.solid(wheel, red)
		c.fill(line(2.4, "M8 60L25 60").repeat(4, 0, 8).within(wheel), red.line)
	})
	if v == back {
		c.solid(box(32, 14, 68, 56, 6), gold)
		c.solid(oval(50, 15, 22, 10), iron)
		c.fill(oval(50, 13, 14, 5), ink)
		c.solid(circle(50, 58, 26), gold)
		c.part(box(30, 30, 70, 36, 2), orange)
		c.solid(circle(50, 74, 7), gold)
		c.solid(line(3, "M50 52Q58 48 56 42"), ivory)
		c.glint(37, 48, 5)
		return
	}
	c.solid(line(3, "M50 16Q48 6 58 5"), ivory)
	c.solid(union(circle(50, 40, 27), box(26, 40, 74, 66, 8)), gold)
	c.solid(circle(50, 66, 22), iron)
	c.hollow(circle(50, 66, 14), ink, ink)
	c.fill(oval(50, 73, 8, 4), red.dark)
	glare(c, 12, 34, 8)
}

// drawHorse paints a dappled rocking horse.
func drawHorse(c *canvas, v view) {
	if v == side {
		c.solid(area("M22 50C4 44 2 62 6 72Q16 66 24 58"), gold)
		c.solid(line(8, "M32 62L24 84M62 62L72 84"), ivory)
		c.solid(line(7, "M6 78Q50 106 94 78"), red)
		c.solid(area("M66 8C46 8 42 28 44 46L60 44"), gold)
		c.solid(area("M62 18L63 1 72 14"), ivory)
		c.solid(union(box(18, 44, 72, 70, 13), line(21, "M61 52L67 24"), line(20, "M68 23L86 35")), ivory)
		c.fill(union(circle(27, 56, 3), circle(33, 63, 2.4), circle(62, 60, 3), circle(66, 52, 2)), steel.mid)
		c.part(box(35, 41, 54, 60, 7), blue)
		c.fill(line(3, "M83 22L76 40Q66 50 54 45"), red.mid)
		c.fill(circle(90, 34, 2), ink)
		eye(c, 71, 22, 6.5, 1, 0.2)
		c.fill(line(3.2, "M64 13L79 19"), ink)
		return
	}
	head := func() {
		c.solid(area("M34 18Q30 6 36 -1Q44 4 44 12").pair(), ivory)
		c.solid(union(oval(50, 28, 21, 19), area("M34 30L66 30 59 60 41 60").grow(3)), ivory)
	}
	if v == back {
		head()
		c.solid(box(43, 6, 57, 48, 7), gold)
	}
	c.solid(box(26, 80, 74, 86, 2), wood)
	c.solid(line(9, "M38 64L27 84").pair(), ivory)
	c.solid(box(19, 70, 30, 96, 5).pair(), red)
	c.solid(box(24, 42, 76, 62, 8), blue)
	c.solid(oval(50, 60, 21, 17), ivory)
	if v == back {
		c.fill(union(circle(37, 60, 3), circle(63, 64, 2.6), circle(62, 54, 2)), steel.mid)
		c.solid(area("M50 52C36 64 44 80 52 88C60 78 62 62 50 52"), gold)
		return
	}
	head()
	c.part(box(38, 48, 62, 67, 10), steel)
	c.fill(union(circle(44, 56, 2).pair(), line(1.6, "M45 62L55 62")), ink)
	c.fill(line(3.4, "M37 46Q50 42 63 46"), red.mid)
	c.solid(area("M40 10Q50 -2 60 10L52 23"), gold)
	glare(c, 12, 28, 7)
}

// drawTop paints a humming top, whose stripes go round from frame to frame.
func drawTop(c *canvas, turn int) {
	c.solid(area("M44 80L56 80 50 96"), steel)
	c.solid(line(6, "M50 26L50 12"), steel)
	c.solid(oval(50, 9, 9, 6), red)
	body := area("M50 20C72 20 92 36 92 50C92 62 66 72 54 86L46 86C34 72 8 62 8 50C8 36 28 20 50 20")
	c.solid(body, teal)
	skirt := body.without(oval(50, 42, 52, 21)).below(48)
	c.shade(skirt, gold)
	for i := range 5 {
		x := -18 + 30*float64(i) + 10*float64(turn)
		c.fill(polygon([]point{{x, 50}, {x + 15, 50}, {50, 92}}).within(skirt), red.mid)
	}
	c.fill(oval(50, 42, 52, 21).edge(4).below(48).within(body), ivory.mid)
	glare(c, 12, 43, 8.5)
}
