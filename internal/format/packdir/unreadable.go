package packdir

import (
	"archive/zip"
	"compress/flate"
	"errors"
	"io"
	"io/fs"
	"os"

	"marchingorder/internal/format/fault"
)

// Unreadable turns the error of a file system or a zip into a fault in plain words
// with no path in it, for the caller to name as the user knows it. It leaves nil alone.
func Unreadable(err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	_, corrupt := errors.AsType[flate.CorruptInputError](err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = reworded{"there is no such file", err}
	case errors.Is(err, fs.ErrInvalid):
		err = reworded{"no file can have that name", err}
	case errors.Is(err, zip.ErrAlgorithm):
		return fault.Unsupportedf("the zip is packed in a way that the game cannot undo: unpack it first")
	case corrupt, errors.Is(err, zip.ErrFormat), errors.Is(err, zip.ErrChecksum), errors.Is(err, io.ErrUnexpectedEOF):
		return errDamagedZip()
	}
	return &fault.Error{Kind: fault.Missing, Err: err}
}

func errDamagedZip() error { return fault.Malformedf("the zip is damaged or cut short") }

// reworded is an error under other words.
type reworded struct {
	words string
	cause error
}

func (e reworded) Error() string { return e.words }
func (e reworded) Unwrap() error { return e.cause }
