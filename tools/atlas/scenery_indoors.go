package main

func drawNursery(c *canvas) {
	c.fill(stripe(-9, horizon), 0x7a68b0)
	c.fill(box(0, 0, 36, horizon, 0).repeat(14, 76, 0), 0x8573ba)
	c.part(stripe(horizon-26, horizon), ivory.dim())
	ground(c, wood, true)
	window := box(410, 34, 590, 300, 88).above(204)
	prop(c, window.grow(10), ivory)
	c.fill(window, navy.dark)
	stars(c, 9, bounds{430, 80, 575, 195})
	c.fill(circle(530, 92, 30).without(circle(516, 82, 27)), gold.light)
	c.fill(union(box(497, 30, 503, 206, 0), box(410, 130, 590, 136, 0)), ivory.mid)
	for _, curtain := range []string{"M376 20L446 20Q440 120 392 160L404 226 376 226", "M624 20L554 20Q560 120 608 160L596 226 624 226"} {
		prop(c, area(curtain), pink)
	}
	prop(c, box(362, 12, 638, 24, 6), gold)
	c.part(oval(500, 358, 300, 32), teal)
	c.fill(oval(500, 358, 270, 22).edge(4), ivory.mid)

	// The toy box lies on its side, with its lid off.
	prop(c, box(30, 150, 210, 318, 8), red)
	c.hollow(box(150, 164, 200, 304, 6), red.line, ink)
	c.part(starEmblem.place(92, 234, 0.8), gold)
	prop(c, box(214, 170, 236, 322, 6).turnAbout(225, 322, 24), red)
	prop(c, circle(196, 322, 26), blue)
	c.fill(oval(196, 312, 34, 22).edge(7).below(322).within(circle(196, 322, 26)), ivory.mid)
	for i, block := range []struct {
		x, y, lean float64
		ramp
	}{{808, 276, 0, orange}, {904, 280, 0, green}, {852, 188, -6, blue}} {
		face := square(7, 10)
		prop(c, face.turn(block.lean).place(block.x, block.y, 1), block.ramp)
		c.fill(face.grow(-9).edge(3).turn(block.lean).place(block.x, block.y, 1), block.light)
		c.lined(glyph(rune("BCA"[i]), 14).turn(block.lean).place(block.x, block.y, 0.6), white, block.line)
	}
}

func drawScullery(c *canvas) {
	c.fill(stripe(-9, horizon), 0x9fd8d2)
	c.fill(union(box(0, 0, 2.5, horizon, 0).repeat(21, 50, 0), stripe(0, 2.5).repeat(6, 0, 50)), 0x78b8b8)
	ground(c, steel, true)
	c.lined(union(oval(250, 330, 190, 20), oval(390, 346, 110, 14)), blue.light, blue.mid)

	prop(c, line(18, "M90 170L90 80Q90 48 130 48Q170 48 170 84"), gold)
	prop(c, box(62, 104, 118, 116, 6), red)
	c.part(box(163, 94, 177, 180, 5), blue)
	prop(c, box(44, 230, 256, 308, 4), wood)
	prop(c, box(22, 120, 278, 244, 28).below(168), ivory)
	c.part(area("M210 166L262 166Q296 190 290 322L262 322Q268 210 210 186"), blue)
	scattered(11, bounds{40, 140, 250, 168}, func(x, y float64, i int) { c.lined(circle(x, y, 10+4*float64(i%3)), white, ice.line) })

	for x := 400.0; x < 640; x += 72 {
		prop(c, circle(x, 78, 31), ivory)
		c.fill(union(circle(x, 78, 23).edge(4), cloverEmblem.place(x, 78, 0.24)), blue.mid)
	}
	prop(c, box(352, 106, 664, 120, 4), wood)

	prop(c, box(900, -9, 944, 170, 0), iron)
	prop(c, union(line(11, "M786 140Q760 136 752 108"), circle(822, 112, 28).edge(7)), red)
	prop(c, oval(822, 164, 46, 52).above(164), red)
	cloud(c, 728, 58, white.faded(0.75))
	prop(c, box(736, 172, 976, 312, 8), iron)
	prop(c, box(724, 162, 988, 180, 6), steel)
	c.lined(box(776, 204, 936, 292, 14), red.line, gold.mid)
	for i, x := range []float64{810, 902, 856} {
		size := 0.55 + 0.2*float64(i/2)
		c.fill(flameEmblem.place(x, 290-44*size, size), orange.mid)
		c.fill(flameEmblem.place(x, 290-24*size, size/2), gold.light)
	}
}

// drawWorks paints the inside of the great music box.
func drawWorks(c *canvas) {
	c.fill(stripe(-9, horizon), 0x6e1a45)
	scattered(40, bounds{0, 0, sceneWidth, horizon}, func(x, y float64, _ int) { c.fill(diamondEmblem.place(x, y, 0.16), 0x7f2452) })
	cog(c, 70, 70, 2, orange)
	cog(c, 950, 60, 1.7, steel)
	ground(c, wood.dim(), true)
	prop(c, box(90, 122, 910, 140, 8), steel)
	barrel := box(190, 56, 810, 206, 24)
	prop(c, barrel, gold)
	c.fill(box(206, 76, 794, 88, 6), gold.light)
	c.fill(stripe(176, 210).within(barrel), gold.dark)
	scattered(70, bounds{215, 70, 785, 190}, func(x, y float64, _ int) { c.lined(circle(x, y, 3.2), ivory.mid, gold.line) })
	cog(c, 146, 226, 1.7, gold)
	cog(c, 866, 214, 1.9, teal)
	for i := range 19 {
		x := 246 + 27*float64(i)
		prop(c, box(x, 190+2.4*float64(i), x+19, 280, 5), steel)
	}
	prop(c, box(228, 266, 770, 304, 6), steel)
	c.part(circle(258, 285, 7).repeat(5, 120, 0), gold)
	for i, x := range []float64{290, 420, 570, 700} {
		c.lined(noteEmblem.turn(12-20*float64(i%2)).place(x, 28, 0.42), [...]colour{pink.mid, teal.light}[i%2], ink)
	}
}

func drawClockTower(c *canvas) {
	bricks(c, stripe(0, horizon), navy)
	cog(c, 250, 60, 1.9, wood)
	cog(c, 130, 200, 2.2, gold)
	cog(c, 740, 250, 1.6, steel)
	dial := func(s shape) shape { return s.place(500, 148, 2.7) }
	c.haze(dial(circle(50, 50, 58)), gold.light.faded(0.3), 50)
	prop(c, dial(circle(50, 50, 50)), gold)
	c.lined(dial(circle(50, 50, 44)), gold.light, gold.line)
	c.fill(dial(union(line(2.4, "M50 10L50 16").around(12), line(4, "M50 10L50 18").around(4))), ink)
	c.fill(dial(area("M48 54L50 13 52 54").grow(0.6).turn(-6)), ink) // a minute to six
	c.fill(dial(area("M47 54L50 25 53 54").grow(0.8).turn(179)), ink)
	prop(c, circle(500, 148, 9), red)
	prop(c, box(740, 18, 1020, 40, 4), wood)
	prop(c, circle(880, 186, 15), iron)
	prop(c, area("M880 44C830 44 836 130 806 164L806 178 954 178 954 164C924 130 930 44 880 44"), gold)
	c.fill(line(4, "M816 158L944 158"), gold.line)
	c.glint(858, 78, 12)
	ground(c, earth, true)
}
