// Package net stands in for net, with which Ebitengine reads the address of a host process. A page has none.
package net

import "errors"

// SplitHostPort fails.
func SplitHostPort(string) (host, port string, err error) { return "", "", errors.ErrUnsupported }
