package main

func addWiring(s *sheet) {
	// A wire comes from the north, and ends in the middle, runs on, or bends east. Each has a casing, a core and a glow.
	s.tiles("Wire", 9, func(c *canvas, i int) {
		path := "M50 -40L50 50" + [...]string{"", "L50 140", "L140 50"}[i/3]
		c.haze(line([...]float64{11.5, 6.25, 24}[i%3], path), white, [...]float64{0, 0, 20}[i%3])
	})
	s.figure("Tunnel", func(c *canvas) {
		c.part(box(36, -20, 64, 22, 10).below(3).turnAbout(50, 12.5, 180), steel)
		c.fill(box(42, 11, 58, 40, 7).above(22), ink)
	})
	s.figures("Switch", 2, func(c *canvas, on int) {
		c.part(box(24, 17, 76, 83, 10), ivory)
		c.hollow(box(38, 27, 62, 73, 12), [...]colour{iron.mid, green.mid}[on], [...]colour{iron.dark, green.dark}[on])
		c.part(circle(50, 62-24*float64(on), 13), [...]ramp{red, gold}[on])
	})
	// Gates face north, and their marks stay upright. Both are in the order
	// not, and, or, xor, nand, latch, mirrored latch.
	and := box(25, 24, 75, 140, 25).above(74)
	or := area("M50 18Q80 36 76 78Q50 66 24 78Q20 36 50 18")
	bubble := circle(50, 17, 6.5)
	// A latch has a tab on the side of its write input.
	latch := union(area("M50 20L74 38 74 74 26 74 26 38"), box(70, 42, 85, 58, 3))
	gates := [...]struct {
		body shape
		ramp
		mark rune
	}{
		{union(area("M50 20L80 72 20 72"), bubble), red, '!'}, {and, blue, '&'}, {or, green, '+'},
		{union(or, line(4, "M26 86Q50 74 74 86")), orange, 'X'}, {union(and, bubble), purple, '&'},
		{latch, teal, 'L'}, {latch.mirror(), teal, 'L'},
	}
	s.figures("Gate", len(gates), func(c *canvas, i int) { c.solid(gates[i].body, gates[i].ramp) })
	s.figures("GateMark", len(gates), func(c *canvas, i int) { c.fill(glyph(gates[i].mark, 13).place(50, 50, 0.34), white) })
	s.figure("Counter", func(c *canvas) {
		c.solid(square(17, 10), steel)
		c.hollow(square(25, 6), iron.dark, ink)
		c.fill(union(plusEmblem.place(79, 50, 0.09), line(2.6, "M46 79L54 79")), ink)
	})
}
