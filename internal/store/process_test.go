//go:build !js

package store_test

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// The tests start this program again, to be another copy of the game.
const childVariable = "MARCHING_ORDER_TEST_SAVER"

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) == "" {
		os.Exit(m.Run())
	}
	rounds, _ := strconv.Atoi(os.Args[3])
	s := store.Open(os.Args[1], time.Now)
	for round := range rounds {
		s.Finish(win(childLevel(os.Args[2], round), round, round, false), none)
		s.SetTileset(store.Upload{Data: bytes.Repeat([]byte{byte(round)}, bigFile)})
		if err := s.Flush(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		fmt.Println(round)
	}
}

// bigFile takes long enough to write that kills land in the middle of it.
const bigFile = 1 << 20

func childLevel(child string, round int) world.Digest {
	return world.Digest(fmt.Sprint(child, "level", round))
}

// startSaver starts a child that wins a level a round, and prints a line when each is saved.
func startSaver(t *testing.T, dir, name string, rounds int) (*exec.Cmd, *bufio.Scanner) {
	t.Helper()
	child := exec.CommandContext(t.Context(), os.Args[0], dir, name, strconv.Itoa(rounds))
	child.Env, child.Stderr = append(os.Environ(), childVariable+"=1"), os.Stderr
	out, err := child.StdoutPipe()
	if err == nil {
		err = child.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	return child, bufio.NewScanner(out)
}

func checkWhole(t *testing.T, dir string, saved []world.Digest) {
	t.Helper()
	s := store.Open(dir, time.Now)
	if _, err := s.Export(); err != nil { // which reads every file
		t.Fatal(err)
	}
	for _, level := range saved {
		if !s.Record(lynx, level, 1).Won() || len(s.Wins(lynx.Key(level))) != 1 {
			t.Errorf("the win of %s was saved, and is lost", level)
		}
	}
	if tileset, _ := s.Tileset(); len(tileset.Data) != bigFile || bytes.Count(tileset.Data, tileset.Data[:1]) != bigFile {
		t.Error("the tileset is not one whole save")
	}
	flush(t, s)
	if problems := s.Problems(); problems != nil {
		t.Fatal(problems)
	}
}

func TestKillingTheGameAsItSavesLeavesAWholeSave(t *testing.T) {
	dir := t.TempDir()
	var saved []world.Digest
	interrupted := 0
	for kill := range 40 {
		name := fmt.Sprint("child", kill)
		child, lines := startSaver(t, dir, name, 1<<30)
		if !lines.Scan() {
			t.Fatal("the child saved nothing")
		}
		saved = append(saved, childLevel(name, 0))
		time.Sleep(time.Duration(kill) * 200 * time.Microsecond)
		if err := child.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		for round := 1; lines.Scan(); round++ {
			saved = append(saved, childLevel(name, round))
		}
		_ = child.Wait() // it was killed
		if _, err := os.Stat(filepath.Join(dir, ".saving")); err == nil {
			interrupted++
		}
		checkWhole(t, dir, saved)
	}
	t.Logf("%d kills came in the middle of writing the big file", interrupted)
}

func TestTwoProcessesLoseNothing(t *testing.T) {
	const rounds = 30
	dir := t.TempDir()
	one, _ := startSaver(t, dir, "one", rounds)
	two, _ := startSaver(t, dir, "two", rounds)
	same(t, "errors", []error{nil, nil}, []error{one.Wait(), two.Wait()})
	var saved []world.Digest
	for round := range rounds {
		saved = append(saved, childLevel("one", round), childLevel("two", round))
	}
	checkWhole(t, dir, saved)
}

func TestAFolderThatCannotBeWrittenIsReported(t *testing.T) {
	// A file in the folder's way stops even the superuser, as permissions would not.
	dir := filepath.Join(t.TempDir(), "saves")
	if err := os.WriteFile(dir, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s := store.Open(dir, noon)
	fill(s)
	same(t, "failed", true, s.Flush() != nil)
	same(t, "in memory", filled(), contents(s))
	oneProblem(t, s, "Cannot save in "+dir)
}
