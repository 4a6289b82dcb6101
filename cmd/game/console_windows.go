package main

import (
	"os"
	"syscall"
)

// joinConsole lets the program print in the console that it was started from. A release is
// linked as a window's program, so that a double click opens none, and Windows then
// gives it no output but what is redirected.
func joinConsole() {
	const parentProcess = uintptr(^uint32(0))
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if _, err := (*stream).Stat(); err == nil {
			continue
		}
		_, _, _ = syscall.NewLazyDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess) // with no console, the opening fails too
		if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}
