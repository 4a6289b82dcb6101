package link_test

import (
	"testing"

	"marchingorder/internal/format/share"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/link"
	"marchingorder/internal/ui/screens/menus"
)

// Whatever a link opens, the address that the game then shows leads there again.
func FuzzFollow(f *testing.F) {
	code, err := share.Encode(worldtest.Level(f, "@$=X", nil))
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range []string{"pack=encore&level=2&rules=lynx-original", "level=4", "pack=x&level=-1", "%zz;=&", "tour=7&grade=1&rules=steam", "level=" + code} {
		f.Add(seed)
	}
	d := uitest.New(f, &menus.Title{})
	d.Resize(390, 400)
	f.Fuzz(func(t *testing.T, fragment string) {
		var bar link.Bar
		follow := func(fragment string) string {
			d.Home()
			d.Wait(1)
			bar.Follow(d.Stack, fragment)
			d.Wait(2)
			return bar.Fragment(d.Stack)
		}
		if shown := follow(fragment); shown != "" {
			if again := follow(shown); again != shown {
				t.Errorf("%q leads to %q, and that to %q", fragment, shown, again)
			}
		}
	})
}
