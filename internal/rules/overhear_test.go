package rules_test

import (
	"testing"

	"marchingorder/internal/rules"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestOverhearingChangesNothing(t *testing.T) {
	legend := map[rune]string{'1': "bug:N", '2': "tank:E", '3': "walker:S", '4': "teeth:W", '5': "blob:N", '6': "ball:E", '7': "paramecium:N"}
	level := worldtest.Level(t, "@#1..2# ##.3... .4..#5. 6...7..", legend)
	for _, ruleset := range world.Rulesets() {
		plain, err := rules.Start(level, ruleset, world.Setup{Seed: 7})
		if err != nil {
			t.Fatal(err)
		}
		heard, tries := plain.Clone(), 0
		for tick := range 600 {
			heard.Overhear(func(try world.Try) {
				tries++
				heard.Cell(try.From)
				heard.List(new(world.List))
			})
			plain.Step(world.Input{}, nil)
			if heard.Step(world.Input{}, nil); heard.Hash() != plain.Hash() {
				t.Fatalf("%v: they part on tick %d", ruleset, tick)
			}
		}
		if tries < 100 {
			t.Errorf("%v: only %d tries were heard", ruleset, tries)
		}
	}
}
