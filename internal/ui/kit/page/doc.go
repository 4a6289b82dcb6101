// Package page is the web page around the game: its events, its canvas and its
// address. It makes up for what Ebitengine leaves undone in a browser, and is
// empty on the desktop.
package page
