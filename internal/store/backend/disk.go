//go:build !js

package backend

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockName = ".lock"
	// Only the holder of the lock writes, so one name serves, and what a crash
	// leaves behind is used up by the next save.
	temporaryName = ".saving"

	lockPatience = 5 * time.Second
	retryDelay   = 5 * time.Millisecond
	maxFileBytes = 256 << 20
)

// Platform gives the folder dir, or for "" the platform's usual one.
func Platform(dir string) Backend {
	if dir != "" {
		return Disk(dir)
	}
	dir, err := usualFolder()
	if err != nil {
		return Refused{fmt.Errorf("there is no folder for saves (%w): name one with --data-dir", err)}
	}
	return Disk(dir)
}

func usualFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		dir, err := os.UserConfigDir()
		return filepath.Join(dir, "Marching Order"), err
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, "marching-order"), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "marching-order"), err
}

// Disk is a Backend in a folder, which is made when it is first written to.
type Disk string

// Where implements Backend.
func (d Disk) Where(key string) string { return filepath.Join(string(d), filepath.FromSlash(key)) }

func absent(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) }

// Read implements Backend. It needs no lock, since a file is only ever replaced whole.
func (d Disk) Read(key string) ([]byte, error) {
	info, err := os.Stat(d.Where(key))
	if err == nil && (!info.Mode().IsRegular() || info.Size() > maxFileBytes) {
		return nil, errors.New("it is too big, or not an ordinary file")
	}
	data, err := os.ReadFile(d.Where(key))
	if absent(err) {
		return nil, nil
	}
	return data, cause(err)
}

// List implements Backend.
func (d Disk) List(folder string) ([]string, error) {
	entries, err := os.ReadDir(d.Where(folder))
	if absent(err) {
		return nil, nil
	}
	var keys []string
	for _, entry := range entries {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			keys = append(keys, path.Join(folder, entry.Name()))
		}
	}
	return keys, cause(err)
}

// Update implements Backend.
func (d Disk) Update(key string, edit Edit) error {
	if err := os.MkdirAll(filepath.Dir(d.Where(key)), 0o700); err != nil {
		return cause(err)
	}
	lock, err := d.lock()
	if err != nil {
		return err
	}
	defer lock.Close() //nolint:errcheck // The system drops the lock with the file, whatever Close says.
	old, err := d.Read(key)
	if err != nil {
		return err
	}
	data, err := edit(old)
	switch {
	case err != nil, (data == nil) == (old == nil) && bytes.Equal(data, old):
		return err
	case data == nil:
		return cause(os.Remove(d.Where(key)))
	}
	return cause(replace(d.Where(key), data))
}

func (d Disk) lock() (*flock.Flock, error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(d.Where(lockName))
	switch _, err := lock.TryLockContext(ctx, retryDelay); {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, errors.New("another copy of the game has stopped in the middle of saving")
	case errors.Is(err, errors.ErrUnsupported), errors.Is(err, syscall.ENOLCK):
		return lock, nil // some network drives have no locks, and saving without beats not saving
	default:
		return lock, cause(err)
	}
}

// replace leaves either the old file or the new, whenever the power fails.
func replace(name string, data []byte) error {
	folder := filepath.Dir(name)
	temporary := filepath.Join(folder, temporaryName)
	err := writeAndSync(temporary, data)
	if err == nil {
		err = rename(temporary, name)
	}
	if err != nil {
		_ = os.Remove(temporary) // gives a full disk its room back
		return err
	}
	// Not every system can sync a folder, and the file is in place either way.
	if dir, err := os.Open(folder); err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
	return nil
}

func writeAndSync(name string, data []byte) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

// rename tries again on Windows, which will not replace a file while a virus
// scanner or another copy of the game is reading it.
func rename(from, to string) error {
	err := os.Rename(from, to)
	for tries := 100; err != nil && runtime.GOOS == "windows" && tries > 0; tries-- {
		time.Sleep(retryDelay)
		err = os.Rename(from, to)
	}
	return err
}

// cause drops the system call and the path, which mean nothing to a player.
func cause(err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno
	}
	return err
}
