// Command game plays Marching Order in a browser, where there are no subcommands.
package main

import (
	"log"

	"marchingorder/internal/ui"
)

func main() {
	if err := ui.Run(ui.Launch{}); err != nil {
		log.Fatal(err)
	}
}
