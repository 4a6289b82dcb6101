package page

import (
	"strings"
	"syscall/js"
)

// A History keeps one entry of the browser's history for each open screen, so
// that Back closes a screen, and leaves the page only from the first. An entry's
// state is the number of the game's entries before it.
type History struct {
	depth    int    // of the current entry
	fragment string // as the address has it
	entered  bool   // the player has put it there, and it has yet to be followed
	backs    int    // steps back that the player has taken, and the game has not
	moving   bool   // the game has asked to go back, and the browser has yet to
}

// NewHistory starts at the current entry, whose link counts as entered.
func NewHistory() *History {
	h := &History{entered: true}
	h.depth, _ = entryDepth() // a reload keeps it
	_, h.fragment = Address()
	On("popstate", func(js.Value) { h.arrive() })
	h.write("replaceState", h.depth, h.fragment)
	return h
}

func entryDepth() (depth int, ours bool) {
	if state := window.Get("history").Get("state"); state.Type() == js.TypeNumber {
		return state.Int(), true
	}
	return 0, false
}

func (h *History) arrive() {
	_, fragment := Address()
	depth, ours := entryDepth()
	switch {
	case !ours: // a link, which makes a new entry unless the address was the same
		if depth = h.depth; fragment != h.fragment {
			depth++
		}
		h.entered = true
		h.write("replaceState", depth, fragment)
	case !h.moving:
		h.backs += max(h.depth-depth, 0)
	}
	h.depth, h.fragment, h.moving = depth, fragment, false
}

// TakeBacks gives the number of steps that the player has gone back since it was last called.
func (h *History) TakeBacks() (steps int) {
	steps, h.backs = h.backs, 0
	return steps
}

// TakeLink gives what follows the "#" of an address that the player has entered, once.
func (h *History) TakeLink() (fragment string, entered bool) {
	entered, h.entered = h.entered, false
	return h.fragment, entered
}

// Show brings the history a step nearer to having so many screens above the
// first, and the fragment in its address. Call it in every update.
func (h *History) Show(depth int, fragment string) {
	switch {
	case h.moving || h.entered || h.backs > 0:
	case depth < h.depth:
		h.moving = true
		window.Get("history").Call("go", depth-h.depth)
	case depth > h.depth:
		h.write("pushState", h.depth+1, fragment)
	case fragment != h.fragment:
		h.write("replaceState", depth, fragment)
	}
}

func (h *History) write(method string, depth int, fragment string) {
	// Safari throws if this is asked too often, and the address is not worth a crash.
	defer func() { _ = recover() }()
	site, _ := Address()
	window.Get("history").Call(method, depth, "", strings.TrimSuffix(site+"#"+fragment, "#"))
	h.depth, _ = entryDepth()
	h.fragment = fragment
}
