package workbench

import (
	"marchingorder/internal/routeedit"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// controlKeys gives the actions that write a move.
var controlKeys = [...]struct {
	key      input.Action
	controls world.Controls
}{
	{input.North, world.GoNorth}, {input.East, world.GoEast}, {input.South, world.GoSouth}, {input.West, world.GoWest},
	{input.NorthEast, world.GoNorth | world.GoEast}, {input.SouthEast, world.GoSouth | world.GoEast},
	{input.SouthWest, world.GoSouth | world.GoWest}, {input.NorthWest, world.GoNorth | world.GoWest},
	{input.Drop, world.Drop}, {input.Cycle, world.Cycle}, {input.Switch, world.Switch},
}

// readKeys lets the inspector have the keys first, then any fight, and then the route.
func (s *Screen) readKeys(c *screen.Context) {
	fighting := s.monitor.Fight.Showing()
	if s.editor.Shown().Split() && !fighting && !s.inspector.Looking() {
		if c.In.PreferAction(input.Swap, input.InPlay); c.In.Take(input.Swap) {
			s.seat = s.seat.Other()
		}
	}
	s.inspector.Update(c)
	switch {
	case s.playing || s.inspector.Looking() || !s.settled:
		s.monitor.Fight.Update(c, nil)
	case fighting:
		c.In.Prefer(input.InFights, input.InWorkbench)
		s.monitor.Fight.Update(c, func(round world.Input) []world.Event { return s.writeRound(c, round) })
	}
	if s.held != 0 && c.In.Take(input.Back) {
		c.In.Take(input.Pause) // Esc is both
		s.held, c.Cue = 0, widget.CueBack
	}
	if !fighting && !s.inspector.Looking() {
		s.readMoves(c)
	}
	if p := &c.In.Pointer; !fighting && p.Secondary.Pressed && p.Over(s.monitor.Show.Rect) && s.editor.Rules().Traits().Clicks {
		s.writeClick(c, s.monitor.Show.CellAt(p.Pos))
	}
	s.obey(c)
}

func (s *Screen) readMoves(c *screen.Context) {
	e, traits := s.editor, s.editor.Rules().Traits()
	if traits.Sequel && c.In.Held(input.Switch) && c.In.Device == input.Gamepad {
		c.In.Take(input.Back) // the same button
	}
	for _, k := range controlKeys {
		c.In.PreferAction(k.key, input.InWorkbench) // the player may have put it on any key
		if (traits.Sequel || k.controls.Sides() != 0) && c.In.TakeRepeated(k.key) {
			s.writeControls(c, k.controls)
		}
	}
	move := e.Rules().TicksPerMove()
	for key, steps := range [...]int{move, move / 2, e.Tick()} {
		switch {
		case !c.In.TakeRepeated([...]input.Action{input.Wait, input.HalfWait, input.TickWait}[key]):
		case s.held != 0:
			s.writeControls(c, 0)
		default:
			s.write(c, func() error { return e.Wait(steps) })
		}
	}
}

// writeControls writes a move, or holds its first part if Shift is down. So what
// a diagonal does never depends on how fast its keys were pressed.
func (s *Screen) writeControls(c *screen.Context, controls world.Controls) {
	traits := s.editor.Rules().Traits()
	if (s.holding || c.In.Mods&input.Shift != 0) && traits.Diagonals && controls != 0 && s.held.Sides() == 0 {
		s.held, s.holding, c.Cue = s.held|controls, false, widget.CueMove
		return
	}
	if controls&s.held != 0 && c.In.Mods&input.Shift != 0 {
		return // the key that is held is repeating
	}
	controls, s.held, s.holding = controls|s.held, 0, false
	sides := controls.Sides()
	vertical, horizontal := sides&(world.SideNorth|world.SideSouth), sides&(world.SideEast|world.SideWest)
	switch {
	case vertical == world.SideNorth|world.SideSouth || horizontal == world.SideEast|world.SideWest:
		c.Cue = widget.CueRefuse
	case vertical != 0 && horizontal != 0 && !traits.Diagonals:
		c.Toast(s.editor.Rules().Title() + " has no diagonals")
	default:
		s.write(c, func() error { return s.editor.Press(s.editor.Shown().Steerable(s.seat).Pressing(controls)) })
	}
}

// write makes an edit that needs the board to be at the cursor.
func (s *Screen) write(c *screen.Context, edit func() error) {
	from, to := s.editor.Selection()
	switch s.playing = false; {
	case !s.settle(c):
		c.Cue = widget.CueRefuse
	case from == to && s.editor.Shown().Outcome() != world.Unfinished:
		c.Cue = widget.CueRefuse
		c.Toast("The level is over here. Go back, or erase a move.")
	default:
		c.Warn(edit())
	}
}

func (s *Screen) writeClick(c *screen.Context, cell world.Pos) {
	if s.editor.Level().Contains(cell) {
		s.write(c, func() error {
			return s.editor.Press(world.Input{Kind: world.ClickAt, X: int8(cell.X), Y: int8(cell.Y)})
		})
	}
}

func (s *Screen) clickCursor(c *screen.Context) {
	if cell, ok := s.inspector.Cursor(); ok {
		s.writeClick(c, cell)
	} else {
		c.Toast("Point at a cell first")
	}
}

// writeRound inserts a round, unless the route has it next already, and plays it.
func (s *Screen) writeRound(c *screen.Context, round world.Input) []world.Event {
	e := s.editor
	if at, moves := e.Cursor(), e.Route().Moves; at.Steps > 0 || at.Move == len(moves) || moves[at.Move].Input != round {
		if err := e.Insert(routeedit.Move{Input: round, Steps: 1}); err != nil {
			c.Warn(err)
			return nil
		}
		e.StepBy(false)
	}
	if c.Slice(e.Settle) {
		s.step(c)
	}
	return nil
}
