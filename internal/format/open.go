package format

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// OpenPack opens a file or a folder ("." too) as a pack, with the files that go
// with it. A damaged level keeps its place, with a Problem; the error is for a
// pack that has no level to play.
func OpenPack(fsys fs.FS, name string) (*world.Pack, error) {
	return (&source{dir: packdir.New(fsys), entry: name}).open()
}

// ReadPack opens a pack that is a single file. The name only titles it and its errors.
func ReadPack(name string, data []byte) (*world.Pack, error) { return loneSource(name, data).open() }

// A source is where a pack comes from. Opening a zip moves it into the zip.
type source struct {
	dir     *packdir.Dir
	root    string // the path of dir, if it is on the disk
	entry   string // the file or folder in dir that was asked for
	choice  string // which of the packs there, if it is a folder or a zip
	skipCCX bool
	zipped  bool   // dir is a zip or a bundle
	zipName string // of the zip that the user opened, if any
	// firstBundle marks a bundle of version 1, which must give the pack that it gave when it was saved.
	firstBundle bool
}

func loneSource(name string, data []byte) *source {
	name = baseName(name)
	return &source{dir: packdir.New(nil, packdir.File{Name: name, Data: data}), entry: name}
}

// label gives the name by which the user knows a file of the source.
func (s *source) label(name string) string {
	if label := path.Join(s.zipName, strings.TrimPrefix(name, path.Dir(s.entry)+"/")); label != "." {
		return label
	}
	return "Levels"
}

func (s *source) open() (*world.Pack, error) {
	pack, err := s.openTitled()
	if err == nil {
		err = unplayable(pack)
	}
	if err != nil {
		return nil, fault.In(s.label(s.entry), err)
	}
	return pack, nil
}

// openTitled opens the pack, even if it has no level to play.
func (s *source) openTitled() (*world.Pack, error) {
	pack, err := s.openEntry()
	if err = cmp.Or(err, s.dir.Overspent()); err != nil {
		return nil, err
	}
	pack.Title = cmp.Or(pack.Title, stem(s.label(s.entry)))
	return pack, nil
}

func unplayable(pack *world.Pack) error {
	if len(pack.Levels) == 0 {
		return fault.Malformedf("it has no levels")
	}
	if slices.ContainsFunc(pack.Levels, func(l *world.Level) bool { return l.Problem == nil }) {
		return nil
	}
	return pack.Levels[0].Problem
}

func (s *source) openEntry() (*world.Pack, error) {
	if s.dir.IsFolder(s.entry) {
		return s.openFolder(s.entry)
	}
	return s.openFile(s.entry)
}

func (s *source) openFile(name string) (pack *world.Pack, err error) {
	data, err := s.dir.ReadFile(name)
	if err != nil {
		return nil, fault.In(s.label(name), err)
	}
	switch kind := kindOf(name, data); {
	case len(data) == 0:
		err = fault.Malformedf("the file is empty")
	case kind != Zip && s.dir.Overspent() != nil:
		err = s.dir.Overspent()
	case kind == DAT:
		pack, err = s.openDAT(name, false)
	case kind == DAC:
		pack, err = s.openDAC(name)
	case kind == C2M:
		pack, err = s.openC2Ms([]string{name})
	case kind == C2G:
		pack, err = s.openScript(path.Dir(name), name)
	case kind == TextLevel:
		pack, err = s.openTextLevel(name)
	case kind == TextPack:
		pack, err = s.openTextPack(path.Dir(name), data)
	case kind == Zip:
		return s.openZip(name, data)
	case kind == Unknown:
		err = fault.Malformedf("not a pack or a level: the game opens DAT, CCL, DAC, C2M, C2G, zip and its own TOML files")
	default:
		err = fault.Unsupportedf("it is %v, not a pack of levels", kind)
	}
	return pack, fault.In(s.label(name), err)
}

func (s *source) openZip(name string, data []byte) (*world.Pack, error) {
	label := s.label(name)
	if s.zipped {
		return nil, fault.In(label, fault.Unsupportedf("a zip inside a zip: unpack the outer one first"))
	}
	dir, comment, err := packdir.Unzip(data)
	if err != nil {
		return nil, fault.In(label, err)
	}
	*s = source{dir: dir, entry: ".", skipCCX: s.skipCCX, choice: s.choice, zipped: true, zipName: label}
	if strings.HasPrefix(comment, bundleMark) {
		if err := s.enterBundle(comment); err != nil {
			return nil, err
		}
	}
	return s.openEntry()
}

// readText reads a text file, if it is within the limit on those.
func (s *source) readText(name string) ([]byte, error) {
	data, err := s.dir.ReadFile(name)
	if err == nil {
		err = limit.Check(len(data), limit.TextBytes, "bytes in a text file")
	}
	if err != nil {
		return nil, fault.In(s.label(name), err)
	}
	return data, nil
}

// readScript reads and decodes a C2G or DAC file.
func (s *source) readScript(name string) (string, error) {
	data, err := s.readText(name)
	return textenc.Windows(data), err
}
