package packdir

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"path"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
)

// The signatures of a zip's parts.
const (
	zipFile  = "PK\x03\x04"
	zipIndex = "PK\x01\x02"
	zipEnd   = "PK\x05\x06"
)

// SniffZip reports whether data starts as a zip file does.
func SniffZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipFile)) || bytes.HasPrefix(data, []byte(zipEnd))
}

// Unzip gives the files of a zip, and its comment. It unpacks none of them yet,
// and refuses a zip that would unpack to too much.
func Unzip(data []byte) (dir *Dir, comment string, err error) {
	// The zip reader would make room for every entry before we could count them.
	if err := limit.Check(bytes.Count(data, []byte(zipIndex)), limit.Files, "files in a zip"); err != nil {
		return nil, "", err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, "", errDamagedZip()
	}
	var files []*zip.File
	named := map[string]bool{}
	unpacked := 0
	for _, f := range archive.File {
		// The zip reader fails a file that gives more than its stated size.
		unpacked += int(min(f.UncompressedSize64, limit.UnpackedBytes+1))
		if err := limit.Check(unpacked, limit.UnpackedBytes, "bytes unpacked from a zip"); err != nil {
			return nil, "", err
		}
		const encrypted = 1
		if f.Flags&encrypted != 0 {
			return nil, "", fault.Unsupportedf("the zip is locked with a password: unpack it first")
		}
		name := EntryName(f.Name)
		isFolder := name == "." || strings.HasSuffix(f.Name, "/") || strings.HasSuffix(f.Name, `\`)
		if !isFolder && !named[name] && strings.Count(name, "/") <= 2*limit.FolderDepth {
			f.Name, named[name] = name, true
			files = append(files, f)
		}
	}
	archive.File = files
	dir = New(archive)
	dir.unzipped = true
	return dir, archive.Comment, nil
}

// EntryName gives the path at which Unzip finds an entry of that name. It never leaves the zip.
func EntryName(raw string) string {
	if !utf8.ValidString(raw) {
		var decoded strings.Builder
		for _, b := range []byte(raw) {
			decoded.WriteRune(charmap.CodePage437.DecodeByte(b))
		}
		raw = decoded.String()
	}
	return cmp.Or(path.Clean("/" + strings.ReplaceAll(raw, `\`, "/"))[1:], ".")
}

// Zip packs files. The same files always give the same bytes.
func Zip(files []File, comment string) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	if err := archive.SetComment(comment); err != nil {
		return nil, err
	}
	earliest := time.Date(1980, time.January, 2, 0, 0, 0, 0, time.UTC) // that a zip can state in every time zone
	for _, f := range files {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: earliest})
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(f.Data); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return data.Bytes(), limit.Check(data.Len(), limit.FileBytes, "bytes in a file")
}
