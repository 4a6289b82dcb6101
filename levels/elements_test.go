package levels_test

import (
	"testing"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// noteUses plays a solution and notes the kinds that play a part in it: what the
// player or a moving creature enters, what a creature leaves or is stopped by
// within the player's view, and the creatures that move there.
func noteUses(t *testing.T, level *world.Level, rules world.Ruleset, used *[world.NumKinds]bool) {
	solution := level.Solution(rules)
	run, err := play.Start(level, rules, solution.Setup)
	if err != nil {
		t.Fatal(err)
	}
	useCell := func(p world.Pos) {
		if level.Contains(p) {
			for _, tile := range level.At(p).Tiles() {
				used[tile.Kind] = used[tile.Kind] || tile.Kind.Layer() != world.CreatureLayer
			}
		}
	}
	var list world.List
	was := map[int]world.Actor{}
	for tape := play.NewTape(solution); tape.More() && run.Outcome() == world.Unfinished; {
		run.Step(tape.Next())
		run.World().List(&list)
		player := run.Status().Player
		for _, a := range list.Entries {
			before, known := was[a.ID]
			was[a.ID] = a
			if dx, dy := a.Pos.X-player.X, a.Pos.Y-player.Y; !known || before.Pos == a.Pos || max(dx, -dx, dy, -dy) > 4 {
				continue
			}
			used[a.Tile.Kind] = true
			useCell(before.Pos)
			useCell(a.Pos)
			if ahead := before.Pos.Step(before.Tile.Dir); before.Tile.Dir != a.Tile.Dir && isSolid(level, ahead) {
				useCell(ahead)
			}
		}
	}
}

func isSolid(level *world.Level, p world.Pos) bool {
	if !level.Contains(p) {
		return false
	}
	switch level.At(p)[0].Kind {
	case world.Wall, world.InvisibleWall, world.AppearingWall, world.BlueWallReal:
		return true
	}
	return false
}

func TestEveryClassicElementIsUsedBySomeRoute(t *testing.T) {
	var used [world.NumKinds]bool
	for _, level := range open(t, "campaign") {
		solved(t, level, world.Lynx)
		noteUses(t, level, world.Lynx, &used) // under Lynx, the player and the blocks are on the list
	}
	for k := range world.NumKinds {
		if onlyAPicture := k == world.Picture || k == world.Void || k == world.Swimmer; k.IsClassic() && !onlyAPicture && !used[k] {
			t.Errorf("no route uses %v", k)
		}
	}
}
