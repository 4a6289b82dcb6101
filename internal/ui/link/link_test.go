package link_test

import (
	"testing"

	"marchingorder/internal/format/share"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/link"
	"marchingorder/internal/ui/screens/menus"
)

func follow(t *testing.T, fragment string) (*uitest.Driver, *link.Bar) {
	d, bar := uitest.New(t, &menus.Title{}), &link.Bar{}
	bar.Follow(d.Stack, fragment)
	d.Wait(2)
	return d, bar
}

func TestLinks(t *testing.T) {
	for _, tc := range []struct{ fragment, shows, address string }{
		{"pack=campaign&level=2&rules=ms", "LEVEL 2", "pack=campaign&level=2&rules=ms"},
		{"rules=Steam&level=%33", "LEVEL 3", "pack=campaign&level=3&rules=steam"},
		{"level=2&utm_source=%zz", "LEVEL 2", "pack=campaign&level=2&rules=lynx"},
		{"pack=Campaign&rules=ms", "won under MS", ""},
		{"", "Open a file", ""},
		{"tour=7&grade=2&rules=ms", "County Tour 7, under MS", ""},
		{"tour=7&grade=6", "from 1 to 5", ""},
		{"tour=", "a seed is", ""},
		{"top", "Open a file", ""},
		{"pack=attic", `no pack called "attic"`, ""},
		{"level=999", `has no level "999"`, ""},
		{"level=two", `has no level "two"`, ""},
		{"level=2&rules=atari", "is not a ruleset", ""},
		{"level=MOL1.AAAA", "cut short", ""},
	} {
		t.Run(tc.fragment, func(t *testing.T) {
			d, bar := follow(t, tc.fragment)
			d.Expect(tc.shows)
			if got := bar.Fragment(d.Stack); got != tc.address {
				t.Errorf("the address ends %q, want %q", got, tc.address)
			}
		})
	}
}

func TestASharedLevelPlaysAndIsKept(t *testing.T) {
	level := worldtest.Level(t, "@$=X", nil)
	level.Title = "A gift"
	code, err := share.Encode(level)
	if err != nil {
		t.Fatal(err)
	}
	d, bar := follow(t, "level="+code)
	d.Expect("A gift", "Move to start")
	address := bar.Fragment(d.Stack)
	if address != "level="+code+"&rules=ms" {
		t.Errorf("the address ends %q", address)
	}
	d.Press(input.East)
	d.Wait(12)
	bar.Follow(d.Stack, address)
	d.Wait(2)
	if packs := d.Store.Library(); len(packs) != 1 || packs[0].Title != "A gift" {
		t.Errorf("after two visits the library holds %v", packs)
	}
	d.Expect("Move to carry on")
	if d.Press(input.Levels); bar.Fragment(d.Stack) != "" {
		t.Error("the address still names the level after it was left")
	}
}
