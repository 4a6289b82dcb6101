package format

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/loss"
	"marchingorder/internal/format/packdir"
)

// An Output is a pack, some replays or a picture in one format, not yet saved, so
// that its losses can be shown first.
type Output struct {
	// Path is the file or folder that it was made for.
	Path string
	// Files starts with the one that names the others. Their names count from
	// the folder that holds Path.
	Files []File
	// Losses says in plain words what the format cannot hold.
	Losses loss.List
}

// A File is a name, with slashes, and its contents.
type File = packdir.File

// FileOutput makes an Output of one file.
func FileOutput(path string, data []byte) Output {
	return Output{Path: path, Files: []File{{Name: filepath.Base(path), Data: data}}}
}

// OneFile gives the output as a download: its only file, or else a zip of them
// all, which opens as the same pack.
func (out Output) OneFile() (File, error) {
	if len(out.Files) == 1 {
		return out.Files[0], nil
	}
	data, err := packdir.Zip(out.Files, "")
	return File{Name: baseName(out.Path) + ".zip", Data: data}, err
}

// SaveOptions say what Save may write over. The zero value allows nothing.
type SaveOptions struct {
	Replace bool     // files that are already there may be replaced
	Inputs  []string // except these, from which the output was made
}

// The reasons why Save refuses to write.
var (
	ErrExists  = errors.New("it is already there")
	ErrIsInput = errors.New("it is also an input, which would be lost")
)

// Save is the one way in which a user's file is written. It writes every file
// aside and syncs it before it renames any, so a full disk changes nothing. A file
// that already holds the right bytes is not touched.
func Save(out Output, options SaveOptions) error {
	changes, err := out.changes(options)
	if err != nil {
		return err
	}
	defer func() {
		for _, c := range changes {
			_ = os.Remove(c.aside) // most have been renamed, and some never made
		}
	}()
	for _, c := range changes {
		if err := c.writeAside(); err != nil {
			return unsaved(c.path, err)
		}
	}
	// The file that names the others goes last, so that it never names one that is not there.
	for _, c := range slices.Backward(changes) {
		if err := os.Rename(c.aside, c.path); err != nil {
			return unsaved(c.path, err)
		}
	}
	return nil
}

// CheckSave gives the reason why Save would refuse, if it would. It writes nothing.
func CheckSave(out Output, options SaveOptions) error {
	_, err := out.changes(options)
	return err
}

func unsaved(path string, err error) error {
	return fault.In(path, fmt.Errorf("cannot be saved: %w", packdir.Unreadable(err)))
}

// A change is a file that Save has to write.
type change struct {
	path, aside string
	data        []byte
	old         fs.FileInfo // nil for a new file
}

// changes lists the files that differ from what is on the disk, if all may be written.
func (out Output) changes(options SaveOptions) ([]change, error) {
	var inputs []fs.FileInfo
	for _, name := range options.Inputs {
		if info, err := os.Stat(name); err == nil {
			inputs = append(inputs, info)
		}
	}
	var changes []change
	var inTheWay string
	for _, f := range out.Files {
		c := change{path: out.pathOf(f), data: f.Data}
		if old, err := os.Stat(c.path); err == nil {
			c.old, inTheWay = old, cmp.Or(inTheWay, c.path)
			switch {
			case !old.Mode().IsRegular():
				return nil, unsaved(c.path, errors.New("it is not an ordinary file"))
			case holds(c.path, f.Data):
				continue
			case slices.ContainsFunc(inputs, func(in fs.FileInfo) bool { return os.SameFile(in, old) }):
				return nil, fault.In(c.path, ErrIsInput)
			}
			if c.path, err = filepath.EvalSymlinks(c.path); err != nil {
				return nil, unsaved(out.pathOf(f), err)
			}
		}
		c.aside = filepath.Join(filepath.Dir(c.path), fmt.Sprintf(".%d-%d.part", os.Getpid(), len(changes)))
		changes = append(changes, c)
	}
	if holdsTextFiles(out.Path) {
		inTheWay = out.Path // a pack file would hide the levels that are there
	}
	if inTheWay != "" && !options.Replace {
		return nil, fault.In(inTheWay, ErrExists)
	}
	return changes, nil
}

func (out Output) pathOf(f File) string {
	return filepath.Join(filepath.Dir(filepath.Clean(out.Path)), filepath.FromSlash(f.Name))
}

func holds(path string, data []byte) bool {
	old, err := ReadFile(path)
	return err == nil && bytes.Equal(old, data)
}

func holdsTextFiles(folder string) bool {
	entries, _ := os.ReadDir(folder) // a file, or no folder, holds none
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		kind := KindByName(e.Name())
		return kind == TextLevel || kind == TextPack
	})
}

func (c change) writeAside() error {
	if err := os.MkdirAll(filepath.Dir(c.aside), 0o777); err != nil {
		return err
	}
	file, err := os.Create(c.aside)
	if err != nil {
		return err
	}
	if c.old != nil {
		_ = file.Chmod(c.old.Mode().Perm()) // some file systems keep no permissions
	}
	_, err = file.Write(c.data)
	return cmp.Or(err, file.Sync(), file.Close())
}
