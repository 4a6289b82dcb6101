//go:build !js

// Command game plays Marching Order, or runs one of its subcommands.
package main

import (
	"os"

	"marchingorder/internal/cli"
	"marchingorder/internal/ui"
)

func main() {
	joinConsole()
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, func(l cli.Launch) error {
		return ui.Run(ui.Launch{Path: l.Path, Replays: l.Replays, Rules: l.Rules, Level: l.Level, DataDir: l.DataDir, Version: cli.Version})
	}))
}
