//go:build !js

package platform

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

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
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			_, err = file.Write(data)
			return path, errors.Join(err, file.Close())
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		path = filepath.Join(dir, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ext), n, ext))
	}
}

// clipboardPrograms gives the commands that copy and paste, best first.
// Ebitengine has no clipboard, and the libraries that do need a C compiler.
func clipboardPrograms() [][2]string {
	switch runtime.GOOS {
	case "darwin":
		return [][2]string{{"pbcopy", "pbpaste"}}
	case "windows":
		return [][2]string{{"clip", "powershell -NoProfile -Command Get-Clipboard"}}
	}
	return [][2]string{{"wl-copy", "wl-paste -n"}, {"xclip -selection clipboard", "xclip -selection clipboard -o"}, {"xsel -ib", "xsel -ob"}}
}

func command(ctx context.Context, line string) *exec.Cmd {
	words := strings.Fields(line)
	return exec.CommandContext(ctx, words[0], words[1:]...)
}

const clipboardPatience = 3 * time.Second

func (d *desktop) Copy(text string) {
	d.copied = text
	go func() {
		ctx, cancel := context.WithTimeout(context.Background(), clipboardPatience)
		defer cancel()
		for _, program := range clipboardPrograms() {
			cmd := command(ctx, program[0])
			cmd.Stdin = strings.NewReader(text)
			if cmd.Run() == nil {
				return
			}
		}
	}()
}

func (d *desktop) Paste(receive func(string)) {
	text := d.copied
	go func() {
		ctx, cancel := context.WithTimeout(context.Background(), clipboardPatience)
		defer cancel()
		for _, program := range clipboardPrograms() {
			if out, err := command(ctx, program[1]).Output(); err == nil {
				text = string(out)
				break
			}
		}
		d.done <- func() { receive(text) }
	}()
}
