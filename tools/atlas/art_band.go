package main

// A marcher is a member of the band. Heads and bodies are separate strips, so
// that the game can nod one on the other.
type marcher struct {
	name       string
	coat, hair ramp
	hat        func(c *canvas, v view)
	// locks is hair that shows behind the head, and worn what hangs on the chest. Either may be nil.
	locks, worn func(c *canvas, v view)
	// held is drawn for a hand in the middle of the cell, pointing north. Hand 0 is the leading one.
	held func(c *canvas, hand int)
}

// The poses of a body.
const (
	standing = iota
	leftStep
	rightStep
	pushing
	cheering
	numPoses
)

// A head has a frame for each view, and then these, seen from the front.
const (
	blinking = int(numViews) + iota
	delighted
	dazed
	numHeads
)

func addBand(s *sheet) {
	for _, m := range band() {
		s.figures(m.name+"Head", numHeads, m.drawHead)
		s.upright(m.name+"Body", numPoses, m.drawBody)
	}
	s.figure("SwimRing", func(c *canvas) {
		ring := oval(50, 72, 37, 19).without(oval(50, 66, 20, 7))
		c.solid(ring, ivory)
		c.fill(area("M50 66L20 96 40 96M50 66L10 52 26 48").pair().within(ring), red.mid)
	})
}

func (m marcher) drawHead(c *canvas, i int) {
	v := front
	if i < int(numViews) {
		v = view(i)
	}
	if m.locks != nil {
		m.locks(c, v)
	}
	head := box(27, 22, 73, 60, 18)
	switch v {
	case front:
		c.solid(circle(27, 45, 4.5).pair(), skin)
		c.solid(head, skin)
		c.fill(area("M20 20L50 20 50 34 35 34Q34 41 27 43").pair().within(head), m.hair.mid)
		drawFace(c, i)
	case side:
		c.solid(union(head, circle(73, 47, 3.2)), skin)
		c.fill(area("M20 20L56 20 52 35Q50 42 46 43L40 42Q40 51 34 53L20 53").within(head), m.hair.mid)
		c.fill(union(circle(44, 46, 4.4), circle(45, 47, 3)), skin.mid)
		c.fill(line(1.6, "M45 44Q41 46 44 49"), skin.dark)
		c.fill(oval(55, 51.5, 4.5, 3), red.light)
		c.fill(union(oval(62, 44.5, 3.3, 4.8), line(1.8, "M62 53Q65 56 69 54")), ink)
		c.fill(circle(61.4, 42.6, 1.4), white)
	default:
		c.solid(circle(27, 45, 4.5).pair(), skin)
		c.solid(head, skin)
		c.shade(union(box(20, 20, 80, 46, 0), oval(36, 46, 8, 8).pair(), oval(50, 47, 10, 9)).within(head), m.hair)
	}
	m.hat(c, v)
}

func drawFace(c *canvas, mood int) {
	c.fill(oval(34.5, 51, 4.5, 3).pair(), red.light)
	smile := line(2, "M46 52Q50 56 54 52")
	switch mood {
	case blinking:
		c.fill(union(line(2.4, "M37 45Q41 48 45 45").pair(), smile), ink)
	case delighted:
		c.fill(line(2.6, "M37 46Q41 39 45 46").pair(), ink)
		c.fill(oval(50, 50, 6, 7.5).below(50), red.line)
	case dazed:
		c.fill(union(line(2.4, "M37 41L44 48M44 41L37 48").pair(), oval(50, 54, 3, 3.4)), ink)
	default:
		c.fill(union(oval(41, 44.5, 3.4, 4.8).pair(), smile), ink)
		c.fill(line(2.8, "M40 42.6M58 42.6"), white)
	}
}

// A grip is where a hand is, and the way that it points what it holds, in degrees.
type grip struct{ x, y, angle float64 }

// grips is indexed by view, pose and hand.
var grips = [numViews][numPoses][2]grip{
	front: {
		{{24, 71, -28}, {76, 71, 28}}, {{22, 63, -32}, {72, 69, -75}}, {{28, 69, 75}, {78, 63, 32}},
		{{32, 80, 180}, {68, 80, 180}}, {{17, 53, -25}, {83, 53, 25}},
	},
	side: {
		{{55, 69, 45}, {62, 64, 30}}, {{57, 65, 25}, {64, 68, 70}}, {{52, 71, 75}, {66, 62, 15}},
		{{84, 73, 25}, {88, 65, 15}}, {{26, 62, -55}, {80, 58, 35}},
	},
	back: {
		{{26, 71, -28}, {74, 71, 28}}, {{23, 63, -32}, {72, 73, 10}}, {{28, 73, -10}, {77, 63, 32}},
		{{22, 48, 0}, {78, 48, 0}}, {{17, 53, -25}, {83, 53, 25}},
	},
}

func (m marcher) drawBody(c *canvas, v view, pose int) {
	arm := func(hand int) {
		g, shoulder := grips[v][pose][hand], point{37 + 26*float64(hand), 63}
		if v == side {
			shoulder.x = 47
		}
		c.solid(polyline(8, shoulder, point{g.x, g.y}), m.coat)
		c.with(func(s shape) shape { return s.turn(g.angle).place(g.x, g.y, 1) }, func() { m.held(c, hand) })
		c.solid(circle(g.x, g.y, 4.6), ivory)
	}
	wear := func() {
		if m.worn != nil {
			m.worn(c, v)
		}
	}
	drawLegs(c, v, pose)
	switch v {
	case front:
		c.solid(box(34, 54, 66, 81, 8), m.coat)
		c.fill(line(2.4, "M43 65L57 65M44 70L56 70"), gold.mid)
		c.fill(box(34, 74, 66, 78, 0), ivory.mid)
		wear()
		arm(0)
		arm(1)
	case side:
		c.with(func(s shape) shape { return s.turn(-90).place(38, 69, 0.75) }, func() { windUpKey(c) })
		arm(1)
		c.solid(box(36, 54, 62, 81, 8), m.coat)
		c.fill(box(36, 74, 62, 78, 0), ivory.mid)
		wear()
		arm(0)
	default:
		wear()
		arm(0)
		arm(1)
		c.solid(box(34, 54, 66, 81, 8), m.coat)
		c.fill(box(34, 74, 66, 78, 0), ivory.mid)
		c.with(placed(50, 83, 0.72), func() { windUpKey(c) })
	}
}

func drawLegs(c *canvas, v view, pose int) {
	feet := [numPoses][2]point{
		{{42, 92}, {58, 92}}, {{42, 93}, {58, 87}}, {{42, 87}, {58, 93}}, {{39, 93}, {61, 90}}, {{37, 91}, {63, 91}},
	}[pose]
	toe := 0.0
	if v == side {
		toe = 2.5
		feet = [numPoses][2]point{
			{{52, 92}, {45, 92}}, {{36, 90}, {61, 91}}, {{61, 89}, {37, 92}}, {{52, 92}, {31, 91}}, {{62, 91}, {39, 92}},
		}[pose]
	}
	for _, foot := range feet {
		c.solid(polyline(8, point{(foot.x + middle) / 2, 78}, point{foot.x, foot.y - 2}), navy)
		c.solid(oval(foot.x+toe, foot.y, 7, 4.2), iron)
	}
}
