package main

func addMonsters(s *sheet) {
	s.overhead("Bug", 2, drawBug)
	s.overhead("Tank", 2, func(c *canvas, step int) { drawTank(c, step, blue, triangleEmblem) })
	s.overhead("Glider", 1, drawGlider)
	s.overhead("Paramecium", 2, drawParamecium)
	s.figures("Fireball", 3, drawFireball)
	s.upright("Teeth", 2, func(c *canvas, v view, gape int) { drawTeeth(c, v, gape, red) })
	s.upright("Walker", 2, drawWalker)
	s.figure("Ball", func(c *canvas) {
		ball := circle(50, 52, 35)
		c.solid(ball, pink)
		c.fill(oval(50, 40, 46, 34).edge(8).below(52).within(ball), ivory.mid)
		c.glint(31, 31, 6)
	})
	s.figure("Blob", func(c *canvas) {
		c.solid(area("M50 18C76 18 82 44 85 62C96 74 92 88 76 86Q68 93 56 88Q44 94 33 87C10 92 4 76 15 63C18 44 24 18 50 18"), green)
		c.fill(union(circle(72, 70, 4), circle(26, 73, 3), circle(64, 78, 2.2)), green.light)
		c.glint(33, 31, 6.5)
	})
	// Round monsters wear a face that looks north, east, south or west.
	s.figures("Glare", 4, func(c *canvas, i int) {
		look := point{}.polar(1, 90*float64(i))
		c.with(moved(14*look.x, 13*look.y), func() {
			for _, x := range []float64{40, 60} {
				c.lined(oval(x, 50, 8.5, 9.5), white, ink)
				c.fill(circle(x+4*look.x, 50+4.5*look.y, 4.8), ink)
			}
			c.fill(line(4, "M31 37L47 42").pair(), ink)
		})
	})
}

// drawBug paints a tin beetle.
func drawBug(c *canvas, step int) {
	swing := 5 - 10*float64(step)
	for _, flank := range []transform{moved(0, 0), shape.mirror} {
		c.with(flank, func() {
			for i, y := range []float64{44, 60, 76} {
				reach := y - 7 + 7*float64(i) + swing
				c.solid(polyline(3.5, point{30, y}, point{17, reach - 2}, point{11, reach + 2}), iron)
				swing = -swing
			}
			c.solid(line(3, "M44 20Q42 8 33 8"), iron)
			c.solid(circle(32, 8, 3.2), orange)
		})
	}
	c.solid(oval(50, 30, 19, 15), iron)
	shell := oval(50, 62, 28, 29)
	c.solid(shell, orange)
	c.fill(union(line(2.6, "M50 34L50 90"), union(circle(37, 53, 5.5), circle(34, 70, 4.5), circle(43, 80, 3)).pair()), orange.line)
	c.both(func() { eye(c, 41, 25, 7, 0, -1) })
}

func drawTank(c *canvas, step int, r ramp, emblem shape) {
	c.both(func() {
		track := box(11, 24, 29, 92, 7)
		c.solid(track, iron)
		c.fill(line(3, "M14 31L26 31").repeat(6, 0, 10).move(0, 5*float64(step)).within(track), steel.mid)
	})
	c.solid(box(25, 29, 75, 88, 9), r)
	c.solid(box(44, 10, 56, 50, 2), steel)
	c.solid(box(40, 5, 60, 16, 4), r)
	c.part(circle(50, 60, 19), r)
	c.lined(emblem.place(50, 60, 0.25), white, r.dark)
}

// drawGlider paints a paper dart with a war face.
func drawGlider(c *canvas, _ int) {
	c.solid(area("M50 40L60 76 50 92 40 76"), purple.dim())
	c.both(func() {
		wing := area("M49 7L49 72 34 78 8 84").grow(1)
		c.solid(wing, ivory)
		c.fill(line(9, "M0 76L50 64").within(wing), purple.mid)
		c.fill(area("M50 4L50 26 36 30").within(wing), purple.mid)
		c.lined(area("M34 42L46 47Q46 56 39 55Q32 53 34 42"), gold.mid, ink)
		c.fill(circle(41, 48, 3), ink)
	})
}

// drawParamecium paints a caterpillar of wooden beads.
func drawParamecium(c *canvas, step int) {
	sway := 4 - 8*float64(step)
	for i, y := range []float64{82, 67, 51} {
		r := 12 + 2*float64(i)
		c.solid(polyline(4, point{41 - r + sway, y + sway}, point{59 + r + sway, y - sway}), gold)
		c.solid(oval(50+sway, y, r+1, r-1), purple)
		c.fill(circle(50+sway, y+3, 3), purple.light)
		sway = -sway
	}
	c.solid(line(4, "M38 20Q33 9 43 6").pair(), gold)
	c.solid(oval(50, 29, 21, 17), purple)
	c.both(func() { eye(c, 41, 25, 7, 0, -1) })
}

