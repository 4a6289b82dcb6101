package world_test

import (
	"testing"

	"marchingorder/internal/world"
)

func TestTheCatalogueHasOneWholeRowForEachKind(t *testing.T) {
	var rows [world.NumKinds]int
	nouns, groups, last := map[string]bool{}, map[world.TileGroup]bool{}, world.TileGroup("")
	for row := range world.Catalogue() {
		rows[row.Kind]++
		if kind, err := world.ParseKind(row.Name); err != nil || kind != row.Kind {
			t.Errorf("%q does not name its own kind: %v", row.Name, err)
		}
		if row.About == "" || row.Group == "" || nouns[row.Noun] {
			t.Errorf("%+v lacks something, or has another's noun", row)
		}
		if row.Group != last && groups[row.Group] {
			t.Errorf("%s is apart from the rest of its group", row.Name)
		}
		nouns[row.Noun], groups[row.Group], last = true, true, row.Group
	}
	for kind, n := range rows {
		if n != 1 {
			t.Errorf("kind %d has %d rows", kind, n)
		}
	}
}
