//go:build linux

package main

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"marchingorder/internal/corpus"
	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// With this set, the test program is the game itself.
const asGame = "MARCHING_ORDER_TEST_AS_GAME"

func TestMain(m *testing.M) {
	if os.Getenv(asGame) != "" {
		main()
	}
	os.Exit(m.Run())
}

func game(t *testing.T, display string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Env = append(os.Environ(), asGame+"=1", "DISPLAY="+display, "WAYLAND_DISPLAY=")
	return cmd
}

func TestWithNoDisplayItSaysSoInOneLine(t *testing.T) {
	cmd := game(t, "", "--data-dir", t.TempDir())
	out, _ := cmd.CombinedOutput() // it must fail
	if cmd.ProcessState.ExitCode() != 2 || bytes.Count(out, []byte("\n")) != 1 || !bytes.Contains(out, []byte("cannot open a window")) {
		t.Errorf("exit status %d, and output:\n%s", cmd.ProcessState.ExitCode(), out)
	}
}

// A desk is the game in a real window, on a display of its own.
type desk struct {
	t       *testing.T
	display string
	dataDir string
	game    *exec.Cmd
}

func openDesk(t *testing.T, args ...string) *desk {
	t.Helper()
	for _, program := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("MARCHING_ORDER_CORPUS") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skipf("install %s to run this test", program)
		}
	}
	// Without -noreset, the server restarts whenever an xdotool leaves, and may turn the game away.
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-noreset")
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) } // so that it removes its socket
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	launch(t, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb gave no display: %v", err)
	}
	d := &desk{t: t, display: ":" + strings.TrimSpace(number), dataDir: t.TempDir()}
	d.game = game(t, d.display, append(args, "--data-dir", d.dataDir)...)
	d.game.Stderr = os.Stderr
	launch(t, d.game)
	d.await("the window", func() bool {
		return d.xdotool("search", "--onlyvisible", "--name", "Marching Order", "windowmove", "0", "0", "windowsize", "640", "400", "windowfocus") == nil
	})
	return d
}

func launch(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has ended it
}

func (d *desk) xdotool(args ...string) error {
	cmd := exec.CommandContext(d.t.Context(), "xdotool", args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.display)
	return cmd.Run()
}

// tap leaves time between keys for a frame in software, on a busy machine.
func (d *desk) tap(keys ...string) {
	d.t.Helper()
	for _, key := range keys {
		if err := d.xdotool("key", key, "sleep", "0.7"); err != nil {
			d.t.Fatal(err)
		}
	}
}

func (d *desk) await(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// saves reads what the game has written so far.
func (d *desk) saves() *store.Store { return store.Open(d.dataDir, time.Now) }

// holdUntil holds a key down until what is saved shows that it has done its work.
func (d *desk) holdUntil(key, what string, done func() bool) {
	d.t.Helper()
	if err := d.xdotool("keydown", key); err != nil {
		d.t.Fatal(err)
	}
	d.await(what, done)
	if err := d.xdotool("keyup", key); err != nil {
		d.t.Fatal(err)
	}
}

func TestWinSwitchRulesAndWinAgainInARealWindow(t *testing.T) {
	path := filepath.Join(corpus.Root(t), "cmd", "game", "testdata", "corridor.toml")
	pack, err := format.OpenPackFile(path)
	if err != nil {
		t.Fatal(err)
	}
	level := pack.Levels[0]
	slot := func(rules world.Ruleset) store.Slot { return store.Slot{Pack: pack.Digest(), Rules: rules} }

	d := openDesk(t, "--rules", "ms", "--level", "1", path)
	for _, rules := range []world.Ruleset{world.MS, world.Lynx} {
		record := func() store.Record { return d.saves().Progress(slot(rules)).Levels[level.Digest()] }
		d.await("the level under "+rules.Title(), func() bool { return record().Reached })
		d.tap("Down")
		d.holdUntil("Right", "a win under "+rules.Title(), func() bool { return record().Unaided.Won })
		d.tap("m", "Down", "Return") // the next ruleset in the menu
	}
	d.await("Original Lynx", func() bool { return d.saves().Settings().Rules == world.LynxOriginal })
	d.tap("Down")
	if err := d.game.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := d.game.Wait(); err != nil {
		t.Errorf("the game did not close cleanly: %v", err)
	}

	saves := d.saves()
	for _, rules := range []world.Ruleset{world.MS, world.Lynx} {
		win := saves.Wins(slot(rules), level.Digest())[0]
		result, err := play.Verify(level, &win.Replay.Replay)
		if err != nil || result.Outcome != world.Won || result.Score(1) != win.Score || win.Replay.Rules != rules {
			t.Errorf("%v: the saved win scores %d, and replays as %+v, %v", rules, win.Score, result, err)
		}
	}
	left, _ := saves.Unfinished(slot(world.LynxOriginal), level.Digest())
	if result, err := play.Verify(level, &left.Replay.Replay); err != nil || result.Player != (world.Pos{X: 1, Y: 2}) {
		t.Errorf("the attempt left on closing ends at %v (%v), want one step south of the start", result.Player, err)
	}
}
