package scene

import (
	"marchingorder/assets"
	"marchingorder/internal/world"
)

// An Emblem is a small picture for a panel.
type Emblem struct {
	art   assets.Art
	frame int
}

// The medals of a fight, and a heart.
var (
	WonMedal    = Emblem{assets.Medal, 0}
	UnhurtMedal = Emblem{assets.Medal, 1}
	QuickMedal  = Emblem{assets.Medal, 2}
	HeartEmblem = Emblem{assets.Heart, 0}
)

// InSilver gives a medal as it looks when it was won with an aid.
func (e Emblem) InSilver() Emblem { return Emblem{assets.SilverMedal, e.frame} }

var skillArt = [world.NumSkills]assets.Art{
	world.Shove: assets.SkillShove, world.Bolt: assets.SkillBolt, world.Spell: assets.SkillSpell, world.Swap: assets.SkillSwap,
	world.Cue: assets.SkillCue, world.Toss: assets.SkillToss, world.Grapple: assets.SkillGrapple, world.Gust: assets.SkillGust,
	world.Barge: assets.SkillBarge, world.Hush: assets.SkillHush,
}

// SkillEmblem gives a skill's icon.
func SkillEmblem(skill world.SkillKind) Emblem { return Emblem{art: skillArt[skill]} }

// GoalEmblem gives a goal's icon.
func GoalEmblem(goal world.Goal) Emblem {
	return Emblem{art: [world.NumGoals]assets.Art{
		world.GoalRout: assets.Skull, world.GoalHold: assets.Hourglass, world.GoalReach: assets.Pennant,
		world.GoalGuard: assets.MusicBox, world.GoalCaptain: assets.Crown,
	}[goal]}
}

// Emblem draws one as large as fits in the cell at 0,0.
func (l *List) Emblem(e Emblem) List { return l.fit(e.art, e.frame, Whole(1, 1), world.North) }
