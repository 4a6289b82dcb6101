package ui

import (
	"fmt"
	"runtime/debug"

	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/screens/menus"
)

// A guard turns a panic in a screen into saved work, a report, and a return to the title.
type guard struct {
	version string
	crashed int // the update of the last panic, or 0
}

// run gives an error only if panics follow each other so closely that the title itself must be at fault.
func (g *guard) run(stack *screen.Stack, update func()) (err error) {
	const calm = 30 // updates
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		account := g.report(stack, cause)
		if g.crashed != 0 && stack.Ticks-g.crashed < calm {
			err = fmt.Errorf("the game has failed: %v. %s", cause, account)
		}
		g.crashed = stack.Ticks
		stack.Restart(&menus.Title{})
		stack.Push(&screen.Message{Title: "Something went wrong", Text: fmt.Sprintf("The game met a fault of its own: %v.\n\n%s", cause, account)})
	}()
	update()
	return nil
}

// report saves all that it can, and says where.
func (g *guard) report(stack *screen.Stack, cause any) string {
	crash := store.Crash{Report: fmt.Sprintf("Marching Order %s\npanic: %v\n\n%s", g.version, cause, debug.Stack())}
	for _, s := range stack.Screens() {
		if saver, ok := s.(screen.Saver); ok {
			regardless(func() { saver.Save(&stack.Context) })
		}
		if play, ok := s.(*gameplay.Screen); ok {
			regardless(func() { crash.Attempt = play.Attempt() })
		}
	}
	where, err := stack.Store.SaveCrash(crash)
	if err != nil {
		return fmt.Sprintf("No report could be written: %v.", err)
	}
	return fmt.Sprintf("Your play is saved, and a report with its replay is in %s.", where)
}

// regardless runs f on state that may be broken. A second panic loses only what f would have saved.
func regardless(f func()) {
	defer func() { _ = recover() }()
	f()
}
