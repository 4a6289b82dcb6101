package guide

import (
	"testing"

	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
)

func TestItOpensAtWhatTheLevelHolds(t *testing.T) {
	d := uitest.New(t, &screen.Message{})
	Open(&d.Context, worldtest.Level(t, "@5X", nil))
	d.Wait(20)
	if d.Expect("Glider", "Exit"); d.Shows("Socket") || d.Shows("Wire") {
		t.Errorf("it shows what the level lacks: %s", d.Read())
	}
	for _, first := range []string{"Socket", "Paramecium", "Melinda", "Trigger"} {
		d.Press(input.NextTab)
		d.Expect(first)
		d.Shot("guide-" + first)
	}
}
