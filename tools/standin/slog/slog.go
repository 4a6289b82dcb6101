// Package slog stands in for log/slog, which brings encoding/json with it.
package slog

import (
	"context"
	"log"
)

// LevelDebug is the one level that is asked about.
const LevelDebug = -4

// A Logger shows only errors.
type Logger struct{}

// Default gives the only Logger.
func Default() Logger { return Logger{} }

// Enabled is false.
func (Logger) Enabled(context.Context, int) bool { return false }

// Debug shows nothing.
func Debug(string, ...any) {}

// Error writes to the console.
func Error(message string, details ...any) { log.Println(message, details) }
