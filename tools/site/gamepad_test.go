//go:build browser && platforms

package main

import (
	"fmt"
	"testing"

	"marchingorder/internal/world"
)

// Buttons of the Gamepad API's standard layout.
const (
	buttonA         = 0
	buttonB         = 1
	buttonStart     = 9
	buttonLeftStick = 10
)

// leans gives each direction's button, and the left stick's axes, held a little crooked.
var leans = map[world.Controls]struct {
	button int
	axes   string
}{
	world.GoNorth: {12, "0.2, -0.9"}, world.GoSouth: {13, "-0.2, 0.9"},
	world.GoWest: {14, "-0.9, -0.2"}, world.GoEast: {15, "0.9, 0.2"},
}

func (p *player) pressButton(button int) {
	p.Helper()
	p.eval(fmt.Sprintf("(gamepad.buttons[%d] = { pressed: true, value: 1 })", button))
	p.run(1)
	p.eval(fmt.Sprintf("(gamepad.buttons[%d] = { pressed: false, value: 0 })", button))
	p.run(1)
}

func (p *player) flickStick(axes string) {
	p.Helper()
	p.eval("(gamepad.axes = [" + axes + ", 0, 0])")
	p.run(1)
	p.eval("(gamepad.axes = [0.1, -0.1, 0, 0])") // a worn stick rests off its centre
	p.run(1)
}

func TestALevelAndAFightByGamepad(t *testing.T) {
	pack, p := campaign(t), newPlayer(t, laptop, standInGamepad)
	level := firstWithAFight(pack)
	p.visit(fmt.Sprint("#level=", level.Number))
	p.expect("Move to start")
	p.pressButton(buttonStart)
	p.expect("Resume")
	p.pressButton(buttonB)
	p.await("the pause to end", func() bool { return !p.shows("Resume") })

	moves := 0
	p.follow(level, func(to world.Controls) {
		if moves++; moves%2 == 0 {
			p.pressButton(leans[to].button)
		} else {
			p.flickStick(leans[to].axes)
		}
	}, func() {
		p.fightWith(func() { p.pressButton(buttonLeftStick) }, func() { p.pressButton(buttonA) })
	})
	p.run(60)
	p.shot("gamepad-won")
	p.pressButton(buttonA)
	p.expect(pack.Levels[level.Number].Title, "Move to start")
}
