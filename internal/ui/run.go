package ui

import (
	"marchingorder/internal/store"
	"marchingorder/internal/ui/input"
	"marchingorder/internal/ui/platform"
	"marchingorder/internal/ui/screen"
)

// Run opens the window on a screen, and returns when it closes.
func Run(first screen.Screen) error {
	stack := screen.NewStack(&input.Window{}, platform.New(), store.InMemory())
	stack.Push(first)
	return (&window{stack: stack}).open()
}
