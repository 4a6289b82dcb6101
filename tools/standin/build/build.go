// Package build stands in for go/build, with which Ebitengine looks for its own source when debugging.
package build

import "errors"

// FindOnly is the one mode of Import.
const FindOnly = 1

// A Context finds no packages, as a page has no files.
type Context struct{}

// Default is the only Context.
var Default Context

// A Package is what Import would find.
type Package struct{ Dir string }

// Import fails.
func (Context) Import(_, _ string, _ int) (*Package, error) { return nil, errors.ErrUnsupported }
