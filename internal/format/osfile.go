package format

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/world"
)

// An Option changes how a pack is opened.
type Option uint8

// SkipCCX leaves a DAT pack's CCX file unread. It never affects play, and takes
// longer to read than the pack does.
const SkipCCX Option = iota

// OpenPackFile is OpenPack for a path of the operating system. The path may go on
// into a zip, to choose one of its packs.
func OpenPackFile(name string, options ...Option) (*world.Pack, error) {
	pack, _, err := OpenPackFiles(name, options...)
	return pack, err
}

// OpenPackFiles is OpenPackFile, and also gives the paths of all the files that it read.
func OpenPackFiles(name string, options ...Option) (pack *world.Pack, paths []string, err error) {
	s, err := osSource(name)
	if err != nil {
		return nil, nil, err
	}
	s.skipCCX = slices.Contains(options, SkipCCX)
	disk, root := s.dir, s.root // opening a zip moves the source into it
	pack, err = s.open()
	for _, f := range disk.Used() {
		paths = append(paths, filepath.Join(root, filepath.FromSlash(f.Name)))
	}
	return pack, paths, err
}

// WritePackAt is WritePack for a path of the operating system, and minds what is
// already there. A text level that has not changed keeps its file as it is, and so
// does one that cannot be read. A changed one keeps its file's name and opening
// comment, and any other comment is among the losses.
func WritePackAt(name string, pack *world.Pack) (Output, error) {
	if base := filepath.Base(name); base == "." || base == ".." {
		name = OnDisk(name).Path
	}
	return writePack(name, pack, os.DirFS(filepath.Dir(filepath.Clean(name))))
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
	name, choice := splitChoice(name)
	full, err := filepath.Abs(name)
	if err != nil {
		return nil, fault.In(name, err)
	}
	s := &source{root: filepath.Dir(full), entry: filepath.Base(full), choice: choice}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		s.dir = packdir.New(os.DirFS(s.root))
		return s, nil
	}
	data, err := ReadFile(name)
	if err != nil {
		return nil, err
	}
	if above := filepath.Dir(s.root); above != s.root && kindOf(s.entry, data) == DAC {
		s.root, s.entry = above, path.Join(filepath.Base(s.root), s.entry) // so that ../data is in reach
	}
	s.dir = packdir.New(os.DirFS(s.root), packdir.File{Name: s.entry, Data: data})
	return s, nil
}

// splitChoice parts a path that names a Choice into the zip or folder, and the choice.
func splitChoice(name string) (outer, choice string) {
	if _, err := os.Stat(name); err == nil {
		return name, ""
	}
	if base := filepath.Base(name); strings.HasPrefix(base, "*.") && !strings.Contains(strings.ToLower(name), ".zip") {
		return filepath.Dir(name), base
	}
	for outer = name; filepath.Dir(outer) != outer; {
		outer, choice = filepath.Dir(outer), path.Join(filepath.Base(outer), choice)
		if info, err := os.Stat(outer); err == nil && info.Mode().IsRegular() && KindByName(outer) == Zip {
			return outer, choice
		}
	}
	return name, ""
}
