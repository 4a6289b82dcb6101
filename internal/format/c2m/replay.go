package c2m

import (
	"slices"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/world"
)

// Grace is how many frames a replay is played past its length (C2M 6.6). A
// replay's Steps is its length plus Grace.
const Grace = 3600

const (
	replayHeaderSize = 3
	endDelay         = 0xFF
	maxDelay         = 252
	secondPerson     = 0x80
)

// controlBits gives the control of each bit of an input, from the lowest (C2M 6.2).
var controlBits = [...]world.Controls{
	world.Drop, world.GoSouth, world.GoWest, world.GoEast, world.GoNorth, world.Switch, world.Cycle,
}

// decodeReplay makes the replay l's solution, with an input for each frame on
// which the controls change.
func decodeReplay(data []byte, l *world.Level) *fault.Error {
	if len(data) < replayHeaderSize {
		return nil
	}
	count := (len(data) - replayHeaderSize) / 2
	if count > limit.ReplayEvents {
		return fault.Errorf(fault.TooBig, "the replay is past the limit of %d events", limit.ReplayEvents)
	}
	replay := world.Replay{Rules: world.Steam, Setup: world.Setup{RandomForce: direction(data[1]), BlobModifier: data[2]}}
	replay.Inputs = make([]world.TimedInput, 0, count)
	var frame int32
	down, before := world.Pressing(0), world.Pressing(0) // on this frame, and on the one before
	endFrame := func() {
		if down != before {
			replay.Inputs, before = append(replay.Inputs, world.TimedInput{Step: frame, Input: down}), down
		}
	}
	for events := data[replayHeaderSize:]; len(events) >= 2 && events[0] != endDelay; events = events[2:] {
		if events[0] > 0 {
			endFrame()
		}
		if frame += int32(events[0]); frame > world.MaxSteps-Grace {
			return fault.Errorf(fault.TooBig, "the replay is past the limit of %d frames", world.MaxSteps-Grace)
		}
		if events[1]&secondPerson == 0 {
			down.Controls = decodeControls(events[1])
		} else if l.Options.View == world.ViewSplit { // elsewhere it is filler (C2M 6.4)
			down.Second = decodeControls(events[1])
		}
	}
	endFrame()
	replay.Steps = int(frame) + Grace
	l.Solutions = []world.Replay{replay}
	return nil
}

func decodeControls(input byte) (controls world.Controls) {
	for bit, control := range controlBits {
		if input>>bit&1 != 0 {
			controls |= control
		}
	}
	return controls
}

func encodeControls(controls world.Controls) (input byte) {
	for bit, control := range controlBits {
		if controls&control != 0 {
			input |= 1 << bit
		}
	}
	return input
}

// holds reports whether a C2M replay can say all that r does.
func holds(r *world.Replay) bool {
	return r.Setup.Carry == world.Carry{} && !slices.ContainsFunc(r.Inputs, func(in world.TimedInput) bool {
		return in.Input.Kind != world.Press && in.Input.Kind != world.Keep
	})
}

// encodeReplay writes a replay that the format holds (C2M 6.7).
func encodeReplay(r *world.Replay) []byte {
	data := []byte{0, encodeDirection(r.Setup.RandomForce), r.Setup.BlobModifier}
	frame, down := 0, byte(0)
	event := func(at int, input byte) {
		for ; at-frame > maxDelay; frame += maxDelay {
			data = append(data, maxDelay, down)
		}
		data = append(data, byte(at-frame), input)
		if frame = at; input&secondPerson == 0 {
			down = input
		}
	}
	if len(r.Inputs) == 0 || r.Inputs[0].Step > 0 {
		event(0, 0)
	}
	var second world.Controls
	for _, in := range r.Inputs {
		if in.Input.Kind != world.Press {
			continue
		}
		if first := encodeControls(in.Input.Controls); first != down || in.Input.Second == second {
			event(int(in.Step), first)
		}
		if in.Input.Second != second {
			second = in.Input.Second
			event(int(in.Step), secondPerson|encodeControls(second))
		}
	}
	if length := r.Steps - Grace; length > frame {
		event(length, down)
	}
	return append(data, endDelay, 0)
}

func encodeDirection(d world.Dir) byte { return byte(max(d, world.North) - world.North) }
