// Command headless has the game's subcommands and no window. It links no
// graphics or sound, so it starts at once: it is for scripts and servers.
package main

import (
	"errors"
	"os"

	"marchingorder/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, func(cli.Launch) error {
		return errors.New("this program has no window, so name a subcommand (see --help)")
	}))
}
