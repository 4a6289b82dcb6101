package format

import (
	"io/fs"
	"os"
	"path/filepath"
)

// An Input is a file or folder that the user has handed over.
type Input struct {
	// FS is the folder around it, so that a pack's other files can be found.
	FS   fs.FS
	Name string // within FS
	Path string // on the disk, or "" in the browser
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
