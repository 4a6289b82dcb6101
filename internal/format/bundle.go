package format

import (
	"fmt"
	"io/fs"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/world"
)

// A bundle is a zip of the files that were read in opening a pack. Its comment
// gives its version, what was opened, and the name of the zip that held it.
const (
	bundleMark    = "Marching Order bundle "
	bundleComment = bundleMark + "1 %q %q"
)

// Bundle opens a pack as OpenPack does, and also gives it, with all the files
// that go with it, as bytes that ReadPack opens as the same pack under any name.
func Bundle(fsys fs.FS, name string) (*world.Pack, []byte, error) {
	return (&source{dir: packdir.New(fsys), entry: name}).bundle()
}

// BundleFile is Bundle for a path of the operating system.
func BundleFile(name string) (*world.Pack, []byte, error) {
	s, err := osSource(name)
	if err != nil {
		return nil, nil, err
	}
	return s.bundle()
}

func (s *source) bundle() (*world.Pack, []byte, error) {
	pack, err := s.open()
	if err != nil {
		return nil, nil, err
	}
	data, err := packdir.Zip(s.dir.Used(), fmt.Sprintf(bundleComment, packdir.EntryName(s.entry), s.zipName))
	if err != nil {
		return nil, nil, fault.In(s.label(s.entry), err)
	}
	return pack, data, nil
}

func (s *source) enterBundle(comment string) error {
	var entry, zipName string
	if _, err := fmt.Sscanf(comment, bundleComment, &entry, &zipName); err != nil {
		version, _, _ := strings.Cut(strings.TrimPrefix(comment, bundleMark), " ")
		return fault.Unsupportedf("it is a saved pack of version %.10s, which this game cannot read", version)
	}
	if s.entry, s.zipName = entry, zipName; zipName != "" {
		s.zipName = baseName(zipName)
	}
	return nil
}
