// Package printer stands in for go/printer, with which Ebitengine converts
// shaders that count in texels. Its own count in pixels, and the game has no others.
package printer

import (
	"errors"
	"io"
)

// Fprint fails.
func Fprint(_ io.Writer, _, _ any) error {
	return errors.New("in a browser, a shader must say //kage:unit pixels")
}
