// Package realtime is play in real time: it turns held keys into the one input that
// each tick takes, and paces an attempt forwards and backwards. It draws nothing.
package realtime

import "marchingorder/internal/world"

const (
	directions = world.GoNorth | world.GoEast | world.GoSouth | world.GoWest
	tools      = world.Drop | world.Cycle | world.Switch

	clickKeeps      = 3  // MS 17.3
	framesPerChoice = 3  // Steam reads its input on every third frame
	toolRepeatsAt   = 15 // frames (Steam 22.3)
)

// KeyOptions are the player's choices about how keys are read.
type KeyOptions struct {
	// StrictRepeat shortens the quiet period under MS, for boosting (MS 17.2).
	StrictRepeat bool
	// ForgetTaps loses a tap that ends before it can be used, as Tile World does.
	ForgetTaps bool
}

// KeyReader reads the keys for one ruleset. Call Feel on every update, and Read and
// then Took around every tick.
type KeyReader struct {
	KeyOptions
	Rules world.Ruleset

	seat    world.Seat // whose commands Took listens for
	down    world.Controls
	fresh   world.Controls // gone down since the last reading
	age     [7]int         // readings since each control went down, by bit
	unspent world.Controls // tool presses that the engine has yet to act on
	alive   world.Controls // directions that have yet to meet a decision frame of Steam
	latest  world.Controls
	click   world.Input
	keeps   int
	taps    taps
}

// Feel notes which controls are down, and which have just gone down.
func (h *KeyReader) Feel(down, struck world.Controls) {
	h.taps.release(^down | struck)
	h.down, h.fresh = down, h.fresh|struck
	if h.Rules.Traits().Sequel {
		h.unspent |= struck & tools
	}
	for bit := range h.age {
		control := world.Controls(1) << bit
		if struck&control == 0 {
			continue
		}
		h.age[bit], h.latest = 0, control
		if control&directions != 0 && !h.ForgetTaps {
			h.taps.add(control)
		}
	}
}

// Click notes a click on a cell, which only MS understands.
func (h *KeyReader) Click(cell world.Pos) {
	if h.Rules.Traits().Clicks {
		h.click = world.Input{Kind: world.ClickAt, X: int8(cell.X), Y: int8(cell.Y)}
	}
}

// Forget drops every press that has not been used. Keys that stay down still count.
func (h *KeyReader) Forget() {
	h.fresh, h.alive, h.unspent, h.click, h.keeps, h.taps = 0, 0, 0, world.Input{}, 0, taps{}
}

// Eager reports whether the player has asked for something since the last reading.
func (h *KeyReader) Eager() bool {
	return h.fresh&directions != 0 || h.fresh&h.unspent != 0 || h.click.Kind != world.Keep
}

// Busy reports whether the player is asking for anything, new or not.
func (h *KeyReader) Busy() bool {
	return h.Eager() || h.down&directions != 0 || h.taps.count > 0 || h.unspent != 0
}

// Read gives the input for the next tick.
func (h *KeyReader) Read() world.Input {
	var in world.Input
	switch traits := h.Rules.Traits(); {
	case !traits.Diagonals:
		in = h.readMS()
	case traits.HeldControls:
		in = h.readSteam()
	default:
		in = h.readLynx()
	}
	if tap := h.taps.due(h.down&directions, h.Rules.TicksPerMove()); tap != 0 && in.Kind != world.ClickAt {
		in = world.Pressing(in.Controls&tools | tap)
	}
	h.fresh = 0
	for bit := range h.age {
		h.age[bit]++
	}
	return in
}

// Took notes what the engine did with the input, so that one press does one thing.
func (h *KeyReader) Took(events []world.Event) {
	for _, e := range events {
		if e.Kind == world.CommandTaken && e.Input.Kind == world.Press {
			h.unspent &^= e.Input.Of(h.seat)
			h.taps.spend(e.Input.Of(h.seat) & directions)
		}
	}
}

// within gives the controls that went down fewer than n readings ago.
func (h *KeyReader) within(n int) (recent world.Controls) {
	for bit, age := range h.age {
		if age < n {
			recent |= 1 << bit
		}
	}
	return recent
}

// firstHeld and firstTapped are the tie-breaks of MS 17.3 and Lynx 17.2.
func firstHeld(c world.Controls) world.Controls {
	return firstOf(c, world.GoNorth, world.GoWest, world.GoSouth, world.GoEast)
}

func firstTapped(c world.Controls) world.Controls {
	return firstOf(c, world.GoEast, world.GoSouth, world.GoWest, world.GoNorth)
}

func firstOf(c world.Controls, order ...world.Controls) world.Controls {
	for _, control := range order {
		if c&control != 0 {
			return control
		}
	}
	return 0
}

// readMS is MS 17.3.
func (h *KeyReader) readMS() world.Input {
	quietReadings := 2
	if h.StrictRepeat {
		quietReadings = 1
	}
	quiet := h.down & directions & h.within(1+quietReadings) &^ h.fresh
	if key := firstHeld(h.down &^ quiet); key != 0 {
		return world.Pressing(key)
	}
	if key := firstTapped(h.fresh); key != 0 {
		return world.Pressing(key)
	}
	switch click := h.click; {
	case click.Kind != world.Keep:
		h.click, h.keeps, h.taps = world.Input{}, clickKeeps, taps{}
		return click
	case h.keeps > 0 || quiet != 0:
		h.keeps = max(0, h.keeps-1)
		return world.Input{}
	}
	return world.Pressing(0)
}

// readLynx is Lynx 17.2.
func (h *KeyReader) readLynx() world.Input {
	const vertical = world.GoNorth | world.GoSouth
	switch key := firstHeld(h.down); {
	case key == 0:
		return world.Pressing(firstTapped(h.fresh))
	case key&vertical != 0:
		return world.Pressing(key | firstHeld(h.down&^vertical))
	default:
		return world.Pressing(key | firstHeld(h.down&vertical))
	}
}

// readSteam is Steam 22.3, with each press kept alive for a decision frame (22.4).
func (h *KeyReader) readSteam() world.Input {
	patience := h.Rules.TicksPerMove() + framesPerChoice
	if h.ForgetTaps {
		patience = framesPerChoice
	}
	h.unspent &= h.down | h.within(patience)
	h.alive = (h.alive | h.fresh&directions) & h.within(framesPerChoice)
	repeating := h.latest & h.down & tools &^ h.within(toolRepeatsAt)
	return world.Pressing(h.down&directions | h.alive | h.unspent | repeating)
}
