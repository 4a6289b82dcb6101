package format

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/world"
)

// An Option changes how a pack is opened.
type Option uint8

const (
	// SkipCCX leaves a DAT pack's CCX file unread. It never affects play, and takes
	// longer to read than the pack does.
	SkipCCX Option = iota
	// SkipCells leaves a DAT pack's maps as codes, which take a sixth of the memory.
	// Its levels are then good only for playing a TWS file's replays.
	SkipCells
)

// OpenPackFile is OpenPack for a path of the operating system.
func OpenPackFile(name string, options ...Option) (*world.Pack, error) {
	s, err := osSource(name)
	if err != nil {
		return nil, err
	}
	s.skipCCX, s.skipCells = slices.Contains(options, SkipCCX), slices.Contains(options, SkipCells)
	return s.open()
}

// ReadFile reads a file of the operating system, if it is within the limit on size.
func ReadFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	return readOpened(name, file, err)
}

// ReadFS is ReadFile for a file of fsys.
func ReadFS(fsys fs.FS, name string) ([]byte, error) {
	file, err := fsys.Open(name)
	return readOpened(name, file, err)
}

func readOpened(name string, file fs.File, err error) ([]byte, error) {
	if err != nil {
		return nil, fault.In(name, packdir.Unreadable(err))
	}
	data, err := packdir.ReadAndClose(file)
	return data, fault.In(name, err)
}

func osSource(name string) (*source, error) {
	full, err := filepath.Abs(name)
	if err != nil {
		return nil, fault.In(name, err)
	}
	root, entry := filepath.Dir(full), filepath.Base(full)
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return &source{dir: packdir.New(os.DirFS(root)), entry: entry}, nil
	}
	data, err := ReadFile(name)
	if err != nil {
		return nil, err
	}
	if above := filepath.Dir(root); above != root && kindOf(entry, data) == DAC {
		root, entry = above, path.Join(filepath.Base(root), entry) // so that ../data is in reach
	}
	return &source{dir: packdir.New(os.DirFS(root), packdir.File{Name: entry, Data: data}), entry: entry}, nil
}

// Save writes the files beside name, the path that the output was made for. Each
// replaces any older one only once it is whole.
func (out Output) Save(name string) error {
	folder := filepath.Dir(filepath.Clean(name))
	// The file that names the others goes last, so that it never names one that is not there.
	for _, f := range slices.Backward(out.Files) {
		file := filepath.Join(folder, filepath.FromSlash(f.Name))
		if err := replaceFile(file, f.Data); err != nil {
			return fault.In(file, fmt.Errorf("cannot be saved: %w", cmp.Or(errors.Unwrap(err), err)))
		}
	}
	return nil
}

func replaceFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	draft := fmt.Sprintf("%s.%d.part", name, os.Getpid())
	err := os.WriteFile(draft, data, 0o666)
	if err == nil {
		err = os.Rename(draft, name)
	}
	if err != nil {
		_ = os.Remove(draft) // it may never have been made
	}
	return err
}
