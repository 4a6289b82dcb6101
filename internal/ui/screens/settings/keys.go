package settings

import (
	"fmt"

	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// keys is the tab that lists and remaps the keys of play.
type keys struct {
	actions []input.Action
	names   map[input.Chord]string
}

// keyHeadings gives the headings that go before certain actions.
var keyHeadings = map[input.Action]string{
	input.North: "Moving", input.Rewind: "Time", input.NextLevel: "Levels and tools", input.March: "Fights",
}

func (k *keys) draw(f *form) {
	if k.names == nil {
		k.actions, k.names = input.Remappable(), map[input.Chord]string{}
	}
	s := &f.edited
	tileWorld := s.Preset == store.TileWorldKeys
	if f.either("Preset", &tileWorld, "Standard", "Tile World"); tileWorld {
		s.Preset = store.TileWorldKeys
	} else {
		s.Preset = store.StandardKeys
	}
	if f.Button(f.row(), widget.Button{Label: "Put back the preset's keys", Icon: widget.IconRestart, Disabled: len(s.Keys) == 0}) {
		s.Keys, f.changed = nil, true
	}
	f.explain("Choose an action to give it another key. Keys go by their place on the keyboard.")
	keymap := f.In.Keymap()
	for _, a := range k.actions {
		if heading := keyHeadings[a]; heading != "" {
			f.Section(&f.rest, heading)
		}
		control, state := f.Setting(f.row(), a.Title(), 300)
		k.drawChords(f.Context, control, a, keymap[a])
		if state.Chosen {
			f.Cue = widget.CueChoose
			f.Push(&capture{action: a})
		}
	}
}

func (k *keys) drawChords(c *screen.Context, r paint.Rect, a input.Action, chords []input.Chord) {
	if c.In.Device == input.Gamepad {
		c.KeyCap(c.In.Prompt(a), r, paint.AlignRight)
		return
	}
	if len(chords) == 0 {
		c.Text("no key", r, widget.Small.In(widget.Alarm).Righted())
	}
	for _, chord := range chords {
		if k.names[chord] == "" {
			k.names[chord] = c.In.ChordName(chord)
		}
		if name := k.names[chord]; r.W >= c.KeyWidth(name) {
			c.KeyCap(name, r.CutRight(c.KeyWidth(name)+6), paint.AlignRight)
		}
	}
}

// capture waits for an action's new key.
type capture struct {
	screen.Overlay
	action input.Action
}

func (d *capture) Update(c *screen.Context) {
	body, closed := c.Dialog(d.action.Title(), 440, 60)
	c.Text("Press the new key…", body, widget.Strong.In(widget.Brass).Centered())
	chord, struck := c.In.Struck()
	if closed || struck {
		c.Pop()
	}
	if closed || !struck {
		return
	}
	keymap := c.In.Keymap()
	if loser := keymap.Bind(d.action, chord); loser != input.None {
		c.Toast(fmt.Sprintf("%s no longer does “%s”", c.In.ChordName(chord), loser.Title()))
	}
	c.ChangeSettings(func(s *store.Settings) { s.Keys = keymap.Changes(screen.PresetKeys(s.Preset)) })
}
