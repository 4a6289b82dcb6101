//go:build !js

package platform

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/atotto/clipboard"

	"marchingorder/internal/format"
)

// New gives the desktop.
func New() Platform { return &desktop{done: make(chan func(), 16)} }

type desktop struct {
	window
	done   chan func()
	copied string // serves where the system has no clipboard program
}

func (d *desktop) Poll() []format.Input {
	for len(d.done) > 0 {
		(<-d.done)()
	}
	return d.dropped()
}

func (*desktop) Desktop() bool { return true }

func (*desktop) PickFile(func(format.Input)) bool { return false }

func (*desktop) Site() string { return "" }

// SaveFile writes to the player's downloads, as a browser would.
func (*desktop) SaveFile(name string, data []byte) (string, error) {
	dir, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(filepath.Join(dir, "Downloads")); err == nil && info.IsDir() {
		dir = filepath.Join(dir, "Downloads")
	}
	return writeNew(dir, name, data)
}

// writeNew never replaces a file: it numbers the name until one is free.
func writeNew(dir, name string, data []byte) (string, error) {
	name = SafeName(name)
	ext := filepath.Ext(name)
	path := filepath.Join(dir, name)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil { // Save tells why, if it is not that there is none
			return path, format.Save(format.FileOutput(path, data), format.SaveOptions{})
		}
		path = filepath.Join(dir, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ext), n, ext))
	}
}

// Copy and Paste leave the game running, since on Linux they wait for another program.
func (d *desktop) Copy(text string) {
	d.copied = text
	go func() { _ = clipboard.WriteAll(text) }() // the game can still paste it
}

func (d *desktop) Paste(receive func(string)) {
	copied := d.copied
	go func() {
		text, err := clipboard.ReadAll()
		if err != nil {
			text = copied
		}
		d.done <- func() { receive(text) }
	}()
}
