// Package levels holds the game's own packs, one to a folder.
package levels

import "embed"

// Files holds the folders that Folders names.
//
//go:embed */*.toml
var Files embed.FS

// Folders lists the built-in packs, in the order that the game offers them.
func Folders() []string { return []string{"campaign", "encore"} }
