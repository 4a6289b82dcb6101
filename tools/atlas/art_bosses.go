package main

// addBosses adds the bosses, each in parts that the game moves by themselves.
func addBosses(s *sheet) {
	parts := func(name string, width, height, shift float64, draw ...func(*canvas)) {
		s.add(name, len(draw), bounds{0, 0, width * cell, height * cell}.grow(25), false, func(c *canvas, i int) {
			c.with(moved(shift, 0), func() { draw[i](c) })
		})
	}
	parts("Nutcracker", 1, 2, 0, drawNutcracker, drawNutcrackerJaw)
	parts("Dragon", 2, 2, middle, drawDragonWing, drawDragonBody, drawDragonHead)
}

func drawNutcracker(c *canvas) {
	c.solid(box(14, 184, 86, 197, 5), green)
	c.solid(box(32, 144, 49, 172, 3).pair(), ivory)
	c.solid(union(box(31, 164, 49, 188, 3), oval(37, 184, 12, 6)).pair(), iron)
	c.solid(area("M91 132L88 62 93 50 98 62 96 132"), steel)
	c.solid(line(13, "M20 104L12 134").pair(), navy)
	c.solid(box(24, 92, 76, 152, 9), navy)
	c.fill(line(3, "M36 120L64 120M37 128L63 128"), gold.mid)
	c.part(box(24, 135, 76, 144, 1), red)
	c.part(box(43, 133, 57, 146, 3), gold)
	c.solid(line(5, "M84 130L100 130"), gold)
	c.solid(circle(11, 138, 7.5).pair(), ivory)
	c.both(func() {
		c.solid(box(8, 92, 32, 103, 5), gold)
		c.fill(line(2, "M12 101L12 108").repeat(3, 6, 0), gold.mid)
		c.solid(area("M28 34C8 44 6 72 10 84Q22 90 30 80"), ivory)
	})
	c.solid(box(21, 28, 79, 92, 14), wood)
	c.fill(circle(29, 66, 6).pair(), red.light)
	c.fill(box(35, 68, 65, 96, 3), ink)
	c.part(box(36, 70, 42, 80, 2).repeat(4, 7.3, 0), ivory)
	c.solid(area("M50 63Q36 58 24 72Q40 75 50 68").pair(), iron)
	c.part(area("M50 50L56 64 44 64").grow(1), red)
	glare(c, 13, 50, 8)
	c.solid(oval(50, 14, 24, 17), red)
	c.solid(area("M21 34L14 2 34 18 50 -6 66 18 86 2 79 34"), gold)
	c.solid(union(circle(14, 1, 4.5).pair(), circle(50, -7, 5)), ivory)
	c.part(diamondEmblem.place(50, 22, 0.17), teal)
	c.fill(circle(31, 27, 3).pair(), red.mid)
}

func drawNutcrackerJaw(c *canvas) {
	c.part(box(36, 80, 42, 89, 2).repeat(4, 7.3, 0), ivory)
	c.solid(area("M34 88L66 88Q66 106 50 118Q34 106 34 88"), ivory)
	c.fill(line(1.8, "M43 94L45 105M50 94L50 110M57 94L55 105"), ivory.dark)
}

// drawDragonWing paints the left wing. Like the rest of the dragon, it is drawn round the line x = 50.
func drawDragonWing(c *canvas) {
	c.solid(area("M24 112L-14 26Q-44 50 -48 104Q-32 88 -22 114Q-8 98 4 128"), orange)
	c.fill(line(3, "M-14 30L-22 110M-14 30L2 122"), orange.line)
	c.solid(line(8, "M22 106L-14 26Q-42 48 -47 100"), green)
	c.solid(area("M-19 26L-12 8 -8 26"), ivory)
}

func drawDragonBody(c *canvas) {
	c.solid(line(17, "M80 176Q132 186 130 150"), green)
	c.solid(area("M130 122L146 152 130 147 114 152"), red)
	c.with(func(s shape) shape { return s.turn(-100).place(8, 146, 1.6) }, func() { windUpKey(c) })
	c.solid(union(oval(50, 146, 46, 42), box(26, 80, 74, 140, 12)), green)
	belly := oval(50, 146, 27, 38)
	c.part(belly, gold)
	c.fill(line(2.4, "M20 122Q50 130 80 122").repeat(5, 0, 12).within(belly), gold.line)
	c.both(func() {
		c.solid(oval(13, 178, 23, 15), green)
		c.solid(area("M-8 184L-6 197 2 188M6 188L11 199 16 188M20 188L27 197 30 184"), ivory)
		c.solid(line(15, "M16 118L28 138"), green)
		c.solid(area("M22 143L27 154 31 144M31 143L39 150 37 138"), ivory)
	})
}

func drawDragonHead(c *canvas) {
	c.both(func() {
		c.solid(area("M20 34Q4 20 10 -2Q18 16 38 22"), ivory)
		c.solid(area("M14 44L-8 40 2 54 -6 66 16 68"), orange)
	})
	c.solid(area("M40 24L50 2 60 24"), red)
	c.solid(oval(50, 52, 41, 33), green)
	c.solid(box(25, 76, 75, 108, 15), green.dim())
	c.fill(box(31, 80, 69, 101, 10), red.line)
	c.fill(flameEmblem.turn(180).place(50, 95, 0.2), gold.mid)
	c.solid(area("M29 86L34 99 40 86").pair(), ivory)
	c.solid(box(20, 60, 80, 88, 14), green)
	c.fill(oval(39, 71, 4, 5).pair(), ink)
	c.fill(union(circle(44, 30, 2), circle(56, 30, 2), circle(50, 37, 2)), green.line)
	c.both(func() {
		c.lined(oval(30, 48, 11, 10), gold.light, ink)
		c.fill(oval(33, 49, 3.4, 7.5), ink)
		c.fill(line(6, "M16 34L43 44"), ink)
	})
}
