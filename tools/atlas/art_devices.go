package main

func addDevices(s *sheet) {
	s.figure("Exit", drawExit)
	s.figure("Star", func(c *canvas) {
		c.solid(starEmblem.place(50, 50, 0.5), gold)
		c.glint(44, 45, 4)
	})
	s.figure("Hint", func(c *canvas) {
		c.fill(box(23, 22, 83, 88, 5), ink.faded(0.2))
		c.part(box(22, 20, 78, 80, 2), ivory)
		c.part(box(16, 13, 84, 24, 5.5).repeat(2, 0, 62), wood)
		c.fill(glyph('?', 14).place(50, 49, 0.52), blue.dark)
	})
	s.figure("Thief", func(c *canvas) { drawThief(c, blue, bootShape.place(74, 72, 0.26)) })
	for _, b := range []struct {
		name string
		ramp
		emblem shape
	}{
		{"ButtonGreen", green, squareEmblem}, {"ButtonBlue", blue, triangleEmblem},
		{"ButtonRed", red, plusEmblem}, {"ButtonBrown", earth, ringEmblem},
		{"ButtonGrey", steel.dim(), circle(26, 26, 17).around(4)}, {"ButtonOrange", orange, flameEmblem},
		{"ButtonYellow", gold, compassEmblem}, {"ButtonPink", pink, boltEmblem}, {"ButtonBlack", iron.dim(), box(8, 36, 92, 64, 6)},
	} {
		s.figure(b.name, func(c *canvas) { drawButton(c, b.ramp, b.emblem) })
	}
	s.figures("Trap", 2, drawTrap)
	s.figure("CloneMachine", func(c *canvas) {
		cube(c, ramp{ink, iron.mid, steel.dark, steel.mid})
		c.part(box(12, 10, 88, 72, 10), red)
		c.hollow(box(18, 16, 82, 66, 6), iron.dark, ink)
		c.fill(plusEmblem.place(50, 42, 0.36), red.mid)
		c.fill(plusEmblem.place(20, 88, 0.15).repeat(4, 20, 0), red.light)
	})
	s.figure("Pointer", func(c *canvas) { c.lined(area("M50 2L60 13 40 13"), gold.mid, ink) })
	s.figure("Teleport", func(c *canvas) { drawTeleport(c, blue, circle(50, 50, 43)) })
	s.figure("Swirl", func(c *canvas) { c.fill(spiral(5, 27, 280).around(3), white) })
	s.figure("Void", func(c *canvas) {
		c.fill(square(0.5, 8), ink)
		c.fill(line(3, "M24 30M70 22M54 56M30 76M80 72"), iron.mid)
	})
}

// drawExit paints a little stage with its curtains open and its lights on.
func drawExit(c *canvas) {
	arch := box(6, 4, 94, 160, 42).above(94)
	c.solid(arch, gold)
	opening := box(15, 13, 85, 160, 34).above(86)
	c.lined(opening, gold.light, gold.line)
	c.fill(area("M50 56L42 -10 58 -10").move(0, -6).around(10).move(0, 6).within(opening), white)
	c.both(func() {
		curtain := area("M50 10Q44 40 23 56Q29 70 28 88L10 88 10 10").within(opening)
		c.part(curtain, red)
		c.fill(line(2, "M36 20Q32 38 20 50").within(curtain), red.dark)
		c.part(line(4, "M15 58L24 57"), gold)
	})
	c.solid(box(4, 84, 96, 96, 3), ivory)
	c.fill(union(box(4, 84, 15.5, 90, 0), box(15.5, 90, 27, 96, 0)).repeat(4, 23, 0), iron.dark)
	for angle := -75.0; angle <= 75; angle += 30 {
		bulb := point{50, 47}.polar(39, angle)
		c.fill(circle(bulb.x, bulb.y, 2.6), white)
	}
}

// drawThief paints a masked raccoon, whose sack shows what he takes.
func drawThief(c *canvas, r ramp, loot shape) {
	c.solid(box(20, 56, 60, 92, 14), ivory)
	c.fill(line(5, "M10 68L70 68M10 79L70 79").within(box(20, 56, 60, 92, 14)), iron.dark)
	c.with(moved(-8, 0), func() {
		c.both(func() {
			c.solid(area("M25 30L24 11 42 19").grow(3), steel)
			c.solid(line(9, "M38 92L43 92"), iron)
		})
		c.solid(area("M50 17C70 17 76 32 82 46Q70 63 50 63Q30 63 18 46C24 32 30 17 50 17"), steel)
		c.fill(oval(50, 53, 14, 9), white)
		c.fill(oval(36, 39, 14, 9.5).turnAbout(36, 39, -14).pair(), ink)
		c.fill(oval(38, 39, 6, 5).below(36.5).pair(), white)
		c.fill(line(5, "M41 39M65 39"), ink)
		c.fill(union(oval(50, 49, 4.5, 3), line(1.8, "M45 56Q52 59 57 54")), ink)
	})
	c.solid(area("M68 46L74 56 82 46").grow(2.5), r)
	c.solid(oval(74, 73, 19, 19), r)
	c.fill(loot, white)
}

func drawButton(c *canvas, r ramp, emblem shape) {
	c.fill(circle(51, 54, 31), ink.faded(0.2))
	c.part(circle(50, 51, 28), steel)
	c.lined(circle(50, 51, 21), r.dark, r.line)
	c.part(circle(50, 47, 21), r)
	c.lined(emblem.place(50, 46.5, 0.27), white, r.dark)
}

// drawTrap paints a spring trap: set, then with its jaws drawn back.
func drawTrap(c *canvas, open int) {
	c.part(circle(50, 50, 42), earth)
	c.fill(circle(50, 11.5, 2).around(8), earth.light)
	if open == 1 {
		c.hollow(circle(50, 50, 33), wood.mid, earth.dark)
		c.fill(ringEmblem.place(50, 51, 0.4), earth.dark)
		return
	}
	c.hollow(circle(50, 50, 34), iron.dark, ink)
	c.fill(area("M42 17L58 17 50 32").around(10), steel.light)
	c.fill(circle(50, 50, 33).edge(3), earth.line)
	c.fill(ringEmblem.place(50, 50, 0.27), earth.light)
}

// drawTeleport paints the rim and the well. The game spins a swirl in it.
func drawTeleport(c *canvas, r ramp, rim shape) {
	c.fill(rim.grow(2.5), r.line)
	c.shade(rim, r)
	c.lined(circle(50, 50, 31), r.dark, r.line)
	c.fill(circle(50, 50, 18), r.mid)
	c.fill(circle(50, 12.5, 2.6).around(4), white)
}
