package format

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// A bundle is a zip of the files that were read in opening a pack. Its comment
// gives its version, what was opened, and the name of the zip that held it.
const (
	bundleMark    = "Marching Order bundle "
	bundleComment = bundleMark + "%d %q %q"
	bundleVersion = 2
)

// BundleFile is Input.Bundle for a path of the operating system.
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
	version := bundleVersion
	if s.firstBundle {
		version = 1
	}
	data, err := packdir.Zip(s.dir.Used(), fmt.Sprintf(bundleComment, version, packdir.EntryName(s.entry), s.zipName))
	if err != nil {
		return nil, nil, fault.In(s.label(s.entry), err)
	}
	return pack, data, nil
}

func (s *source) enterBundle(comment string) error {
	var version int
	var entry, zipName string
	if _, err := fmt.Sscanf(comment, bundleComment, &version, &entry, &zipName); err != nil || version > bundleVersion {
		version, _, _ := strings.Cut(strings.TrimPrefix(comment, bundleMark), " ")
		return fault.Unsupportedf("it is a saved pack of version %.10s, which this game cannot read", version)
	}
	if s.entry, s.zipName = entry, zipName; zipName != "" {
		s.zipName = baseName(zipName)
	}
	if s.firstBundle = version == 1; s.firstBundle {
		s.dir.Translate(markEncoding)
	}
	return nil
}

// markEncoding brings a file of a bundle of version 1 up to date. Its text could be
// in any of several encodings, and so is given a byte-order mark that says which.
func markEncoding(name string, data []byte) []byte {
	const utf8Mark = "\uFEFF"
	switch kind := kindOf(name, data); {
	case kind == DAT, kind == C2M, kind == Zip, len(data) < 2, data[0] >= 0xFE && data[1] >= 0xFE:
		return data
	case data[0] != 0 && data[1] == 0:
		return append([]byte("\xFF\xFE"), data...)
	case data[0] == 0:
		return append([]byte("\xFE\xFF"), data...)
	}
	if data = bytes.TrimPrefix(data, []byte(utf8Mark)); !utf8.Valid(data) {
		data = []byte(textenc.FromWindows1252(data))
	}
	return append([]byte(utf8Mark), data...)
}
