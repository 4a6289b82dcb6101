package format

import (
	"os"
	"path"
	"path/filepath"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/world"
)

// OpenPackFile is OpenPack for a path of the operating system.
func OpenPackFile(name string) (*world.Pack, error) {
	s, err := osSource(name)
	if err != nil {
		return nil, err
	}
	return s.open()
}

// ReadFile reads a file of the operating system, if it is within the limit on size.
func ReadFile(name string) ([]byte, error) {
	file, err := os.Open(name)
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
