package platform

import "marchingorder/internal/world"

// A HostedPack is one that the site's host offers beside the game.
type HostedPack struct {
	Name   string // in links
	File   string // the name that it had in the host's folder
	Title  string
	Levels int
	Digest world.Digest
	// Fetch downloads the pack, and waits for it.
	Fetch func() ([]byte, error)
}
