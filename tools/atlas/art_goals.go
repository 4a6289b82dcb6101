package main

// addGoals adds what marks a fight's aims, goals and medals.
func addGoals(s *sheet) {
	// The game tints this one. Its middle is nearly clear, so that the tile beneath can be known.
	s.figure("Aim", func(c *canvas) {
		plate := square(6, 12)
		c.fill(plate, white.faded(0.2))
		c.fill(line(9, "M-50 100L50 0").repeat(7, 25, 0).move(-25, 0).within(plate).without(square(24, 10)), white.faded(0.75))
		c.fill(plate.edge(5), white)
	})
	s.figure("Finish", func(c *canvas) {
		plate := square(7, 10)
		c.lined(plate, ivory.mid, green.line)
		c.fill(union(box(7, 7, 28.5, 28.5, 0), box(28.5, 28.5, 50, 50, 0)).repeat(2, 43, 0).repeat(2, 0, 43).within(plate), green.mid)
	})
	s.figure("Pennant", func(c *canvas) {
		c.solid(area("M36 22Q56 16 78 34Q58 38 36 52"), green)
		c.solid(line(5, "M34 20L34 80"), wood)
		c.solid(circle(34, 17, 5), gold)
	})
	s.figure("Crown", func(c *canvas) {
		c.solid(area("M29 66L24 36 39 48 50 30 61 48 76 36 71 66").grow(1), gold)
		c.fill(circle(50, 56, 4.5), red.mid)
	})
	s.figure("Hourglass", func(c *canvas) {
		c.solid(hourglassEmblem.place(50, 50, 0.56), ice)
		c.fill(area("M41 39L59 39 50 50M50 58L64 73 36 73"), orange.mid)
		c.solid(box(29, 21, 71, 28, 3).repeat(2, 0, 51), wood)
	})
	// The box, and then its dancer.
	s.figures("MusicBox", 2, func(c *canvas, i int) { [...]func(*canvas){drawMusicBox, drawDancer}[i](c) })
	s.figures("Medal", 3, func(c *canvas, i int) { drawMedal(c, i, gold) })
	s.figures("SilverMedal", 3, func(c *canvas, i int) { drawMedal(c, i, steel) })
}

var hourglassEmblem = area("M20 8L80 8Q80 36 56 50Q80 64 80 92L20 92Q20 64 44 50Q20 36 20 8")

func drawMusicBox(c *canvas) {
	c.solid(line(4, "M82 74L93 74 93 63"), gold)
	c.solid(circle(93, 61, 4), red)
	c.solid(box(19, 12, 81, 58, 12), pink.dim())
	c.lined(box(26, 19, 74, 54, 8), ice.mid, gold.mid)
	c.fill(line(3, "M31 34L40 24"), white)
	c.solid(box(18, 86, 30, 94, 3).pair(), gold)
	c.solid(box(14, 56, 86, 89, 6), pink)
	c.part(box(12, 53, 88, 62, 4), gold)
	c.fill(noteEmblem.place(50, 75, 0.22), white)
	c.fill(circle(28, 75, 3).pair(), gold.light)
}

func drawDancer(c *canvas) {
	c.solid(line(3, "M50 42L50 54M50 44L58 47 52 50"), skin)
	c.solid(line(2.6, "M47 31Q34 22 46 11M53 31L65 28"), skin)
	c.solid(box(46, 28, 54, 40, 3), pink)
	c.solid(oval(50, 40, 15, 4.5), ivory)
	c.solid(circle(52, 13, 3.4), earth)
	c.solid(circle(51, 22, 6.5), skin)
}

// drawMedal paints the medal for a win, for one with no heart lost, or for one within par.
func drawMedal(c *canvas, i int, metal ramp) {
	ribbon := [...]ramp{blue, red, green}[i]
	c.both(func() {
		band := area("M24 10L42 10 58 42 40 42")
		c.solid(band, ribbon)
		c.fill(line(3.5, "M33 10L49 42").within(band), ivory.mid)
	})
	c.solid(circle(50, 62, 27), metal)
	c.hollow(circle(50, 62, 21), metal.light, metal.dark)
	c.part([...]shape{starEmblem, heartEmblem, hourglassEmblem}[i].place(50, 62.5, 0.32), ribbon)
}
