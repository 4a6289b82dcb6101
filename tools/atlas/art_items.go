package main

var bootShape = area("M26 16L56 16 56 48Q62 54 72 55C88 57 88 76 84 76L24 76Q22 62 27 50").grow(2)

func addItems(s *sheet) {
	s.figure("Chip", func(c *canvas) { drawCog(c, gold, teal) })
	s.figure("Bomb", func(c *canvas) { drawBomb(c, ramp{ink, red.line, red.dark, red.mid}) })
	s.figures("Key", len(keyStyles), func(c *canvas, i int) {
		style := keyStyles[i]
		c.with(turned(-40), func() {
			c.solid(union(line(10, "M50 44L50 88"), box(50, 67, 67, 75, 2), box(50, 81, 69, 90, 2)), style.ramp)
			c.solid(line(6, "M42 56L58 56"), style.ramp)
		})
		c.solid(style.emblem.place(37, 33, 0.5), style.ramp)
		c.lined(circle(37, 34, 4.5), white, style.line)
	})
	s.figure("Flippers", func(c *canvas) {
		c.both(func() {
			c.with(func(s shape) shape { return s.turnAbout(40, 20, 9) }, func() {
				c.solid(area("M29 24L43 24Q44 50 53 78Q47 84 42 80Q36 87 30 80Q25 84 19 78Q28 50 29 24").grow(1), blue)
				c.fill(line(2.2, "M33 52L30 76M39 52L42 76"), blue.dark)
				c.solid(oval(36, 30, 10, 15), blue)
				c.hollow(oval(36, 27, 5.5, 8), blue.dark, blue.line)
			})
		})
	})
	s.figure("FireBoots", func(c *canvas) {
		drawBoot(c, red, gold)
		c.solid(box(21, 74, 88, 83, 4), iron)
		c.fill(flameEmblem.place(42, 52, 0.3), gold.light)
	})
	s.figure("Skates", func(c *canvas) {
		c.solid(line(5.5, "M34 72L34 84M68 72L68 84M18 86L80 86Q90 85 90 76"), ice)
		c.with(moved(0, -4), func() { drawBoot(c, ivory, blue) })
		c.fill(line(3, "M46 32L56 32M46 40L56 40M49 50L58 46"), blue.dark)
	})
	s.figure("SuctionBoots", func(c *canvas) {
		c.solid(oval(35, 88, 15, 14).above(87).repeat(2, 36, 0), pink)
		c.with(moved(0, -4), func() { drawBoot(c, teal, ivory) })
		c.fill(line(4.5, "M33 46L41 38 49 46M33 58L41 50 49 58"), white)
	})
}

func drawCog(c *canvas, metal, jewel ramp) {
	c.solid(cogEmblem.place(50, 50, 0.66), metal)
	c.fill(circle(50, 50, 15.5), metal.dark)
	c.part(circle(50, 50, 10), jewel)
	c.glint(47, 46, 3.6)
}

func drawBomb(c *canvas, r ramp) {
	c.solid(line(4, "M62 28Q68 14 78 19"), wood)
	c.solid(box(52, 24, 70, 40, 3).turnAbout(61, 32, 30), steel)
	c.solid(circle(48, 59, 28), r)
	c.glint(35, 44, 6.5)
	c.fill(union(oval(50, 59, 11, 9.5), box(44, 62, 56, 73, 2)), ivory.mid)
	c.fill(union(circle(45.5, 60, 3).pair(), line(1.5, "M48 69L48 73").pair()), r.dark)
}

func drawBoot(c *canvas, leather, cuff ramp) {
	c.solid(bootShape, leather)
	c.solid(box(21, 13, 61, 26, 5), cuff)
	c.glint(70, 61, 4)
}
