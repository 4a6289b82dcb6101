//go:build unix

package cputest

import (
	"syscall"
	"time"
)

// Used gives the CPU time of all the program's threads so far, the kernel's share included.
func Used() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
