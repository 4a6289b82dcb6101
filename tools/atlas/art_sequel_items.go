package main

func addSequelItems(s *sheet) {
	s.figure("ToggleChip", func(c *canvas) {
		c.solid(cogEmblem.place(50, 50, 0.66), green)
		c.lined(squareEmblem.place(50, 50, 0.3), white, green.line)
	})
	s.figure("ToggleBomb", func(c *canvas) {
		drawBomb(c, ramp{ink, green.line, green.dark, green.mid})
		c.lined(squareEmblem.place(70, 78, 0.22), white, green.line)
	})
	s.figure("TimeBonus", func(c *canvas) { drawWatch(c, green, plusEmblem.place(50, 56, 0.34)) })
	s.figure("TimePenalty", func(c *canvas) { drawWatch(c, red, box(35, 51, 65, 61, 2)) })
	s.figure("Stopwatch", func(c *canvas) { drawWatch(c, blue, box(38, 44, 46.5, 68, 2).pair()) })
	s.figures("Flag", 4, func(c *canvas, i int) {
		r, text := [...]ramp{blue, green, red, purple}[i], [...]string{"10", "100", "1000", "X2"}[i]
		c.solid(line(5, "M16 16L16 86"), wood)
		c.solid(area("M18 22Q36 14 54 21Q72 27 88 20L88 60Q72 67 54 61Q36 54 18 62"), r)
		c.solid(circle(16, 13, 5), gold)
		c.fill(word(text, 14).place(53, 41, min(0.38, 1.08/float64(len(text)))), white)
	})
	s.figure("Dynamite", func(c *canvas) {
		c.solid(line(3.5, "M52 28Q54 10 72 14"), wood)
		c.with(turned(10), func() {
			for _, x := range []float64{26, 56, 41} {
				c.solid(box(x, 27, x+18, 84, 5), red)
			}
			c.solid(box(24, 50, 76, 61, 2), iron)
		})
	})
	s.figure("Helmet", func(c *canvas) {
		c.solid(oval(50, 66, 32, 42).above(68), gold)
		c.solid(box(43, 20, 57, 62, 5), orange)
		c.solid(box(11, 64, 89, 76, 6), gold)
		c.glint(32, 42, 5)
	})
	s.figure("HikingBoots", func(c *canvas) {
		drawBoot(c, earth, green)
		c.solid(union(box(21, 73, 88, 81, 3), box(23, 78, 32, 86, 1).repeat(5, 13.5, 0)), wood)
		c.fill(line(2.6, "M44 32L55 39M44 39L55 32M45 44L57 50M46 51L55 44"), gold.light)
	})
	s.figure("LightningBolt", func(c *canvas) { c.solid(boltEmblem.place(50, 49, 0.78), gold) })
	s.figure("BowlingBall", func(c *canvas) {
		c.solid(circle(50, 52, 31), navy)
		c.lined(line(8, "M52 40M66 45M56 58"), ink, navy.light)
		c.glint(35, 36, 6)
	})
	s.figure("RailroadSign", func(c *canvas) {
		c.solid(line(6, "M50 40L50 86"), steel)
		c.both(func() {
			board := box(14, 32, 86, 48, 3).turnAbout(50, 40, 35)
			c.solid(board, ivory)
			c.fill(circle(50, 40, 30).edge(9).within(board), red.mid)
		})
	})
	s.figure("SteelFoil", func(c *canvas) {
		c.with(turned(-10), func() {
			c.solid(area("M20 20L80 20 80 62 62 80 20 80"), steel)
			c.fill(line(6, "M32 56L56 30M42 62L56 47"), white)
			c.fill(line(5, "M27 27M73 27M27 73"), steel.line)
			c.solid(area("M80 62L62 80Q63 68 58 58Q70 63 80 62"), ivory)
		})
	})
	s.figure("SecretEye", func(c *canvas) {
		c.solid(line(10, "M64 64L82 83"), purple)
		c.solid(circle(43, 42, 28), gold)
		c.lined(circle(43, 42, 21), ice.mid, gold.line)
		c.lined(area("M25 42Q43 22 61 42Q43 62 25 42"), white, ink)
		c.fill(circle(43, 42, 8.5), purple.mid)
		c.fill(circle(43, 42, 4.5), ink)
	})
	s.figure("Bribe", func(c *canvas) {
		c.solid(area("M36 18L50 36 64 18 50 22").grow(3), wood)
		c.solid(area("M43 34L57 34C84 50 88 85 50 85C12 85 16 50 43 34"), wood)
		c.part(line(5, "M41 34L59 34"), red)
		c.fill(glyph('$', 13).place(50, 61, 0.42), green.line)
	})
	s.figure("SpeedBoots", func(c *canvas) {
		drawBoot(c, orange, purple)
		c.solid(area("M48 54C30 62 10 46 5 24Q18 30 26 32Q46 34 48 54"), ivory)
		c.fill(line(2, "M16 40L34 46M26 52L38 52"), steel.mid)
	})
	s.figure("Hook", func(c *canvas) {
		c.solid(union(line(10, "M54 32L54 44C78 52 74 82 50 82C34 82 28 72 29 62"), area("M22 66L28 46 41 63")), steel)
		c.solid(circle(54, 22, 9).edge(6), gold)
	})
	s.figure("NoSign", func(c *canvas) {
		c.lined(union(circle(50, 50, 41).edge(8), line(7, "M22 22L78 78")), red.mid, red.line)
	})
}

func drawWatch(c *canvas, r ramp, sign shape) {
	c.solid(union(box(45, 16, 55, 30, 1), box(39, 12, 61, 21, 4)), gold)
	c.solid(circle(50, 56, 30), r)
	c.lined(circle(50, 56, 22), ivory.mid, r.line)
	c.fill(sign, r.dark)
}
