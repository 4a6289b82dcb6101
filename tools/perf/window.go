package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const screenWidth, screenHeight = 1280, 720

// window measures the real program on a display of its own, where drawing is done in software.
func (l *lab) window(ctx context.Context) error {
	game, err := l.build(ctx, "game")
	if err != nil {
		return err
	}
	launches := make([]float64, 5)
	for i := range launches {
		err := l.onDisplay(ctx, []string{game}, func(d *display) error {
			launches[i] = 1000 * d.launchTime.Seconds()
			return nil
		})
		if err != nil {
			return err
		}
	}
	l.table.add("From launch to the title", "%.0f ms", median(launches))

	return nil
}

// A display is an X server, and the game if it is on it.
type display struct {
	server     *exec.Cmd
	dir        string
	env        []string
	game       *exec.Cmd
	launchTime time.Duration // until the first picture
}

// openDisplay starts a server, which the caller must end.
func (l *lab) openDisplay(ctx context.Context) (*display, error) {
	dir, err := os.MkdirTemp(l.scratch, "")
	if err != nil {
		return nil, err
	}
	server := exec.CommandContext(ctx, "Xvfb", "-displayfd", "1", "-fbdir", dir, "-nolisten", "tcp", "-noreset",
		"-screen", "0", fmt.Sprintf("%dx%dx24", screenWidth, screenHeight))
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return nil, err
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		end(server)
		return nil, fmt.Errorf("there is no display from Xvfb: %w", err)
	}
	return &display{server: server, dir: dir, env: append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "WAYLAND_DISPLAY=")}, nil
}

// onDisplay runs a command for the game, with no saves unless it names some, and calls use once it has drawn something.
func (l *lab) onDisplay(ctx context.Context, command []string, use func(*display) error) error {
	d, err := l.openDisplay(ctx)
	if err != nil {
		return err
	}
	defer end(d.server)
	d.game = exec.CommandContext(ctx, command[0], append([]string{"--data-dir", filepath.Join(d.dir, "saves")}, command[1:]...)...)
	d.game.Env = d.env
	launched := time.Now()
	if err := d.game.Start(); err != nil {
		return err
	}
	defer end(d.game)
	if err := awaitPicture(filepath.Join(d.dir, "Xvfb_screen0")); err != nil {
		return err
	}
	d.launchTime = time.Since(launched)
	return use(d)
}

// end stops a program, which may have stopped already.
func end(cmd *exec.Cmd) {
	_ = cmd.Process.Signal(os.Interrupt)
	_ = cmd.Wait()
}

// awaitPicture watches the file that Xvfb keeps its screen in, until some of its
// rows have more colours than a blank window has.
func awaitPicture(screen string) error {
	const row, colours = 4 * screenWidth, 16
	file, err := os.Open(screen)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	pixels := make([]byte, row)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		seen := map[[4]byte]bool{}
		for y := int64(screenHeight / 8); y < screenHeight; y += screenHeight / 8 {
			if _, err := file.ReadAt(pixels, y*row); err != nil {
				return err
			}
			for x := 0; x < row; x += 16 {
				seen[[4]byte(pixels[x:])] = true
			}
		}
		if len(seen) > colours {
			return nil
		}
	}
	return errors.New("the game drew nothing in a minute")
}

// press types keys at the game, with a pause after each.
func (d *display) press(ctx context.Context, pause time.Duration, keys ...string) error {
	script := []string{"search", "--onlyvisible", "--name", "Marching Order", "windowfocus", "sleep", "1"}
	for _, key := range keys {
		script = append(script, "key", "--window", "0", key, "sleep", fmt.Sprint(pause.Seconds()))
	}
	xdotool := exec.CommandContext(ctx, "xdotool", script...)
	xdotool.Env = d.env
	if err := xdotool.Run(); err != nil {
		return fmt.Errorf("xdotool: %w", err)
	}
	return nil
}
