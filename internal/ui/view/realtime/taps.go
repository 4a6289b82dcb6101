package realtime

import "marchingorder/internal/world"

// taps remembers presses that the engine has not used, so that one made in
// mid-move is played when the move ends. It never overrules a key that was
// already down, so held keys behave exactly as each rulebook says. It holds
// only two, since a longer queue walks on after the player has stopped.
type taps struct {
	queue  [2]tap
	count  int
	waited int // ticks for which the first has been first
}

type tap struct {
	control  world.Controls
	released bool
}

func (t *taps) add(control world.Controls) {
	if t.count < len(t.queue) {
		t.queue[t.count] = tap{control: control}
		t.count++
	}
}

func (t *taps) release(up world.Controls) {
	for i := range t.queue[:t.count] {
		t.queue[i].released = t.queue[i].released || t.queue[i].control&up != 0
	}
}

func (t *taps) remove(i int) {
	copy(t.queue[i:], t.queue[i+1:])
	t.count--
	if i == 0 {
		t.waited = 0
	}
}

// due gives the tap to play on this tick, or 0. One that has waited out a whole
// move is dropped: the player is sliding or trapped, and meant it for then.
func (t *taps) due(down world.Controls, patience int) world.Controls {
	if t.count > 0 && t.waited >= patience {
		t.remove(0)
	}
	if t.count == 0 {
		return 0
	}
	t.waited++
	for _, later := range t.queue[1:t.count] {
		down &^= later.control
	}
	if !t.queue[0].released || down != 0 {
		return 0
	}
	return t.queue[0].control
}

// spend forgets the presses that a move has used, or has passed over.
func (t *taps) spend(moved world.Controls) {
	if moved != 0 && t.count > 0 && t.queue[0].released && t.queue[0].control&moved == 0 {
		t.remove(0)
	}
	for i := 0; i < t.count; {
		if control := t.queue[i].control; control&moved != 0 {
			moved &^= control
			t.remove(i)
		} else {
			i++
		}
	}
}
