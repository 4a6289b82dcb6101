package uitest

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"marchingorder/internal/format"
	"marchingorder/internal/ui/kit/input"
)

// steadyClock moves on at each reading, so that a slice of long work is as many steps on any machine.
func steadyClock() func() time.Time {
	var now time.Time
	return func() time.Time {
		now = now.Add(100 * time.Microsecond)
		return now
	}
}

// Devices is an input.Source that a test sets. Strikes, text and the wheel last for one reading.
type Devices struct {
	input.Reading
	given input.Reading
}

// Read gives what has been set.
func (d *Devices) Read() *input.Reading {
	d.given = d.Reading
	d.Struck, d.Chars, d.Wheel.X, d.Wheel.Y = nil, nil, 0, 0
	return &d.given
}

// KeyName knows no layout.
func (*Devices) KeyName(input.Key) string { return "" }

// Down presses a chord, and keeps it down.
func (d *Devices) Down(c input.Chord) {
	for i, key := range []input.Key{ebiten.KeyControlLeft, ebiten.KeyAltLeft, ebiten.KeyShiftLeft} {
		if c.Mods&(1<<i) != 0 {
			d.Keys = append(d.Keys, key)
		}
	}
	d.Keys, d.Struck = append(d.Keys, c.Key), append(d.Struck, c.Key)
}

// Host is a platform.Platform that keeps what it is given.
type Host struct {
	Dropped   []format.Input // handed over at the next update
	Saved     map[string][]byte
	Clipboard string
	Page      string // if not empty, the host is a browser at this address
	Picked    func(format.Input)
	full      bool
}

// Poll hands over Dropped.
func (h *Host) Poll() (dropped []format.Input) {
	dropped, h.Dropped = h.Dropped, nil
	return dropped
}

// Desktop is true unless there is a Page.
func (h *Host) Desktop() bool { return h.Page == "" }

// PickFile leaves picked in Picked, and succeeds in a browser.
func (h *Host) PickFile(picked func(format.Input)) bool {
	h.Picked = picked
	return !h.Desktop()
}

// SaveFile puts the file in Saved.
func (h *Host) SaveFile(name string, data []byte) (string, error) {
	h.Saved[name] = data
	return name, nil
}

// Copy sets Clipboard.
func (h *Host) Copy(text string) { h.Clipboard = text }

// Paste gives Clipboard at once.
func (h *Host) Paste(receive func(string)) { receive(h.Clipboard) }

// Site gives Page.
func (h *Host) Site() string { return h.Page }

// Fullscreen gives what was last set.
func (h *Host) Fullscreen() bool { return h.full }

// SetFullscreen only remembers.
func (h *Host) SetFullscreen(on bool) { h.full = on }
