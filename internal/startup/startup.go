// Package startup is what the program does on Linux before Ebitengine's packages
// are initialised, which is before main.
//
// Go initialises packages in the order of their paths, each as soon as its imports
// are ready. Ebitengine's wait for os, and this one's path sorts ahead of that, so
// it goes first for as long as it imports nothing that os does not.
package startup

var padMappings []byte

// PadMappings gives the list of known gamepads that Ebitengine has been kept from
// reading, for whoever opens a window to hand back. Reading it takes longer than
// the rest of start-up together, and subcommands have no use for it. It is empty
// where nothing was held back.
func PadMappings() string { return string(padMappings) }
