package fightview

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// Tune names the music for a fight.
func Tune(f *combat.Fight) string {
	for _, roster := range f.Setup().Roll {
		if slices.ContainsFunc(roster, func(foe world.Foe) bool { return foe.Row().Calls != nil }) {
			return "boss"
		}
	}
	return "fight"
}

// hear appends the sound of a happening, if it has one.
func hear(events []world.Event, h combat.Happening, picture *combat.Picture) []world.Event {
	const shortestStep = 3 // moments; any faster, and the turtle would buzz
	kind, heard := sounds[h.Kind]
	switch {
	case h.Kind == combat.Crawled:
		heard = h.Length >= shortestStep
	case h.Kind == combat.Hurt && !picture.Fighters[h.Who].IsMonster():
		kind = world.MemberHurt
	case h.Kind == combat.UsedSkill:
		kind, heard = skillSounds[h.Skill]
	case h.Kind == combat.Fired && h.Foe.Row().Traits&world.Scorching != 0:
		kind, heard = world.FireBreathed, true
	case h.Kind == combat.Fired:
		kind, heard = aimSounds[h.Foe.Row().Aim]
	case h.Kind == combat.TileChanged:
		kind, heard = tileSounds[h.Tile]
	case h.Kind == combat.PickedUp && h.Tile == world.Chip:
		kind = world.ChipTaken
	}
	if !heard {
		return events
	}
	return append(events, world.Event{Kind: kind, What: h.Tile, Pos: h.To})
}

var sounds = map[combat.HappeningKind]world.EventKind{
	combat.Crawled: world.TurtleCrawled, combat.Planted: world.MonsterPlanted, combat.Split: world.MonsterPlanted, combat.Cloned: world.MonsterPlanted,
	combat.Struck: world.BlowStruck, combat.Shoved: world.BlowStruck, combat.Hauled: world.BlowStruck,
	combat.Shot: world.BoltShot, combat.Cast: world.SpellCast, combat.Parried: world.BlowParried,
	combat.Hurt: world.MonsterHurt, combat.Fell: world.FighterFell,
	combat.Bumped: world.Bumped, combat.Pushed: world.BlockPushed, combat.Swapped: world.Teleported, combat.Thrown: world.FighterTossed,
	combat.Slid: world.SlidOnIce, combat.Drowned: world.Splashed, combat.Burst: world.Exploded,
	combat.Toggled: world.ButtonPressed, combat.Pressed: world.ButtonPressed, combat.PickedUp: world.ItemTaken,
	combat.Teleported: world.Teleported, combat.Trapped: world.TrapEntered,
	combat.Aimed: world.AimTaken, combat.Cued: world.TurnsCued, combat.Hushed: world.MonsterHushed,
}

var skillSounds = map[world.SkillKind]world.EventKind{
	world.Toss: world.BlowStruck, world.Grapple: world.BoltShot, world.Gust: world.GustBlown, world.Barge: world.BlowParried,
}

var aimSounds = map[world.AimShape]world.EventKind{
	world.AimLine: world.MusketFired, world.AimLob: world.CannonFired, world.AimCharge: world.HorseCharged, world.AimAround: world.TopWhirled,
}

var tileSounds = map[world.Kind]world.EventKind{
	world.Bomb: world.Exploded, world.Dirt: world.TileCleared, world.PopupWall: world.WallRaised, world.Socket: world.SocketOpened,
	world.DoorRed: world.DoorOpened, world.DoorBlue: world.DoorOpened, world.DoorYellow: world.DoorOpened, world.DoorGreen: world.DoorOpened,
}
