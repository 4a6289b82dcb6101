//go:build !unix

package cputest

import "time"

// Used falls back on the wall clock.
func Used() time.Duration { return time.Duration(time.Now().UnixNano()) }
