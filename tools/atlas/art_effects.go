package main

// addEffects adds the pieces from which the game animates effects. White ones are tinted.
func addEffects(s *sheet) {
	s.figure("Glow", func(c *canvas) { c.haze(circle(50, 50, 14), white, 22) })
	s.figure("Dot", func(c *canvas) { c.fill(circle(50, 50, 16), white) })
	s.figure("Ring", func(c *canvas) { c.fill(circle(50, 50, 42).edge(6), white) })
	s.figure("Twinkle", func(c *canvas) { c.fill(twinkleEmblem.place(50, 50, 0.5), white) })
	s.figure("Note", func(c *canvas) {
		note := noteEmblem.place(50, 50, 0.36)
		c.outline(note)
		c.fill(note, white)
	})
	s.figure("Drop", func(c *canvas) { c.part(dropEmblem.place(50, 50, 0.28), ramp{steel.dark, plaster.dark, white, white}) })
	s.figure("Cloud", func(c *canvas) {
		c.shade(union(circle(50, 38, 13).around(5), circle(50, 50, 14)), ramp{dark: plaster.dark, mid: white, light: white})
	})
	s.figure("Burst", func(c *canvas) {
		burst := star(48, 27, 9)
		c.fill(burst.grow(2.5), red.line)
		c.fill(burst, orange.mid)
		c.fill(burst.turn(20).place(50, 50, 0.68), gold.mid)
		c.fill(burst.place(50, 50, 0.38), white)
	})
}
