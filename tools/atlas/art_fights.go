package main

func addFights(s *sheet) {
	s.figures("Trigger", 2, drawTrigger)
	s.add("Engine", 2, bounds{0, 0, 2 * cell, cell}.grow(25), false, drawEngine)
	// These two have a body and then a head.
	s.add("Jack", 2, bounds{0, 0, cell, 2 * cell}.grow(25), false, func(c *canvas, i int) {
		[...]func(*canvas){drawJackBox, drawJackHead}[i](c)
	})
	s.add("Bear", 2, bounds{0, 0, 2 * cell, 2 * cell}.grow(25), false, func(c *canvas, i int) {
		c.with(moved(middle, 0), func() { [...]func(*canvas){drawBearBody, drawBearHead}[i](c) })
	})
	s.overhead("ToyTurtle", 2, drawToyTurtle)
	s.figure("ToyKey", func(c *canvas) {
		c.solid(union(circle(38, 50, 8).pair(), box(40, 46, 60, 54, 2)), gold)
		c.fill(circle(37.5, 50, 3).pair(), gold.line)
	})
	addFightIcons(s)
}

// drawTrigger paints crossed drumsticks on a plate: armed, then spent.
func drawTrigger(c *canvas, spent int) {
	plate := star(42, 35, 12).grow(1.5)
	sticks := union(line(5.5, "M33 68L64 37"), circle(66, 35, 6)).pair()
	if spent == 1 {
		c.fill(union(plate.edge(3), sticks), steel.dark)
		return
	}
	c.part(plate, gold)
	c.fill(circle(50, 50, 32), red.line)
	c.hollow(circle(50, 50, 30), red.mid, red.dark)
	c.lined(sticks, ivory.mid, red.line)
}

// drawEngine paints a wind-up locomotive that faces east.
func drawEngine(c *canvas, turn int) {
	c.with(placed(100, 38, 1.2), func() { windUpKey(c) })
	c.solid(area("M133 36L127 8 157 8 151 36"), iron)
	c.solid(box(124, 3, 160, 13, 4), gold)
	c.solid(box(62, 30, 170, 74, 14), teal)
	c.part(box(84, 30, 91, 74, 1).repeat(2, 30, 0), gold)
	c.solid(box(14, 14, 70, 76, 5), red)
	c.solid(box(7, 5, 77, 18, 6), iron)
	c.fill(box(25, 25, 59, 49, 7), red.line)
	c.hollow(box(27, 27, 57, 47, 5), gold.light, gold.mid)
	c.solid(box(9, 69, 176, 80, 3), iron)
	c.solid(area("M164 72L178 72 195 93 164 93"), red)
	c.fill(line(2.4, "M170 77L171 90M177 79L182 90"), red.line)
	c.solid(box(148, 27, 186, 74, 13), iron)
	c.lined(area("M153 38L168 44Q167 52 160 52Q153 50 153 38M185 38L174 44Q174 52 180 52Q185 50 185 38"), gold.mid, ink)
	c.fill(line(4.5, "M163 47M180 47"), red.dark)
	c.lined(box(155, 58, 183, 68, 3), orange.mid, ink)
	c.fill(line(2.4, "M161 58L161 68").repeat(4, 5.5, 0), ink)
	for _, wheel := range []struct{ x, r float64 }{{42, 21}, {98, 14}, {138, 14}} {
		y := 95 - wheel.r
		c.solid(circle(wheel.x, y, wheel.r), gold)
		c.fill(circle(wheel.x, y, wheel.r-4.5), red.line)
		c.fill(line(8, "M50 6L50 94").around(3).turn(30*float64(turn)).place(wheel.x, y, wheel.r/50), gold.mid)
	}
	c.part(line(4, "M42 80L138 80").move(6-12*float64(turn), 3*float64(turn)), steel)
}

func drawJackBox(c *canvas) {
	c.solid(line(5, "M88 160L97 160 97 146"), steel)
	c.solid(circle(97, 143, 5), red)
	c.solid(box(12, 104, 88, 134, 5), purple.dim())
	c.solid(box(9, 122, 91, 194, 7), purple)
	c.fill(box(17, 125, 83, 137, 4), ink)
	for y := 128.0; y > 84; y -= 9 {
		c.solid(oval(50, y, 14, 4.5).edge(4), steel)
	}
	c.lined(box(17, 144, 83, 186, 5), purple.dark, gold.mid)
	c.part(starEmblem.place(50, 164, 0.36), gold)
}

func drawJackHead(c *canvas) {
	c.solid(star(30, 21, 10).move(0, 32).grow(2).below(70).above(100), ivory)
	c.solid(area("M38 36Q42 14 50 6Q58 14 62 36"), gold)
	c.solid(area("M25 44Q22 30 8 34Q14 8 50 34"), red)
	c.solid(area("M25 44Q22 30 8 34Q14 8 50 34").mirror(), teal)
	c.solid(union(circle(8, 38, 5).pair(), circle(50, 5, 5)), gold)
	c.solid(oval(50, 60, 30, 27), ivory)
	c.part(line(6, "M25 43Q50 30 75 43"), purple)
	c.both(func() {
		c.fill(diamondEmblem.place(37, 56, 0.24), purple.mid)
		eye(c, 37, 55, 6.5, 0.3, 0.5)
		c.fill(line(3.5, "M28 46L44 51"), ink)
	})
	c.lined(area("M29 66Q50 76 71 66Q66 83 50 83Q34 83 29 66"), white, red.line)
	c.fill(line(1.6, "M38 70L39 79M46 72L46 82").pair(), red.line)
	c.part(circle(50, 64, 5.5), red)
}