// drawFireball paints a comet that flies north. It gives its own light, so the game turns it freely.
func drawFireball(c *canvas, i int) {
	body := area([...]string{
		"M50 9C88 9 88 50 76 78Q70 72 67 64Q62 84 48 97Q46 82 38 70Q34 78 26 82C12 50 12 9 50 9",
		"M50 9C88 9 86 54 72 86Q66 78 63 70Q58 82 55 95Q42 84 36 64Q30 70 22 74C14 46 12 9 50 9",
		"M50 9C88 9 86 46 80 72Q72 70 66 62Q60 82 43 94Q44 80 39 70Q33 76 30 88C12 54 12 9 50 9",
	}[i])
	c.outline(body)
	c.fill(body, red.mid)
	c.fill(body.place(50, 45, 0.8), orange.mid)
	c.fill(circle(50, 36, 21), gold.mid)
	c.fill(circle(50, 34, 14), gold.light)
}

// drawTeeth paints a pair of wind-up chattering teeth.
func drawTeeth(c *canvas, v view, gape int, gums ramp) {
	lift := 4 + 8*float64(gape)
	c.solid(oval(35, 90, 11, 6).pair(), gold)
	if v == side {
		c.with(func(s shape) shape { return s.turn(-90).place(24, 62, 0.7) }, func() { windUpKey(c) })
		c.fill(area("M22 56L60 44 60 70 22 70"), red.line)
		c.solid(box(44, 60, 55, 72, 3).repeat(4, 11, 0), ivory)
		c.solid(box(20, 50, 90, 85, 14).below(68), gums)
		c.with(func(s shape) shape { return s.turnAbout(24, 64, -2*lift) }, func() {
			c.solid(box(44, 50, 55, 65, 3).repeat(4, 11, 0), ivory)
			c.solid(union(box(20, 34, 90, 80, 18).above(55), box(20, 48, 38, 68, 6)), gums)
			eye(c, 62, 32, 10, 1, 0.3)
		})
		return
	}
	if v == back { // and from above, so that the teeth still show
		c.solid(box(12, 20-lift, 88, 70, 28), gums)
		c.fill(box(20, 28-lift, 80, 70, 20), red.line)
		c.part(box(25, 28-lift, 36, 37-lift, 3).repeat(4, 13, 0).within(box(20, 28-lift, 80, 70, 20)), ivory)
		c.part(box(18.5, 33, 29.5, 56, 4).repeat(5, 13, 0), ivory)
		c.solid(box(12, 44, 88, 85, 16), gums)
		c.both(func() { eye(c, 36, 56, 9, 0.1, -1) })
		c.with(func(s shape) shape { return s.turn(180).place(50, 68, 0.65) }, func() { windUpKey(c) })
		return
	}
	c.solid(box(18, 44, 82, 76, 8), ramp{ink, red.line, red.line, red.line})
	for _, x := range []float64{19, 68, 31, 56, 43.5} {
		c.part(box(x, 62, x+13, 76, 4), ivory)
		c.part(box(x, 48-lift, x+13, 65-lift, 4), ivory)
	}
	c.solid(box(13, 50, 87, 87, 16).below(72), gums)
	c.solid(box(12, 33-lift, 88, 90, 20).above(53-lift), gums)
	c.both(func() { eye(c, 37, 33-lift, 10, 0.3, 0.8) })
}

// drawWalker paints a tin robot.
func drawWalker(c *canvas, v view, step int) {
	stride := 3 - 6*float64(step)
	c.solid(line(3, "M50 20L50 9"), steel)
	c.solid(circle(50, 8, 4.5), red)
	if v == side {
		c.with(func(s shape) shape { return s.turn(-90).place(34, 62, 0.8) }, func() { windUpKey(c) })
		c.solid(box(40, 76, 62, 93, 5).move(-3*stride, 0), iron)
		c.solid(box(40, 76, 62, 93, 5).move(3*stride, 0), steel)
		c.solid(box(33, 50, 67, 80, 7), teal)
		c.solid(box(27, 18, 75, 52, 11), teal)
		c.solid(box(58, 25, 82, 42, 7), iron)
		c.fill(circle(73, 33.5, 5), gold.light)
		c.part(circle(43, 35, 6), steel)
		c.solid(line(8, "M50 62L76 62"), steel)
		c.solid(circle(80, 62, 7).without(box(80, 60, 99, 64, 0)), red)
		return
	}
	c.solid(box(29, 74, 47, 91+stride, 5), steel)
	c.solid(box(53, 74, 71, 91-stride, 5), steel)
	c.solid(line(8, "M30 58L19 66").pair(), steel)
	c.solid(union(circle(17, 70-stride, 6.5), circle(83, 70+stride, 6.5)), red)
	c.solid(box(29, 50, 71, 80, 7), teal)
	c.solid(box(17, 28, 83, 42, 4), steel)
	c.solid(box(23, 18, 77, 52, 11), teal)
	if v == back {
		c.fill(line(2.6, "M38 28L62 28M38 35L62 35"), teal.line)
		c.with(placed(50, 78, 0.8), func() { windUpKey(c) })
		return
	}
	c.fill(box(29, 25, 71, 43, 8), ink)
	c.fill(circle(40, 34, 5.5).without(area("M30 24L50 24 50 34")).pair(), gold.light)
	c.lined(box(39, 60, 61, 71, 3), ivory.mid, teal.line)
	c.fill(line(2, "M46 60L46 71M54 60L54 71"), teal.line)
}
