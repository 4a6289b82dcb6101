package format

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext"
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
	dir                *packdir.Dir
	entry              string // the file or folder in dir that was asked for
	skipCCX, skipCells bool
	zipped             bool   // dir is a zip or a bundle
	zipName            string // of the zip that the user opened, if any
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
	pack, err := s.openEntry()
	if err == nil {
		err = s.dir.Overspent()
	}
	if err == nil {
		err = unplayable(pack)
	}
	if err != nil {
		return nil, fault.In(s.label(s.entry), err)
	}
	if pack.Title == "" {
		pack.Title = stem(s.label(s.entry))
	}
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
		pack, err = s.openTextLevel(name, data)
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
	*s = source{dir: dir, entry: ".", skipCCX: s.skipCCX, skipCells: s.skipCells, zipped: true, zipName: label}
	if strings.HasPrefix(comment, bundleMark) {
		if err := s.enterBundle(comment); err != nil {
			return nil, err
		}
	}
	return s.openEntry()
}

// openFolder finds the pack in a folder, by the extensions of its files.
func (s *source) openFolder(folder string) (*world.Pack, error) {
	if manifest, ok := s.dir.Find(path.Join(folder, leveltext.PackFile)); ok {
		return s.openFile(manifest)
	}
	names, err := s.dir.Files(folder)
	if err != nil {
		return nil, err
	}
	files := map[Kind][]string{}
	for _, name := range names {
		kind := KindByName(name)
		files[kind] = append(files[kind], name)
	}
	switch {
	case len(files[TextPack]) > 1:
		return nil, s.severalPacks(files[TextPack])
	case len(files[TextPack]) == 1:
		return s.openFile(files[TextPack][0])
	case len(files[C2G]) > 0:
		return s.openScript(folder, s.startingScript(files[C2G]))
	case len(files[C2M]) > 0:
		return s.openC2Ms(files[C2M])
	case len(files[DAT]) > 1:
		return nil, s.severalPacks(files[DAT])
	case len(files[DAT]) == 1:
		return s.openOnlyDAT(files[DAT][0], files[DAC])
	case len(files[TextLevel]) > 0:
		return s.openTextPack(path.Dir(slices.MinFunc(files[TextLevel], shorterPath)), nil)
	}
	return nil, fault.Errorf(fault.Missing, "it holds no levels: no pack.toml, and no DAT, C2G, C2M or TOML file")
}

func (s *source) severalPacks(names []string) error {
	return fault.Unsupportedf("it holds %d packs, such as %s and %s: open one of them", len(names), s.label(names[0]), s.label(names[1]))
}

func shorterPath(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }

// readText reads and decodes a text file.
func (s *source) readText(name string) (string, error) {
	data, err := s.dir.ReadFile(name)
	if err == nil {
		err = limit.Check(len(data), limit.TextBytes, "bytes in a text file")
	}
	if err != nil {
		return "", fault.In(s.label(name), err)
	}
	return textenc.Decode(data), nil
}
