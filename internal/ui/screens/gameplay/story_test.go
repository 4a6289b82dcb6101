package gameplay

import (
	"strings"
	"testing"

	"marchingorder/internal/library"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

type backdrop struct{}

func (backdrop) Update(c *screen.Context) { c.Backdrop() }

func openCampaign(t *testing.T) (*uitest.Driver, *library.Pack) {
	t.Helper()
	d := uitest.New(t, backdrop{})
	pack, err := d.Library.Pack(library.BuiltIn()[0])
	if err != nil {
		t.Fatal(err)
	}
	return d, pack
}

func show(d *uitest.Driver, s *story) {
	s.turned = func([]string) {}
	d.Push(s)
	d.Wait(100)
}

func TestEveryChapterOpensWithAPicture(t *testing.T) {
	d, pack := openCampaign(t)
	for i, level := range pack.Levels {
		if i > 0 && level.Chapter == pack.Levels[i-1].Chapter {
			continue
		}
		s := newStory(level.Chapter, level.Prologue, pack.Pack, level)
		if s.tableau == nil || len(s.pages) == 0 {
			t.Fatalf("%s has no picture, or no page to show it on", level.Chapter)
		}
		show(d, s)
		d.ExpectLegible("chapter-" + strings.ReplaceAll(level.Chapter, " ", "-"))
		d.Press(input.Back)
	}
}

func TestEveryToyIsNamedInTheEnding(t *testing.T) {
	d, pack := openCampaign(t)
	ending := newEnding(pack, world.Lynx, pack.Levels[len(pack.Levels)-1].Epilogue)
	show(d, ending)
	var seen strings.Builder
	for range 100 {
		d.Hold(20, input.FastForward) // an idle player's picture stands still
		seen.WriteString(strings.ToLower(d.Read()))
	}
	for foe := range world.NumFoes {
		if !strings.Contains(seen.String(), "the "+foe.String()) {
			t.Errorf("the %v does not march", foe)
		}
	}
	for ending.page < len(ending.pages)-1 {
		d.Press(input.Confirm)
	}
	d.Expect("the Tour has a new road")
	d.ExpectLegible("ending")
}
