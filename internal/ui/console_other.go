//go:build !windows

package ui

// closeOwnConsole does nothing: only Windows opens a console for a program.
func closeOwnConsole() {}
