package main

// addSkills adds an icon for each of the band's skills.
func addSkills(s *sheet) {
	head := func(x, y, degrees float64) shape {
		return area("M50 38L62 56 38 56").grow(1).turn(degrees).place(x, y, 1)
	}
	s.figure("SkillShove", func(c *canvas) {
		c.solid(box(58, 32, 82, 68, 5), wood)
		c.solid(line(9, "M22 34L34 50 22 66M38 34L50 50 38 66"), red)
	})
	s.figure("SkillBolt", func(c *canvas) {
		c.with(turned(45), func() {
			c.solid(line(5, "M50 32L50 80"), wood)
			c.solid(area("M50 62L62 70 62 84 50 77").pair(), green)
			c.solid(area("M50 12L63 36 37 36"), steel)
		})
	})
	s.figure("SkillSpell", func(c *canvas) {
		c.solid(noteEmblem.place(46, 52, 0.62), purple)
		c.solid(union(twinkleEmblem.place(27, 32, 0.22), twinkleEmblem.place(70, 64, 0.26)), gold)
	})
	s.figure("SkillSwap", func(c *canvas) {
		arrow := union(line(9, "M27 35L62 35"), head(68, 35, 90))
		c.solid(arrow, blue)
		c.solid(arrow.turn(180), gold)
	})
	s.figure("SkillCue", func(c *canvas) {
		c.solid(union(line(6, "M30 42Q50 14 70 42"), head(30, 42, -150).place(44, 48, 0.75), head(70, 42, 150).place(56, 48, 0.75)), teal)
		for i, r := range []ramp{blue, red} {
			x := 32 + 36*float64(i)
			c.solid(circle(x, 66, 14), r)
			c.fill(glyph('1'+rune(i), 15).place(x, 66, 0.24), white)
		}
	})
	s.figure("SkillToss", func(c *canvas) {
		c.solid(union(line(8, "M72 60Q68 22 46 24Q30 26 28 54"), head(27, 62, 185)), red)
		c.solid(circle(71, 68, 11), pink)
	})
	s.figure("SkillGrapple", func(c *canvas) {
		c.with(turned(45), func() {
			c.solid(line(4, "M50 70Q42 78 52 84"), wood)
			c.solid(union(line(7, "M50 22L50 58"), line(7, "M50 22Q28 22 28 44").pair(), area("M21 42L35 42 29 54").pair()), steel)
			c.solid(circle(50, 65, 6).edge(4), green)
		})
	})
	s.figure("SkillGust", func(c *canvas) {
		c.solid(line(6, "M22 40L52 40C66 40 64 22 52 25M20 54L70 54C84 54 82 36 72 39M28 68L54 68C66 68 64 80 56 79"), ice)
	})
	s.figure("SkillBarge", func(c *canvas) {
		c.solid(line(6, "M22 36L38 36M17 50L34 50M22 64L38 64"), blue)
		c.solid(oval(62, 50, 19, 28), gold)
		c.fill(oval(62, 50, 12, 19).edge(2), gold.dark)
		c.part(oval(64, 50, 5, 7), gold)
	})
	s.figure("SkillHush", func(c *canvas) {
		c.solid(glyph('Z', 16).place(38, 60, 0.52), teal)
		c.solid(glyph('Z', 17).place(67, 35, 0.36), teal)
	})
}
