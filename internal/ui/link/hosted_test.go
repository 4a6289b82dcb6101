package link_test

import (
	"errors"
	"testing"
	"testing/synctest"

	"marchingorder/internal/format"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/platform"
	"marchingorder/internal/ui/link"
	"marchingorder/internal/ui/screens/menus"
)

// atSite opens the game at a site that hosts one pack. Each download waits for answer, and fails unless given nil.
func atSite(t *testing.T) (d *uitest.Driver, answer func(error)) {
	level := worldtest.Level(t, "@$=X", nil)
	level.Number, level.Title = 1, "Hoop"
	out, err := format.WritePack("Toy Box.dat", format.PackOf(level))
	if err != nil {
		t.Fatal(err)
	}
	pack, err := format.ReadPack("Toy Box.dat", out.Files[0].Data)
	if err != nil {
		t.Fatal(err)
	}
	answers := make(chan error)
	d = uitest.New(t, &menus.Title{})
	d.Hosted = []platform.HostedPack{{
		Name: "toy box", File: "Toy Box.dat", Title: "Toy Box", Levels: 1, Digest: pack.Digest(),
		Fetch: func() ([]byte, error) { return out.Files[0].Data, <-answers },
	}}
	return d, func(err error) {
		answers <- err
		synctest.Wait()
		d.Wait(2)
	}
}

func TestALinkToAHostedPackDownloadsItOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d, answer := atSite(t)
		var bar link.Bar
		bar.Follow(d.Stack, "pack=Toy+Box&level=1&rules=lynx")
		d.Wait(2)
		d.Expect("Downloading")
		answer(nil)
		d.Expect("Hoop", "Move to start")
		if got := bar.Fragment(d.Stack); got != "pack=toy+box&level=1&rules=lynx" {
			t.Errorf("the address ends %q", got)
		}
		bar.Follow(d.Stack, "pack=toy%20box&level=2")
		d.Wait(2)
		d.Expect(`has no level "2"`)
	})
}

func TestAHostedPackOpensFromThePacksScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d, answer := atSite(t)
		d.Click("Packs")
		d.Expect("From this site", "One level")
		d.Wait(20)
		d.Shot("hosted-packs")
		d.Click("Toy Box")
		d.Click("Cancel")
		answer(nil)
		d.Click("Toy Box")
		answer(errors.New("no connection"))
		d.Expect("Toy Box cannot be downloaded", "o connection")
		d.Press(input.Back)
		d.Click("Toy Box")
		answer(nil)
		d.Expect("Hoop")
		if d.Press(input.Back); d.Shows("From this site") || !d.Shows("Toy Box") {
			t.Errorf("the pack has not moved to the player's own:\n%s", d.Read())
		}
	})
}
