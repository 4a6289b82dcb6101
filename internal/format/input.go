package format

import (
	"io/fs"
	"os"
	"path/filepath"

	"marchingorder/internal/format/packdir"
	"marchingorder/internal/world"
)

// An Input is a file or folder that the user has handed over.
type Input struct {
	// FS is the folder around it, so that a pack's other files can be found.
	FS   fs.FS
	Name string // within FS
	Path string // on the disk, or "" in the browser
	// Choice names the pack to open, where a SeveralPacksError has listed them.
	Choice string
}

// OnDisk gives the Input at a path.
func OnDisk(path string) Input {
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	return Input{FS: os.DirFS(filepath.Dir(path)), Name: filepath.Base(path), Path: path}
}

// Read gives the file's contents, if they are within the limit on size.
func (in Input) Read() ([]byte, error) { return ReadFS(in.FS, in.Name) }

// Open opens it as a pack.
func (in Input) Open() (*world.Pack, error) {
	s, err := in.source()
	if err != nil {
		return nil, err
	}
	return s.open()
}

// Bundle is Open, and also gives the pack, with all the files that go with it, as
// bytes that ReadPack opens as the same pack under any name.
func (in Input) Bundle() (*world.Pack, []byte, error) {
	s, err := in.source()
	if err != nil {
		return nil, nil, err
	}
	return s.bundle()
}

// source goes by the path if there is one, since a pack's other files may be in a folder beside its own.
func (in Input) source() (*source, error) {
	if in.Path == "" {
		return &source{dir: packdir.New(in.FS), entry: in.Name, choice: in.Choice}, nil
	}
	s, err := osSource(in.Path)
	if err == nil && in.Choice != "" {
		s.choice = in.Choice
	}
	return s, err
}
