//go:build !windows && !js

package main

// joinConsole does nothing: only Windows keeps a window's program from its terminal.
func joinConsole() {}
