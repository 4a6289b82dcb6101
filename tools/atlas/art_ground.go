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
		c.fill(patch, plaster.dark)
		c.fill(patch.grow(-1.5).within(patch.move(2, 5)), white)
	})

	// The game slides a window of one cell along these, so each repeats.
	s.add("Ripples", 2, bounds{0, 0, 2 * cell, cell}, true, drawRipples)
	s.add("Belt", 1, bounds{0, 0, cell, 1.5 * cell}, true, drawBelt)

	s.tile("Turntable", func(c *canvas) {
		c.fill(everywhere, teal.dark)
		c.lined(circle(50, 50, 44), teal.line, teal.mid)
	})
	s.figure("TurntableArrows", func(c *canvas) {
		c.fill(arrowEmblem.place(50, 28, 0.36).around(4), teal.light)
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
		c.fill(everywhere, 0x8c2238)
		cracks := line(1, "M-9 28L12 28 30 10 30 -9M30 10L62 20 76 4 76 -9M62 20L66 48 88 56 90 34 100 28 109 28"+
			"M12 28L18 58 44 66 66 48M18 58L6 78 -9 78M44 66L46 86 30 94 30 109M88 56L84 80 76 94 76 109M84 80L109 78M46 86L76 94")
		c.fill(cracks.grow(4.5), red.dark)
		c.fill(cracks.grow(1.2), orange.dark)
	})
	s.figures("Flame", 4, drawFlame)
	s.figure("Clods", func(c *canvas) {
		for i, p := range trace("M27 27 66 22 48 51 80 55 22 70 58 78")[0] {
			r := 7 + float64(i*3%5)
			c.fill(oval(p.x+1, p.y+3, r+2, 0.6*r), earth.dark)
			c.fill(union(oval(p.x, p.y, r, 0.6*r), circle(p.x-2, p.y-3, 0.55*r)), earth.light)
		}
		c.fill(line(3.6, "M46 30M84 34M16 48M38 84M80 80M64 42"), earth.dark)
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
	c.fill(box(-9, -99, 2.1, 299, 0).pair(), teal.line)
	chevrons := area("M50 6L80 28 80 44 50 22 20 44 20 28").grow(1.5).repeat(5, 0, middle).move(0, -middle)
	c.fill(chevrons.move(0, 4.2), teal.line)
	c.fill(chevrons, teal.light)
}

func drawIce(c *canvas) {
	c.fill(everywhere, ice.mid)
	sheen := union(line(17, "M-50 100L100 -50"), line(4, "M-28 100L122 -50")).repeat(4, cell, 0).move(-cell, 0)
	c.fill(union(sheen, sheen.move(-cell, cell)), 0xdcf5fc)
	c.fill(everywhere.without(square(0.9, 0).repeat(3, cell, 0).repeat(3, 0, cell).move(-cell, -cell)), 0xb0e0f4)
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
	for i, p := range trace("M20 19 49 16 79 21 33 39 65 39 15 57 48 59 83 57 28 80 66 79")[0] {
		w, h := 8+float64(i*5%4), 6+float64(i%3)
		stone := box(p.x-w, p.y-h, p.x+w, p.y+h, 6).turnAbout(p.x, p.y, float64(i*47%70-35))
		c.fill(stone.move(0.8, 2).grow(1), 0x8a86a4)
		c.shade(stone, [...]ramp{{mid: plaster.mid, dark: plaster.dark, light: white}, {mid: 0xa19bb8, dark: 0xa19bb8, light: plaster.dark}}[i%2])
	}
	c.fill(line(4.5, "M12 38M88 38M47 86M86 80M64 60"), steel.dark)
}
