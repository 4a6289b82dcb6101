package ui

import (
	"os"
	"sync"

	"marchingorder/internal/ui/kit/page"
	"marchingorder/internal/ui/kit/platform"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/link"
)

// A host is what the window sits in: here, a web page.
type host struct {
	page.Input
	busy    sync.Mutex // an update may wait for storage, and the page's events come meanwhile
	begun   bool
	bar     link.Bar
	history *page.History
}

func newHost() *host { return &host{history: page.NewHistory()} }

// update runs one update of the stack.
func (h *host) update(stack *screen.Stack, step func()) {
	h.busy.Lock()
	defer h.busy.Unlock()
	if !h.begun {
		h.begin(stack)
		defer page.Publish(stack.UI)
	}
	stack.GoBack(h.history.TakeBacks())
	step()
	if fragment, entered := h.history.TakeLink(); entered {
		h.bar.Follow(stack, fragment)
	} else {
		h.history.Show(len(stack.Screens())-1, h.bar.Fragment(stack))
	}
}

func (h *host) begin(stack *screen.Stack) {
	h.begun, stack.In.Device = true, page.FirstDevice()
	stack.Hosted = platform.HostedPacks()
	// This comes first, so that the save which leaving starts is no cause for a warning.
	page.WarnBeforeLeaving(stack.Store.Unsaved)
	h.Listen(stack.In.Binds, func() {
		h.busy.Lock()
		defer h.busy.Unlock()
		stack.Save()
	})
}

// doze does nothing: the browser paces the frames.
func (*host) doze() {}

// notifyOfEnd does nothing: a page has events, and no signals.
func (*host) notifyOfEnd(chan<- os.Signal) {}

// pixels gives the size of the page.
func (*host) pixels(_, _ float64) (w, h int, density float64) { return page.Fit() }
