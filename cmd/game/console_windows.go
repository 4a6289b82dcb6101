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
	noOutput, noErrors := syscall.Stdout == 0, syscall.Stderr == 0
	if !noOutput && !noErrors {
		return
	}
	_, _, _ = syscall.NewLazyDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess) // if it fails, so does the opening
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	if noOutput {
		os.Stdout = console
	}
	if noErrors {
		os.Stderr = console
	}
}
