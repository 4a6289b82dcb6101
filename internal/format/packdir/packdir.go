// Package packdir reads the files of a pack, from a folder or a zip, as Windows
// would find them, and within the limits on their number and size (C2G 12).
package packdir

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
)

// A Dir is a file system that ignores capitals, opens only ordinary files, and
// remembers those that it has read. It is not safe for concurrent use.
type Dir struct {
	fsys      fs.FS
	listings  map[string]map[string]string // for each folder, its true names by their folded ones
	read      map[string][]byte
	failed    []string // files that are there, but could not be read
	spent     int
	most      int // bytes that may be read
	unzipped  bool
	translate func(name string, data []byte) []byte // or nil
}

// A File is a name, with slashes, and its contents.
type File struct {
	Name string
	Data []byte
}

// New gives a view of fsys, with any files that were read already laid over
// it. If fsys is nil they are all there is.
func New(fsys fs.FS, files ...File) *Dir {
	if fsys == nil {
		fsys = nothing{}
	}
	d := &Dir{fsys: fsys, listings: map[string]map[string]string{}, read: map[string][]byte{}, most: limit.PackBytes}
	for _, f := range files {
		d.read[f.Name], d.spent = f.Data, d.spent+len(f.Data)
	}
	return d
}

// Fork gives a view of the same files that has read none but those that d has.
func (d *Dir) Fork() *Dir {
	fork := *d
	fork.read, fork.failed = maps.Clone(d.read), nil
	return &fork
}

// Head gives enough of a file to tell its kind by, or nothing if it cannot be read.
// It does not count as reading it.
func (d *Dir) Head(name string) []byte {
	const enough = 64 << 10
	if _, ok := d.read[name]; ok || d.translate != nil {
		data, _ := d.ReadFile(name) // one that cannot be read gives nothing
		return data
	}
	if info, err := d.Stat(name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := d.fsys.Open(name)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()                 // it was only read
	data, _ := io.ReadAll(io.LimitReader(file, enough)) // what could be read will do
	return data
}

type nothing struct{}

func (nothing) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

// Find gives the true name of a file or folder: name itself if that exists, and
// otherwise one that differs only in capitals or in Unicode form.
func (d *Dir) Find(name string) (string, bool) {
	if _, ok := d.read[name]; ok || name == "." {
		return name, true
	}
	if !fs.ValidPath(name) || strings.Count(name, "/") > 2*limit.FolderDepth {
		return "", false
	}
	if _, err := fs.Stat(d.fsys, name); err == nil {
		return name, true
	}
	folder, ok := d.Find(path.Dir(name))
	if !ok {
		return "", false
	}
	base, ok := d.listing(folder)[fold(path.Base(name))]
	return path.Join(folder, base), ok
}

func (d *Dir) listing(folder string) map[string]string {
	names, ok := d.listings[folder]
	if !ok {
		names = map[string]string{}
		entries, _ := d.ReadDir(folder) // a folder that cannot be listed holds nothing to find
		for _, entry := range slices.Backward(entries) {
			names[fold(entry.Name())] = entry.Name()
		}
		d.listings[folder] = names
	}
	return names
}

// Stat describes a file or folder.
func (d *Dir) Stat(name string) (fs.FileInfo, error) {
	_, info, err := d.stat(name)
	return info, err
}

func (d *Dir) stat(name string) (found string, info fs.FileInfo, err error) {
	found, ok := d.Find(name)
	if !ok {
		return "", nil, Unreadable(fs.ErrNotExist)
	}
	info, err = fs.Stat(d.fsys, found)
	return found, info, Unreadable(err)
}

// IsFolder reports whether name is a folder.
func (d *Dir) IsFolder(name string) bool {
	info, err := d.Stat(name)
	return err == nil && info.IsDir()
}

// ReadDir lists a folder.
func (d *Dir) ReadDir(name string) ([]fs.DirEntry, error) {
	found, info, err := d.stat(name)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return nil, fault.Errorf(fault.Missing, "not a folder")
	}
	entries, err := fs.ReadDir(d.fsys, found)
	return entries, Unreadable(err)
}

