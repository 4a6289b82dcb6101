package platform

import (
	"os"
	"path/filepath"
)

// OnDisk gives the File at a path.
func OnDisk(path string) File {
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	return File{FS: os.DirFS(filepath.Dir(path)), Name: filepath.Base(path), Path: path}
}
