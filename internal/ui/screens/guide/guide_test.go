package guide

import (
	"testing"

	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

func TestEveryTileAndMonsterIsExplained(t *testing.T) {
	explained := map[world.Kind]bool{world.Picture: true, world.Void: true, world.Explosion: true, world.Splash: true} // not things to meet
	for _, e := range readPage("", classicTiles+monsters[1:]+sequelTiles[1:]).entries {
		for _, tile := range e.tiles {
			explained[tile.Kind] = true
		}
	}
	for k := range world.NumKinds {
		if !explained[k] {
			t.Errorf("%v is not in the guide", k)
		}
	}
}

func TestItOpensAtWhatTheLevelHolds(t *testing.T) {
	d := uitest.New(t, &screen.Message{})
	Open(&d.Context, worldtest.Level(t, "@5X", nil))
	d.Wait(20)
	if d.Expect("Glider", "Exit"); d.Shows("Socket") || d.Shows("Wire") {
		t.Errorf("it shows what the level lacks: %s", d.Read())
	}
	for _, first := range []string{"Socket", "Paramecium", "Transmogrifier", "Trigger"} {
		d.Press(input.NextTab)
		d.Expect(first)
		d.Shot("guide-" + first)
	}
}
