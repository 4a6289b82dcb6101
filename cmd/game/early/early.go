//go:build !js

// Package early runs a subcommand while the program is still being initialised,
// and exits. Ebitengine compiles shaders before main, which is a third of the
// time that it takes to start, and a subcommand has no use for them.
//
// Go initialises packages in the order of their paths, each as soon as its imports
// are ready, and the shaders wait for text/template. Should they ever come first,
// a subcommand is only slower; a test of cmd/game would tell.
package early

import (
	"os"

	"marchingorder/internal/cli"
)

func init() {
	if !cli.NamesSubcommand(os.Args[1:]) {
		return
	}
	// This goroutine is tied to its thread, which makes every switch from it slow.
	status := make(chan int)
	go func() { status <- cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, nil) }()
	os.Exit(<-status)
}
