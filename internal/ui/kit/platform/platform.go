// Package platform holds all that the interface does differently on the desktop
// and in the browser. New, in the file for each, gives the one in force.
package platform

import (
	"marchingorder/internal/format"
)

// A Platform is the machine or page around the game. Functions passed to it are
// called from Poll, and so never race with a screen.
type Platform interface {
	// Poll is called once an update, and gives the files dropped on the window.
	Poll() (dropped []format.Input)

	// Desktop reports whether there is a disk to browse and a window to close.
	Desktop() bool
	// PickFile opens the system's file picker and reports true, or reports
	// false if there is none and the game's own browser must serve.
	PickFile(picked func(format.Input)) bool
	// SaveFile hands the player a file, and gives its path, or the name of its
	// download. It never replaces a file.
	SaveFile(name string, data []byte) (where string, err error)

	Copy(text string)
	Paste(func(text string))

	// Site gives the address of the page that the game runs in, without its
	// fragment, or "" on the desktop.
	Site() string

	Fullscreen() bool
	SetFullscreen(on bool)
}
