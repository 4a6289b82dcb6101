// Package screen is what every screen stands on: the stack that runs them, the
// context that they share, and the dialogs that any of them may open.
package screen

import (
	"marchingorder/internal/format"
	"marchingorder/internal/library"
	"marchingorder/internal/scene"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/platform"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// A Screen is one page of the game, or one dialog.
type Screen interface {
	// Update is called 60 times a second. It reads the player's actions and draws.
	Update(c *Context)
}

// Overlay is embedded in a screen to let those beneath show through, dimmed.
type Overlay struct{}

func (Overlay) overlay() {}

// A Saver is a screen with work that must not be lost. Save is called when it
// leaves the stack, when the window closes or loses the focus, and on a panic.
type Saver interface {
	Save(c *Context)
}

// A Catcher is a screen that has its own use for a file dropped on the window.
type Catcher interface {
	Catch(c *Context, file format.Input) (caught bool)
}

// Sound is what screens can ask to be heard.
type Sound interface {
	Cue(cue widget.Cue)
	// Events sounds what happened in one step, as heard from the player's cell.
	Events(events []world.Event, player world.Pos)
	// Music names the tune that should be playing: "title", "fight", or a level's chapter.
	Music(name string)
}

// Silence is the Sound of a game with no sound device.
type Silence struct{}

// Cue does nothing.
func (Silence) Cue(widget.Cue) {}

// Events does nothing.
func (Silence) Events([]world.Event, world.Pos) {}

// Music does nothing.
func (Silence) Music(string) {}

// A Context is what a screen draws on, reads from and acts through.
type Context struct {
	*widget.UI
	Platform platform.Platform
	Sound    Sound
	Store    *store.Store
	Library  *library.Library
	// Hosted lists the packs that the site offers. The desktop has none.
	Hosted []platform.HostedPack
	// Settings is for reading. Change them with ChangeSettings.
	Settings store.Settings
	// Tileset is the player's own, or nil.
	Tileset *scene.Tileset

	// Covered says that an overlay is on top. The screen is given no input, and
	// should only draw.
	Covered bool
	// Arrived is true in a screen's first update on top, each time that it gets there.
	Arrived bool

	stack *Stack
}

// Push opens a screen on top of this one. Like the other moves, it takes effect
// when the update ends.
func (c *Context) Push(s Screen) { c.stack.moves = append(c.stack.moves, move{push: s}) }

// Pop closes the top screen.
func (c *Context) Pop() { c.stack.moves = append(c.stack.moves, move{pop: true}) }

// Replace closes the top screen and opens another.
func (c *Context) Replace(s Screen) {
	c.Pop()
	c.Push(s)
}

// PopTo closes every screen above s.
func (c *Context) PopTo(s Screen) { c.stack.moves = append(c.stack.moves, move{popTo: s}) }

// Close closes s, wherever it is in the stack, and leaves the others.
func (c *Context) Close(s Screen) { c.stack.moves = append(c.stack.moves, move{close: s}) }

// Home closes every screen but the first.
func (c *Context) Home() { c.PopTo(c.stack.layers[0].screen) }

// Quit saves, and closes the window.
func (c *Context) Quit() { c.stack.done = true }

// Toast shows a line for a few seconds, over whatever screen is up.
func (c *Context) Toast(text string) { c.stack.toasts.add(text, false) }

// Warn is Toast for something that went wrong but needs no answer. A nil error shows nothing.
func (c *Context) Warn(err error) {
	if err != nil {
		c.stack.toasts.add(err.Error(), true)
	}
}

// Fail opens a dialog that says what could not be done, and why.
func (c *Context) Fail(what string, err error) {
	c.Cue = widget.CueRefuse
	c.Push(&Message{Title: what, Text: err.Error()})
}

// Look gives the way that the player has asked for tiles to be drawn, at this moment.
func (c *Context) Look() scene.Look {
	return scene.Look{Tileset: c.Tileset, Still: c.Calm, Time: float64(c.Seconds())}
}

// ChangeSettings saves a change, and puts it into effect.
func (c *Context) ChangeSettings(edit func(*store.Settings)) {
	c.Store.ChangeSettings(edit)
	c.ReadSettings()
}

// ReadSettings puts the store's settings into effect, as after an import.
func (c *Context) ReadSettings() {
	c.Settings = c.Store.Settings()
	c.Calm = c.Settings.ReducedMotion
	keys := PresetKeys(c.Settings.Preset)
	keys.Apply(c.Settings.Keys)
	c.stack.live.SetKeymap(keys)
	if !c.Settings.CustomTileset {
		c.Tileset = nil
	} else if c.Tileset == nil {
		c.readTileset()
	}
}

func (c *Context) readTileset() {
	if file, ok := c.Store.Tileset(); ok {
		var err error
		c.Tileset, err = scene.ReadTileset(file.Name, file.Data)
		c.Warn(err)
	}
}

// PresetKeys gives the keys of a preset.
func PresetKeys(preset store.Preset) input.Keymap {
	if preset == store.TileWorldKeys {
		return input.TileWorldKeys()
	}
	return input.DefaultKeys()
}

// SetFullscreen fills the display or gives it back, now and at the next launch.
func (c *Context) SetFullscreen(on bool) {
	c.Platform.SetFullscreen(on)
	c.ChangeSettings(func(s *store.Settings) { s.FullScreen = on })
}
