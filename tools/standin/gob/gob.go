// Package gob stands in for encoding/gob, in which Ebitengine talks to a host process. A page has none.
package gob

import (
	"errors"
	"io"
)

// An Encoder encodes nothing.
type Encoder struct{}

// NewEncoder makes an Encoder.
func NewEncoder(io.Writer) *Encoder { return &Encoder{} }

// Encode fails.
func (*Encoder) Encode(any) error { return errors.ErrUnsupported }

// A Decoder decodes nothing.
type Decoder struct{}

// NewDecoder makes a Decoder.
func NewDecoder(io.Reader) *Decoder { return &Decoder{} }

// Decode fails.
func (*Decoder) Decode(any) error { return errors.ErrUnsupported }
