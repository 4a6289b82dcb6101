// Package fault holds the error that every reader of files returns.
package fault

import (
	"errors"
	"fmt"
	"strings"

	"marchingorder/internal/format/textenc"
)

// A Kind says what sort of fault a file has. It is also a target for errors.Is.
type Kind uint8

// The kinds of fault.
const (
	Malformed   Kind = iota // the file breaks the rules of its format
	Unsupported             // it is well formed, but uses something that the game lacks
	TooBig                  // it is past one of the limits
	Missing                 // it is named, but cannot be found or opened
)

func (k Kind) Error() string {
	return [...]string{"malformed", "unsupported", "past a limit", "missing"}[k]
}

// An Error reports where a file stops making sense. Its zero fields are unknown,
// and are left out of the message.
type Error struct {
	File   string
	Level  int // as players count
	Line   int // from 1, in a text file
	Column int // from 1
	Offset int // bytes from the start of a binary file
	Kind   Kind
	Err    error
}

// Errorf makes an error of the given kind, with no place yet.
func Errorf(kind Kind, format string, args ...any) *Error {
	return &Error{Kind: kind, Err: fmt.Errorf(format, args...)}
}

// Malformedf makes an error for a file that breaks its format's rules.
func Malformedf(format string, args ...any) *Error { return Errorf(Malformed, format, args...) }

// Unsupportedf makes an error for a sound file that the game cannot use.
func Unsupportedf(format string, args ...any) *Error { return Errorf(Unsupported, format, args...) }

// AtLine sets the line, and returns e.
func (e *Error) AtLine(line int) *Error {
	e.Line = line
	return e
}

// AtOffset sets the offset, and returns e.
func (e *Error) AtOffset(offset int) *Error {
	e.Offset = offset
	return e
}

// In names the file of err, unless it has one. It leaves nil alone.
func In(file string, err error) error { return InLevel(file, 0, err) }

// InLevel names the file and the level of err, where it lacks them. An error
// of another type becomes the cause of a Malformed one. It leaves nil alone.
func InLevel(file string, level int, err error) error {
	if err == nil {
		return nil
	}
	placed := Error{Err: err}
	if e, ok := err.(*Error); ok { //nolint:errorlint // Unwrapping would drop the wrapper's words.
		placed = *e
	} else if e, ok := errors.AsType[*Error](err); ok {
		placed.Kind = e.Kind
	}
	if placed.File == "" {
		placed.File = file
	}
	if placed.Level == 0 {
		placed.Level = level
	}
	return &placed
}

// Error gives one line with no control codes, whatever the file held, such as
// "keep.dat: level 7, offset 0x1a2c: the upper layer overruns the record".
func (e *Error) Error() string {
	var place, parts []string
	for _, p := range [...]struct {
		format string
		value  int
	}{{"level %d", e.Level}, {"line %d", e.Line}, {"column %d", e.Column}, {"offset %#x", e.Offset}} {
		if p.value != 0 {
			place = append(place, fmt.Sprintf(p.format, p.value))
		}
	}
	for _, part := range []string{e.File, strings.Join(place, ", "), e.Err.Error()} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	return textenc.Line(strings.Join(parts, ": "))
}

func (e *Error) Unwrap() error { return e.Err }

// Is reports whether target is e's Kind.
func (e *Error) Is(target error) bool { return target == e.Kind }
