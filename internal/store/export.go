package store

import (
	"cmp"
	"errors"
	"fmt"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/packdir"
)

// ExportName is the name to offer for an export.
const ExportName = "marching-order-saves.zip"

// exportComment marks a zip as an export. Each file in it has its own version.
const exportComment = "Marching Order saves"

// Export gives everything as one zip, changes that could not be written included.
// It reads every file, so call it off the frame's goroutine.
func (s *Store) Export() ([]byte, error) {
	var files []packdir.File
	size := 0
	for _, sh := range allShelves() {
		for _, key := range sh.keys(s) {
			data, err := sh.encode(s.read(key, sh))
			if err != nil {
				return nil, fmt.Errorf("cannot export %s: %w", key, err)
			}
			if size += len(data); data != nil {
				files = append(files, packdir.File{Name: key, Data: data})
			}
		}
	}
	archive, err := packdir.Zip(files, exportComment)
	if err != nil {
		return nil, err
	}
	// An export that could not be imported would be no backup.
	if err := cmp.Or(limit.Check(len(files), limit.Files, "files"), limit.Check(size, limit.UnpackedBytes, "bytes unpacked"),
		limit.Check(len(archive), limit.FileBytes, "bytes")); err != nil {
		return nil, fmt.Errorf("the export is %w: remove some packs from the library first", err)
	}
	return archive, nil
}

// IsExport tells what Export gave from other files, such as zipped packs.
func IsExport(data []byte) bool {
	_, comment, err := packdir.Unzip(data)
	return err == nil && comment == exportComment
}

// Import merges an export into the store, and counts the files in it. Of two
// records the better stays, and of two settings the one chosen here. If any part
// of the export is damaged or too new, nothing changes. The name is for messages.
func (s *Store) Import(name string, data []byte) (int, error) {
	parts, err := readExport(data)
	if err != nil {
		return 0, fault.In(name, err)
	}
	for _, p := range parts {
		if a, ok := p.value.(*Attempt); ok && unfinishedShelf().owns(p.key) && a.ID == "" {
			p.key = s.placeForUnnamed(p.key, a)
		}
		s.enqueue(p.key, p.shelf, edit{change: p.shelf.merging(p.value)})
	}
	return len(parts), nil
}

// A part is one file of an export.
type part struct {
	key   string
	shelf anyShelf
	value any
}

// readExport passes over the files that no shelf owns, so no name in a zip becomes a path.
func readExport(data []byte) ([]part, error) {
	dir, comment, err := packdir.Unzip(data)
	if packdir.SniffZip(data) && err != nil {
		return nil, err
	} else if comment != exportComment {
		return nil, fault.Malformedf("it is not an export of Marching Order's saves")
	}
	dir.Allow(limit.UnpackedBytes)
	keys, err := dir.Files(".")
	if err != nil {
		return nil, err
	}
	var parts []part
	inputs := 0
	for _, sh := range allShelves() {
		for _, key := range keys {
			if !sh.owns(key) {
				continue
			}
			value, err := readPart(dir, key, sh)
			inputs += inputsIn(value)
			if err = cmp.Or(err, limit.Check(inputs, maxImportedInputs, "inputs in the replays of an export")); err != nil {
				return nil, fmt.Errorf("%s: %w", key, err)
			}
			parts = append(parts, part{key, sh, value})
		}
	}
	return parts, nil
}

func readPart(dir *packdir.Dir, key string, sh anyShelf) (any, error) {
	data, err := dir.ReadFile(key)
	if err != nil {
		return nil, err
	}
	if len(data) == 0 {
		return nil, errors.New("it is empty")
	}
	return sh.decode(data)
}

// maxImportedInputs bounds the memory that an import takes, at 36 bytes an input.
const maxImportedInputs = 4 * limit.ReplayInputs

func inputsIn(value any) int {
	switch v := value.(type) {
	case *Attempt:
		return len(v.Replay.Inputs) + len(v.Whole.Inputs)
	case *Crash:
		return inputsIn(&v.Attempt)
	case *wins:
		return inputsIn(&v.Unaided) + inputsIn(&v.Aided) + inputsIn(&v.FastestUnaided) + inputsIn(&v.FastestAided)
	}
	return 0
}
