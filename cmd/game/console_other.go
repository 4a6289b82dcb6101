//go:build !windows && !js

package main

// closeOwnConsole does nothing: only Windows opens a console for a program.
func closeOwnConsole() {}
