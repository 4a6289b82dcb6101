package packdir

import (
	"io/fs"
	"path"
)

// Sub gives the files under a folder, which need not be there.
func (d *Dir) Sub(folder string) fs.FS { return sub{d, folder} }

// sub is what fs.Sub makes, but passes on every way of asking that a Dir has.
type sub struct {
	dir    *Dir
	folder string
}

func (s sub) Open(name string) (fs.File, error)     { return s.dir.Open(path.Join(s.folder, name)) }
func (s sub) Stat(name string) (fs.FileInfo, error) { return s.dir.Stat(path.Join(s.folder, name)) }
func (s sub) ReadFile(name string) ([]byte, error)  { return s.dir.ReadFile(path.Join(s.folder, name)) }
func (s sub) ReadDir(name string) ([]fs.DirEntry, error) {
	return s.dir.ReadDir(path.Join(s.folder, name))
}
