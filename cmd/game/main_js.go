// Command game plays Marching Order in a browser, where there are no subcommands.
package main

import (
	"log"

	"marchingorder/internal/ui"
)

// version is the release's name. Packaging sets it through the linker.
var version = "development"

func main() {
	if err := ui.Run(ui.Launch{Version: version}); err != nil {
		log.Fatal(err)
	}
}
