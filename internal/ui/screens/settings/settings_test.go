package settings_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/screens/settings"
)

func open(t *testing.T, saves *store.Store) *uitest.Driver {
	d := uitest.WithStore(t, saves, nil)
	settings.Open(&d.Context)
	d.Wait(1)
	return d
}

func TestChangesAreSavedAndTakeEffect(t *testing.T) {
	d := open(t, store.InMemory())
	for _, label := range []string{"Relaxed", "Display", "Full screen", "Reduced motion", "Sound"} {
		d.Click(label)
	}
	d.Press(input.Left)
	s := d.Store.Settings()
	if !s.StrictRepeat || !s.FullScreen || !d.Host.Fullscreen() || !s.ReducedMotion || !d.Calm || s.EffectsVolume != 75 {
		t.Errorf("the settings are %+v", s)
	}
}

func TestRemappingLastsUntilPutBack(t *testing.T) {
	saves := store.InMemory()
	d := open(t, saves)
	d.Click("Keys")
	d.Click("Standard")
	d.Click("Go north")
	d.Click("Add a key")
	d.Key("Z")
	d.Expect("Z no longer does “Rewind”")

	d = open(t, saves)
	if north, restart := d.In.Prompt(input.North), d.In.Prompt(input.Restart); north != "Z" || restart != "Ctrl+R" {
		t.Errorf("at the next launch north is %s and restart %s", north, restart)
	}
	d.Click("Keys")
	if d.Click("Put back the preset's keys"); d.In.Prompt(input.Rewind) != "Z" {
		t.Errorf("rewind is %q", d.In.Prompt(input.Rewind))
	}
}

func TestABadTilesetChangesNothing(t *testing.T) {
	d := open(t, store.InMemory())
	err := settings.LoadTileset(&d.Context, format.Input{FS: fstest.MapFS{"tiles.bmp": {Data: []byte("BM")}}, Name: "tiles.bmp"})
	if err == nil || d.Tileset != nil || d.Settings.CustomTileset {
		t.Errorf("error %v, tileset %v", err, d.Tileset)
	}
}

func addKey(d *uitest.Driver, a input.Action, key string) {
	d.ChooseByTouch(a.Title())
	d.Click("Add a key")
	d.Key(key)
}

func keysOf(d *uitest.Driver, a input.Action) string { return fmt.Sprint(d.In.Keymap()[a]) }

func TestAddingAKeyRemovesNoOther(t *testing.T) {
	d := open(t, store.InMemory())
	d.Click("Keys")
	addKey(d, input.North, "W")
	addKey(d, input.North, "F3")
	if got := keysOf(d, input.North); got != "[F3 W ArrowUp Numpad8]" {
		t.Errorf("north has %s", got)
	}
}

func TestEscCanBeGivenBackToPause(t *testing.T) {
	d := open(t, store.InMemory())
	d.Click("Keys")
	d.ChooseByTouch("Pause")
	if d.Click("Remove Esc"); keysOf(d, input.Pause) != "[P]" {
		t.Fatalf("Pause has %s", keysOf(d, input.Pause))
	}
	addKey(d, input.Pause, "Escape")
	addKey(d, input.Restart, "Escape")
	if pause, restart := keysOf(d, input.Pause), keysOf(d, input.Restart); pause != "[Escape P]" || restart != "[R]" {
		t.Errorf("Pause has %s and Restart %s", pause, restart)
	}
}

func TestAClashWithAFightKeyIsPointedOut(t *testing.T) {
	d := open(t, store.InMemory())
	if d.Click("Keys"); d.Shows("In a fight") {
		t.Error("the preset's own keys need no warning")
	}
	addKey(d, input.Restart, "Backspace")
	d.Wait(800) // the toast has gone, and the warning stays by the action
	d.Expect("In a fight, Backspace does “Take an order back” and not “Restart”.")
	d.ExpectLegible("keys")
}
