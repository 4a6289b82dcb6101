package ui

import (
	"os"
	"sync"
	"syscall/js"

	"marchingorder/internal/ui/kit/page"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/link"
)

// A host is what the window sits in: here, a web page.
type host struct {
	page.Input
	busy     sync.Mutex // an update may wait for storage, and the page's events come meanwhile
	begun    bool
	bar      link.Bar
	fragment string // as the address has it
	entered  bool   // the player has put it there, and it has yet to be followed
}

func newHost() *host {
	h := &host{}
	enter := func(js.Value) {
		_, h.fragment = page.Address()
		h.entered = true
	}
	enter(js.Undefined())
	page.On("hashchange", enter)
	return h
}

// update runs one update of the stack.
func (h *host) update(stack *screen.Stack, step func()) {
	h.busy.Lock()
	defer h.busy.Unlock()
	if !h.begun {
		h.begin(stack)
		defer page.Publish(stack.UI)
	}
	step()
	if h.entered {
		h.entered = false
		h.bar.Follow(stack, h.fragment)
	} else if fragment := h.bar.Fragment(stack); fragment != h.fragment {
		h.fragment = fragment
		page.SetFragment(fragment)
	}
}

func (h *host) begin(stack *screen.Stack) {
	h.begun, stack.In.Device = true, page.FirstDevice()
	h.Listen(stack.In.Binds, func() {
		h.busy.Lock()
		defer h.busy.Unlock()
		stack.Save()
	})
}

// pixels gives the size of the page.
func (*host) pixels(_, _ float64) (w, h int, density float64) { return page.Fit() }

// notifyOfEnd does nothing: a page has events, and no signals.
func (*host) notifyOfEnd(chan<- os.Signal) {}
