package main

var everywhere = square(-3*cell, 0)

func addGround(s *sheet) {
	s.add("Solid", 1, bounds{0, 0, 8 * pixel, 8 * pixel}, true, func(c *canvas, _ int) { c.fill(everywhere, white) })
	s.tiles("Floor", 4, drawFloor)
	s.joined("Kerb", 16, drawKerb)
	s.joined("Foam", 16, func(c *canvas, pool shape) {
		c.fill(pool.without(pool.grow(-8.5).within(pool.grow(-4).move(0, 14))), white)
	})
	s.joined("Patch", 20, func(c *canvas, patch shape) {
		patch = patch.grow(-3)
		c.fill(patch, steel.mid)
		c.fill(patch.grow(-2).within(patch.move(0, -6)), white)
	})

	// The game slides a window of one cell along these, so each repeats.
	s.add("Ripples", 2, bounds{0, 0, 2 * cell, cell}, true, drawRipples)
	s.add("Belt", 1, bounds{0, 0, cell, 1.5 * cell}, true, drawBelt)

	s.tile("BeltRail", func(c *canvas) {
		c.fill(box(-9, -9, 109, 7, 0), teal.line)
		c.fill(box(-9, -9, 109, 4.2, 0), steel.mid)
	})
	s.tile("Turntable", func(c *canvas) {
		c.fill(everywhere, teal.line)
		c.part(circle(50, 50, 46), steel)
		c.fill(circle(50, 50, 42), teal.dark)
	})
	s.figure("TurntableArrows", func(c *canvas) {
		c.fill(line(8, "M38 28L50 16 62 28").around(4), teal.light)
		c.fill(circle(50, 50, 7), teal.light)
	})
	s.tile("Ice", drawIce)
	s.tiles("IceCorner", 4, func(c *canvas, i int) {
		c.with(turned(90*float64(i)), func() { // from north-west, clockwise
			bank := square(0, 3).without(box(12, 12, 400, 400, 72))
			c.part(bank.grow(-1.5), ramp{blue.line, ice.line, blue.light, white})
			c.part(circle(18, 18, 4), ivory)
		})
	})
	s.tile("Embers", func(c *canvas) {
		c.fill(everywhere, red.dark)
		c.fill(line(13, "M8 22L26 22M62 14L84 14M38 52L60 52M12 82L34 82M70 76L90 76"), red.mid)
		c.fill(line(5, "M13 22L21 22M68 14L78 14M17 82L29 82M76 76L84 76"), orange.mid)
	})
	s.figures("Flame", 4, drawFlame)
	s.figure("Clods", func(c *canvas) {
		c.fill(line(4, "M18 32Q26 25 35 31M58 22Q66 16 74 22M44 56Q53 49 63 55M18 74Q25 68 33 73M64 80Q72 74 80 79"), earth.dark)
		c.fill(line(5, "M46 34M80 44M22 52M48 78"), earth.light)
	})
	s.figure("Pebbles", drawPebbles)
}

// drawFloor paints a tile to be tinted. The later frames are worn or inlaid.
func drawFloor(c *canvas, i int) {
	const joint, face, wear colour = 0xdcd6da, 0xf7f3ec, 0xe9e6ec
	c.fill(everywhere, joint)
	slab := square(1.05, 7)
	c.fill(slab, face)
	c.fill(slab.without(slab.move(2.1, 2.1)), white)
	switch i {
	case 1:
		c.fill(line(3, "M20 74L36 74M44 74L48 74M28 82L40 82"), wear)
	case 2:
		c.fill(line(3, "M58 22L78 22M68 30L82 30M60 30"), wear)
	case 3:
		c.fill(line(4.5, "M72 72M81 66M79 79M24 26"), wear)
	}
}

// drawKerb paints the lip round a pool, to be tinted like the floor.
func drawKerb(c *canvas, pool shape) {
	inside := pool.grow(-4.2)
	c.fill(everywhere.without(inside.move(2.1, 9.4)), ink.faded(0.4))
	c.fill(everywhere.without(inside.grow(-1.6)), steel.dark)
	c.fill(everywhere.without(inside), ivory.mid)
}

func drawRipples(c *canvas, layer int) {
	if layer == 0 {
		swell := line(15, "M0 25Q25 9 50 25Q75 41 100 25M0 75Q25 91 50 75Q75 59 100 75")
		c.fill(swell.repeat(4, cell, 0).move(-cell, 0), white)
		return
	}
	crests := line(3.6, "M10 34Q18 41 26 33Q34 41 42 34M60 74Q67 81 74 73Q81 81 88 74M72 28L78 28M24 80")
	c.fill(crests.repeat(2, cell, 0), white)
}

func drawBelt(c *canvas, _ int) {
	c.fill(everywhere, teal.dark)
	chevrons := area("M50 6L80 28 80 44 50 22 20 44 20 28").grow(1.5).repeat(5, 0, middle).move(0, -middle)
	c.fill(chevrons.move(0, 4.2), teal.line)
	c.fill(chevrons, teal.light)
}

func drawIce(c *canvas) {
	c.fill(everywhere, ice.mid)
	sheen := union(line(17, "M-50 100L100 -50"), line(4, "M-28 100L122 -50")).repeat(4, cell, 0).move(-cell, 0)
	c.fill(union(sheen, sheen.move(-cell, cell)), 0xdcf5fc)
	c.fill(line(2.4, "M58 52L72 38M66 54L71 49M22 84L30 76"), white)
}

func drawFlame(c *canvas, i int) {
	tongue := area([...]string{
		"M50 12C56 34 76 44 76 66C76 98 24 98 24 66C24 54 29 46 32 38Q35 48 40 48C40 34 42 22 50 12",
		"M58 10C58 32 76 46 76 66C76 98 24 98 24 66C24 52 26 44 27 34Q34 44 39 44C42 30 48 18 58 10",
		"M50 14C58 24 60 34 60 46Q66 44 69 36C72 46 76 54 76 66C76 98 24 98 24 66C24 44 44 36 50 14",
		"M42 10C52 18 58 30 61 42Q68 40 73 31C74 44 76 52 76 66C76 98 24 98 24 66C24 46 42 32 42 10",
	}[i])
	c.fill(tongue.grow(2.4), red.line)
	c.fill(tongue, orange.mid)
	c.fill(tongue.place(50, 61, 0.68), gold.mid)
	c.fill(oval(50, 76, 8, 10), gold.light)
}

func drawPebbles(c *canvas) {
	for i, p := range trace("M21 22 50 19 78 25 34 45 64 47 18 66 48 72 79 73")[0] {
		stone := oval(p.x, p.y, 8+float64(i*5%4), 6+float64(i%3)).turnAbout(p.x, p.y, float64(i*47%60-30))
		c.fill(stone.move(1, 2.5), steel.dark)
		c.shade(stone, [...]ramp{ivory, {mid: steel.light, dark: steel.mid, light: white}}[i%2])
	}
	c.fill(line(4.5, "M15 43M85 50M32 85M64 85M64 30"), steel.dark)
}
