package main

func addSequelCreatures(s *sheet) {
	s.overhead("YellowTank", 2, func(c *canvas, step int) { drawTank(c, step, gold, compassEmblem) })
	s.upright("TimidTeeth", 2, func(c *canvas, v view, gape int) {
		drawTeeth(c, v, gape, blue)
		c.solid(dropEmblem.place(15, 22, 0.24), ice)
	})
	s.overhead("Rover", 2, drawRover)
	s.figure("Ghost", func(c *canvas) {
		c.solid(area("M50 10C80 10 82 40 83 56Q90 74 86 88Q76 78 68 90Q58 78 50 91Q42 78 32 90Q24 78 14 88Q10 74 17 56C18 40 20 10 50 10"), ivory)
	})
	s.figure("IceBlock", func(c *canvas) {
		top := cube(c, ramp{blue.dark, 0x6fb4e0, ice.dark, white})
		c.fill(top.grow(-9), ice.mid)
		c.fill(line(4.5, "M50 4L50 50M38 12L50 24 62 12").around(6).place(50, 42, 0.52).grow(0.8), ice.line)
	})
	s.figure("FrameBlock", func(c *canvas) {
		frame := square(3, 8).without(square(22, 5))
		c.fill(frame.grow(2.5), purple.line)
		c.shade(frame, purple)
		rivets(c, 12, purple)
	})
	s.figure("FrameArrow", func(c *canvas) { c.lined(area("M50 4L66 22 34 22"), gold.mid, ink) })
	s.figure("Mirror", func(c *canvas) {
		glass := oval(50, 44, 43, 52)
		c.solid(glass, steel)
		c.hollow(glass.grow(-6), ice.dark, ice.line)
		c.fill(line(6, "M10 50L60 -6M40 96L96 30").within(glass.grow(-8)), ice.light)
	})
}

// drawRover paints a six-wheeled toy with one lamp for an eye.
func drawRover(c *canvas, step int) {
	c.both(func() {
		c.solid(box(10, 22, 26, 40, 5).repeat(3, 0, 24), iron)
		c.fill(line(2.6, "M13 28L23 28").move(0, 6*float64(step)).repeat(3, 0, 24), steel.mid)
	})
	c.solid(area("M38 16L62 16 75 32 75 84 25 84 25 32").grow(3), orange)
	c.part(circle(50, 62, 17), ice)
	c.part(circle(50, 62, 6), red)
	eye(c, 50, 24, 12, 0, -1)
}