// ReadFile gives a file's contents, which the caller must not change.
func (d *Dir) ReadFile(name string) ([]byte, error) {
	if data, ok := d.read[name]; ok {
		return data, nil
	}
	found, info, err := d.stat(name)
	data, ok := d.read[found]
	if ok {
		return data, nil
	}
	if err == nil {
		data, err = d.load(found, info)
	}
	if err != nil {
		if found != "" && (info == nil || !info.IsDir()) {
			d.failed = append(d.failed, found)
		}
		return nil, err
	}
	d.read[found], d.spent = data, d.spent+len(data)
	return data, nil
}

func (d *Dir) load(name string, info fs.FileInfo) ([]byte, error) {
	if !info.Mode().IsRegular() { // opening a pipe could wait for ever
		return nil, fault.Errorf(fault.Missing, "not an ordinary file")
	}
	// The first file of a folder may be a zip, of which only the levels count.
	if (d.unzipped || d.spent > 0) && info.Size() > int64(d.most-d.spent) {
		d.spent = d.most + 1
		return nil, d.Overspent()
	}
	file, err := d.fsys.Open(name)
	if err != nil {
		return nil, Unreadable(err)
	}
	data, err := ReadAndClose(file)
	if err == nil && d.translate != nil {
		data = d.translate(name, data)
	}
	return data, err
}

// Translate has every file that is read from now on go through f.
func (d *Dir) Translate(f func(name string, data []byte) []byte) { d.translate = f }

// Overspent gives an error once more has been read than one pack may hold.
func (d *Dir) Overspent() error { return limit.Check(d.spent, d.most, "bytes in a pack") }

// Allow sets how many bytes may be read, for files that are not one pack's.
func (d *Dir) Allow(bytes int) { d.most = bytes }

// Open opens a folder, or reads a file whole as ReadFile does.
func (d *Dir) Open(name string) (fs.File, error) {
	found, info, err := d.stat(name)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return d.fsys.Open(found)
	}
	data, err := d.ReadFile(found)
	if err != nil {
		return nil, err
	}
	return &openFile{bytes.NewReader(data), info}, nil
}

type openFile struct {
	io.Reader
	info fs.FileInfo
}

func (f *openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *openFile) Close() error               { return nil }

// ReadAndClose reads a file, if it is within the limit on size.
func ReadAndClose(file fs.File) ([]byte, error) {
	defer func() { _ = file.Close() }() // it was only read
	const unit = "bytes in a file"
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		size := int(min(max(info.Size(), 0), limit.FileBytes+1))
		if err := limit.Check(size, limit.FileBytes, unit); err != nil {
			return nil, err
		}
		data.Grow(size + bytes.MinRead)
	}
	if _, err := data.ReadFrom(io.LimitReader(file, limit.FileBytes+1)); err != nil {
		return nil, Unreadable(err)
	}
	return data.Bytes(), limit.Check(data.Len(), limit.FileBytes, unit)
}

// Files lists the files under a folder, in the order of Compare.
// It leaves out hidden ones, and what macOS adds to an archive.
func (d *Dir) Files(folder string) ([]string, error) {
	var files []string
	seen := 0
	err := fs.WalkDir(d.fsys, folder, func(name string, entry fs.DirEntry, err error) error {
		if name == folder {
			return Unreadable(err)
		}
		seen++
		hidden := strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX"
		tooDeep := strings.Count(name, "/")-strings.Count(folder, "/") > limit.FolderDepth
		switch {
		case entry.IsDir() && (hidden || tooDeep):
			return fs.SkipDir
		case !entry.IsDir() && !hidden:
			files = append(files, name)
		}
		return limit.Check(seen, limit.Files, "files in a pack")
	})
	slices.SortFunc(files, Compare)
	return files, err
}

// Used lists the files that have been read, in order of name. One that could
// not be read is listed as empty, so that a level keeps its number in a copy.
func (d *Dir) Used() []File {
	var files []File
	names := slices.AppendSeq(slices.Clone(d.failed), maps.Keys(d.read))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		files = append(files, File{name, d.read[name]})
	}
	return files
}
