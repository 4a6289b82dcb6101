package fighting

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/ui/input"
	"marchingorder/internal/ui/screen"
	"marchingorder/internal/ui/widget"
	"marchingorder/internal/world"
)

var directionKeys = [...]input.Action{world.North: input.North, world.East: input.East, world.South: input.South, world.West: input.West}

func pressedDir(in *input.State) world.Dir {
	for _, dir := range world.Compass() {
		if in.Pressed(directionKeys[dir]) {
			return dir
		}
	}
	return world.NoDir
}

// aiming reports whether a direction would be for the skill, not for a step.
func (v *View) aiming(in *input.State) bool {
	return v.draft.aiming || in.Mods&input.Shift != 0 || in.Held(input.Aim)
}

// readKeys reads the keys that no button stands for.
func (v *View) readKeys(c *screen.Context) {
	in, d := c.In, v.draft
	// A key that means something in a fight must not also mean what it does in the puzzle.
	for _, shared := range [...][2]input.Action{{input.TakeBack, input.Pause}, {input.NextMember, input.Solution}, {input.Advise, input.ShowWay}, {input.Advise, input.TurnBased}} {
		if in.Pressed(shared[0]) {
			in.Take(shared[1])
		}
	}
	switch dir := pressedDir(in); {
	case d.selected == combat.Nobody:
	case dir != world.NoDir:
		v.give(c, d.toward(dir, v.aiming(in)))
	case in.Take(input.Aim):
		d.aiming, c.Cue = !d.aiming, widget.CueMove
	case in.Take(input.NextMember):
		d.chooseNext()
		c.Cue = widget.CueMove
	}
	switch {
	case in.Take(input.TakeBack), len(d.earlier) > 0 && in.TakeRepeated(input.Undo):
		v.takeBack(c)
	case d.complete() && in.Take(input.Wait):
		v.march()
	}
}

func (v *View) give(c *screen.Context, order world.Order) {
	v.draft.give(order)
	v.inspected, v.hint.said, c.Cue = combat.Nobody, "", widget.CueChoose
}

// takeBack takes back the latest order or, if there is none, the latest round.
func (v *View) takeBack(c *screen.Context) {
	v.hint.said, c.Cue = "", widget.CueBack
	switch {
	case v.draft != nil && v.draft.takeBack():
	case v.shown.Rounds() > 0:
		c.In.Inject(input.Undo)
	default:
		c.Cue = widget.CueRefuse
	}
}

// march plays the round. Whoever has no order holds.
func (v *View) march() { v.play(world.Ordering(v.draft.orders)) }

// point reads the pointer on the board, and gives the orders to forecast: with
// the mouse over a cell that means an order, they include it.
func (v *View) point(c *screen.Context) world.Orders {
	p, d := &c.In.Pointer, v.draft
	if !p.Over(v.board.Rect) || !p.Hovers && !p.Clicked() {
		return d.orders
	}
	cell := v.board.CellAt(p.Pos)
	other, occupied := d.picture.At(cell)
	if v.inspected = combat.Nobody; occupied {
		v.inspected = other.ID
	}
	if v.play == nil {
		return d.orders
	}
	order, means := d.orderAt(cell, v.aiming(c.In) || p.Secondary.Pressed)
	clicked := p.Clicked() && v.board.Rect.Contains(p.Origin) || p.Secondary.Pressed
	switch {
	case clicked && means:
		v.give(c, order)
		v.lastPicked = cell
	case clicked && occupied && other.IsMember:
		d.choose(other.ID)
		v.lastPicked, c.Cue = cell, widget.CueMove
	case cell == v.lastPicked: // the mouse has yet to leave it, and means nothing new
	case means && order.Act != world.Hold:
		v.lastPicked = nowhere
		return d.with(order)
	default:
		v.lastPicked = nowhere
	}
	return d.orders
}

var nowhere = world.Pos{X: -combat.Side, Y: -combat.Side}

// Nodes searched in an update. A browser runs them several times more slowly.
const (
	desktopNodes = fight.HintNodes / 15
	browserNodes = desktopNodes / 5
)

// A hint is the solver's help.
type hint struct {
	search *fight.Search // under way
	// known has the rest of the last line found, by the hash of each position on
	// it, so that following hints leads to a win without searching again.
	known map[uint64]fight.Line
	said  string
}

func (h *hint) stop() { h.search, h.said = nil, "" }

func (v *View) askForHint() {
	v.attempt.MarkAided()
	if line, ok := v.hint.known[v.shown.Hash()]; ok {
		v.advise(line)
	} else if v.hint.search == nil {
		v.hint.search, v.hint.said = fight.NewSearch(v.shown, fight.ThoroughNodes), "Thinking…"
	}
}

// think gives the search its share of an update. It goes beyond a hint's nodes
// only if it has yet to find any win.
func (v *View) think(c *screen.Context) {
	search, nodes := v.hint.search, browserNodes
	if search == nil || c.Covered {
		return
	}
	if c.Platform.Desktop() {
		nodes = desktopNodes
	}
	done := search.Run(nodes)
	switch line, found := search.Line(); {
	case found && (done || search.Nodes() >= fight.HintNodes):
		v.hint = hint{known: map[uint64]fight.Line{}}
		f := v.shown.Clone()
		for i, orders := range line {
			v.hint.known[f.Hash()] = line[i:]
			f.Play(orders, nil)
		}
		v.advise(line)
	case done:
		v.hint.search, v.hint.said = nil, "No way to win was found from here. Undo a round, and ask again."
	}
}

func (v *View) advise(line fight.Line) {
	v.draft.remember()
	v.draft.adopt(line[0])
	v.hint.said = "Hint: the orders now shown lead to a win in " + count(len(line), "round") + "."
}
