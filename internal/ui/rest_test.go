package ui

import (
	"slices"
	"testing"
	"time"

	"marchingorder/internal/store"
	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/world"
)

func TestALevelRestsOnlyWhileItsClockStands(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{})
	game := gameplay.Try(&d.Context, worldtest.Level(t, "@.~X", nil), world.Steam).Game()
	moves := func() bool {
		before := d.Snapshot()
		d.Wait(40)
		return !slices.Equal(before.Pix, d.Snapshot().Pix)
	}
	if d.Wait(screen.RestAfter + 5); !d.Resting() || moves() {
		t.Fatal("the water should have come to rest")
	}
	d.Press(input.Wait)
	start := game.Steps()
	if d.Wait(2 * screen.RestAfter); game.Steps()-start != 2*screen.RestAfter || !moves() {
		t.Errorf("the level should play on by itself, but has gone %d steps", game.Steps()-start)
	}
	d.Press(input.Pause)
	d.Wait(screen.RestAfter)
	if d.Resize(800, 600); d.Resting() || d.Snapshot().Rect.Dx() != 800 {
		t.Error("a new size of window should wake it")
	}
}

// BenchmarkLeftAlone leaves the game alone at each stop on the way to every screen, and
// reports the share of a core that its updates take at the worst: at once, and at rest.
func BenchmarkLeftAlone(b *testing.B) {
	const patience = 5 * screen.RestAfter
	second := func(d *uitest.Driver) time.Duration {
		start := cputest.Used()
		d.Wait(60)
		return cputest.Used() - start
	}
	var atOnce, atRest time.Duration
	for b.Loop() {
		for n := range everyScreen {
			walk(b, n, func(*uitest.Driver) {}, func(d *uitest.Driver, stop int) {
				if d.Wait(120); d.Busy() {
					return
				}
				atOnce = max(atOnce, second(d))
				for waited := 0; !d.Resting(); waited++ {
					if d.Wait(1); waited == patience {
						b.Logf("way %d, stop %d: %s is still playing", n, stop, screenName(d.Top()))
						return
					}
				}
				atRest = max(atRest, second(d))
			})
		}
	}
	b.ReportMetric(100*atOnce.Seconds(), "%core/at-once")
	b.ReportMetric(100*atRest.Seconds(), "%core/at-rest")
}
