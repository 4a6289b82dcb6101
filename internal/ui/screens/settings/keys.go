package settings

import (
	"errors"
	"fmt"
	"slices"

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
	clashes [input.NumActions][]string
	checked input.Keymap // for clashes
}

// keyHeadings gives the headings that go before certain actions.
var keyHeadings = map[input.Action]string{
	input.North: "Moving", input.Rewind: "Time", input.NextLevel: "Levels and tools", input.March: "Fights",
	input.Swap: "Split screen",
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
	f.explain("Choose an action to add a key or remove one. Keys go by their place on the keyboard.")
	keymap := f.In.Keymap()
	if !slices.EqualFunc(keymap[:], k.checked[:], slices.Equal) {
		for _, a := range k.actions {
			k.clashes[a] = clashesOf(f.Context, a)
		}
		k.checked = keymap
	}
	for _, a := range k.actions {
		if heading := keyHeadings[a]; heading != "" {
			f.Section(&f.rest, heading)
		}
		control, state := f.Setting(f.row(), a.Title(), 300)
		k.drawChords(f.Context, control, a, keymap[a])
		if state.Chosen {
			f.Cue = widget.CueChoose
			f.Push(keyMenu(f.Context, a))
		}
		for _, text := range k.clashes[a] {
			f.rest.CutTop(f.Paragraph(text, f.rest.InsetXY(14, 0).Move(0, -5), widget.Small.In(widget.Alarm)) + widget.Gap)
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

// clashesOf warns of each key that an action shares between play and fights.
func clashesOf(c *screen.Context, a input.Action) (warnings []string) {
	keymap := c.In.Keymap()
	for _, clash := range keymap.Clashes(a, screen.PresetKeys(c.Settings.Preset)) {
		warnings = append(warnings, fmt.Sprintf("In a fight, %s does “%s” and not “%s”.", c.In.ChordName(clash.Key), clash.Fight.Title(), clash.Play.Title()))
	}
	return warnings
}

func changeKeys(c *screen.Context, change func(*input.Keymap)) {
	keymap := c.In.Keymap()
	change(&keymap)
	c.ChangeSettings(func(s *store.Settings) { s.Keys = keymap.Changes(screen.PresetKeys(s.Preset)) })
}

// keyMenu offers to add a key to an action, or to remove any that it has.
func keyMenu(c *screen.Context, a input.Action) *screen.Message {
	add := screen.Item("Add a key", widget.IconPlus, input.None, func(c *screen.Context) { c.Push(&capture{action: a}) })
	add.Primary = true
	m := &screen.Message{Title: a.Title(), Entries: []screen.Entry{add}}
	for _, chord := range c.In.Keymap()[a] {
		m.Entries = append(m.Entries, screen.Item("Remove "+c.In.ChordName(chord), widget.IconMinus, input.None, func(c *screen.Context) {
			changeKeys(c, func(keymap *input.Keymap) { keymap.Unbind(a, chord) })
		}))
	}
	return m
}

// capture waits for an action's new key.
type capture struct {
	screen.Overlay
	action input.Action
}

func (d *capture) Update(c *screen.Context) {
	chord, struck := c.In.Struck()
	if struck && d.action == input.Pause {
		c.In.Take(input.Back) // Esc is a key like any other for Pause, and for the rest it cancels
	}
	body, closed := c.Dialog(d.action.Title(), 440, 60)
	c.Text("Press the new key…", body, widget.Strong.In(widget.Brass).Centered())
	if closed || struck {
		c.Pop()
	}
	if struck && !closed {
		d.bind(c, chord)
	}
}

func (d *capture) bind(c *screen.Context, chord input.Chord) {
	before := clashesOf(c, d.action)
	changeKeys(c, func(keymap *input.Keymap) {
		if loser := keymap.Bind(d.action, chord); loser != input.None {
			c.Toast(fmt.Sprintf("%s no longer does “%s”", c.In.ChordName(chord), loser.Title()))
		}
	})
	for _, warning := range clashesOf(c, d.action) {
		if !slices.Contains(before, warning) {
			c.Warn(errors.New(warning))
		}
	}
}
