// Package levels holds the game's own packs, one to a folder.
package levels

import "embed"

// Files holds the folders that Folders and FirstEdition name.
//
//go:embed */*.toml edition1/*/*.toml
var Files embed.FS

// Folders lists the built-in packs, in the order that the game offers them.
func Folders() []string { return []string{"campaign", "encore"} }

// FirstEdition gives the folder that keeps a built-in pack as it was first
// released, so that wins of levels rebuilt since can still be watched. It never changes.
func FirstEdition(folder string) string { return "edition1/" + folder }
