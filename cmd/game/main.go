// Command game plays Marching Order, or runs one of its subcommands.
package main

import (
	"errors"
	"os"

	"marchingorder/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, func(cli.Launch) error {
		return errors.New("this build has no window")
	}))
}
