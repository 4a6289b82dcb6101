//go:build !linux

package cli

func addressRoom() (bytes int, capped bool) { return 0, false }