// drawBearBody paints a clockwork bear round the line x = 50.
func drawBearBody(c *canvas) {
	c.with(func(s shape) shape { return s.turn(60).place(92, 92, 2) }, func() { windUpKey(c) })
	c.solid(oval(50, 134, 55, 52), earth)
	c.part(oval(50, 142, 33, 33), wood)
	c.part(cogEmblem.place(50, 144, 0.44), steel)
	c.part(circle(50, 144, 7), red)
	c.both(func() {
		c.solid(oval(8, 172, 26, 22), earth)
		c.fill(union(oval(6, 177, 12, 9), circle(-8, 165, 4), circle(3, 160, 4), circle(15, 162, 4)), wood.light)
		c.solid(line(30, "M6 106L-20 124"), earth)
		c.solid(area("M-34 130L-38 146 -27 136M-24 136L-22 151 -15 136M-13 134L-6 146 -5 130"), ivory)
	})
}

func drawBearHead(c *canvas) {
	c.both(func() {
		c.solid(circle(10, 22, 18), earth)
		c.fill(circle(11, 23, 9.5), wood.light)
		c.solid(area("M50 104L28 95 28 116").grow(2), red)
	})
	c.solid(oval(50, 58, 51, 43), earth)
	c.part(circle(50, 104, 6), red)
	c.fill(line(2, "M50 17L50 40M45 23L55 23M45 31L55 31"), earth.line)
	c.part(oval(50, 76, 24, 19), wood)
	c.fill(oval(50, 66, 9, 6), ink)
	c.lined(area("M36 86Q50 72 64 86Q50 92 36 86"), red.line, ink)
	c.fill(area("M39 82L47 79 43 88").pair(), white)
	c.both(func() {
		eye(c, 28, 53, 10, 0.4, 0.3)
		c.fill(line(6, "M14 38L40 47"), ink)
	})
}

func drawToyTurtle(c *canvas, step int) {
	swing := 4 - 8*float64(step)
	c.solid(union(circle(24, 37+swing, 8), circle(76, 37-swing, 8), circle(26, 78-swing, 8), circle(74, 78+swing, 8)), gold)
	c.solid(area("M45 82L55 82 50 95"), gold)
	c.solid(oval(50, 19, 14, 14), gold)
	c.fill(oval(43.5, 15, 2.8, 3.6).pair(), ink)
	drawShell(c, circle(50, 56, 29), teal)
}

// drawShell paints a turtle's back.
func drawShell(c *canvas, shell shape, r ramp) {
	c.solid(shell, r)
	plates := union(star(15, 13, 6).edge(2.2), line(2.2, "M50 35L50 18").around(6))
	c.fill(plates.place((shell.left+shell.right)/2, (shell.top+shell.bottom)/2, 1).within(shell), r.line)
}

// drawHeart paints a heart that is full, empty or broken.
func drawHeart(c *canvas, i int) {
	heart := heartEmblem.place(50, 50, 0.5)
	c.solid(heart, [...]ramp{red, iron, {ink, gold.mid, gold.light, white}}[i])
	switch i {
	case 0:
		c.glint(39, 41, 4)
	case 2:
		c.fill(line(3.5, "M50 36L45 48 55 54 50 70"), ink)
	}
}

// addFightIcons adds small pictures for orders and states. The white ones are tinted.
func addFightIcons(s *sheet) {
	s.figures("Heart", 3, drawHeart)
	s.figure("Blow", func(c *canvas) {
		blow := area("M50 24L60 42 72 38 68 54 76 68 60 65 50 76 40 65 24 68 32 54 28 38 40 42")
		c.solid(blow, red)
		c.fill(blow.place(50, 52, 0.55), gold.light)
	})
	s.figure("Dart", func(c *canvas) {
		c.solid(line(7, "M50 50L50 72"), wood)
		c.solid(area("M50 24L69 58 50 52 31 58"), blue)
	})
	s.figure("Bolt", func(c *canvas) {
		c.solid(line(4, "M50 28L50 80"), wood)
		c.solid(area("M50 66L60 74 60 86 50 80").pair(), red)
		c.solid(area("M50 12L61 33 39 33"), steel)
	})
	s.figure("Shield", func(c *canvas) {
		shield := area("M50 22Q62 30 75 29C76 56 68 70 50 79C32 70 24 56 25 29Q38 30 50 22")
		c.solid(shield, steel)
		c.fill(shield.grow(-6), blue.mid)
	})
	s.figure("Skull", func(c *canvas) {
		c.solid(union(oval(50, 46, 24, 21), box(37, 56, 63, 75, 5)), ivory)
		c.fill(union(circle(40, 49, 6.5).pair(), area("M50 55L53 61 47 61"), line(2, "M46 68L46 75").pair()), ink)
	})
	s.figure("Frame", func(c *canvas) { c.fill(line(7, "M6 28L6 16Q6 6 16 6L28 6").around(4), white) })
	for _, icon := range []struct {
		name string
		shape
	}{
		{"Arrow", arrowEmblem.place(50, 50, 0.55)},
		{"Badge", circle(50, 50, 24)},
		{"Cross", line(12, "M34 34L66 66").pair()},
		{"Shove", union(line(10, "M30 58L50 40 70 58M30 76L50 58 70 76"), box(24, 20, 76, 29, 3))},
	} {
		s.figure(icon.name, func(c *canvas) {
			c.outline(icon.shape)
			c.fill(icon.shape, white)
		})
	}
}
