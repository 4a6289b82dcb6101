package sound

import (
	"strings"

	"marchingorder/internal/ui/kit/sound/synth"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// An effect is a sound, and the words that stand for it.
type effect struct {
	caption string // empty for one that says nothing that the picture does not
	notes   []synth.Note
	gap     int // the fewest updates between two of them
	next    int // the update on which it may next be played
}

// An orchestra writes effects for a band.
type orchestra struct{ band synth.Band }

// run plays named notes one after another.
func (o orchestra) run(instrument, names string, each, gain float32) []synth.Note {
	var notes []synth.Note
	for i, name := range strings.Fields(names) {
		key, err := synth.ParseKey(name)
		if err != nil {
			panic(err)
		}
		notes = append(notes, synth.Note{Instrument: o.band[instrument], Start: float32(i) * each, Length: each, Pitch: synth.Hertz(key), Gain: gain})
	}
	return notes
}

// sweep plays one note that glides between two pitches.
func (o orchestra) sweep(instrument string, from, to, length, gain float32) []synth.Note {
	return []synth.Note{{Instrument: o.band[instrument], Length: length, Pitch: from, Glide: to, Gain: gain}}
}

func say(caption string, gap int, layers ...[]synth.Note) effect {
	e := effect{caption: caption, gap: gap}
	for _, notes := range layers {
		e.notes = append(e.notes, notes...)
	}
	return e
}

func (o orchestra) cues() map[widget.Cue][]synth.Note {
	return map[widget.Cue][]synth.Note{
		widget.CueMove:   o.run("block", "a5", 0.03, 0.15),
		widget.CueChoose: o.run("marimba", "g5 c6", 0.05, 0.25),
		widget.CueBack:   o.run("marimba", "e5 c5", 0.05, 0.22),
		widget.CueRefuse: o.run("tuba", "eb3 d3", 0.08, 0.3),
	}
}

func (o orchestra) effects() [world.NumEventKinds]effect {
	const quick, move, slow = 3, 11, 24
	return [world.NumEventKinds]effect{
		world.ChipTaken:      say("chip", quick, o.run("bells", "e6 b6", 0.05, 0.25)),
		world.ItemTaken:      say("picked up", quick, o.run("bells", "c6 e6 g6 c7", 0.045, 0.22)),
		world.ItemDropped:    say("dropped", quick, o.run("marimba", "g5 c5", 0.05, 0.35)),
		world.DoorOpened:     say("door opens", quick, o.run("block", "e5 a5", 0.06, 0.4), o.sweep("clarinet", 220, 330, 0.16, 0.15)),
		world.SocketOpened:   say("socket opens", quick, o.run("block", "c5 d5 e5 g5 a5", 0.035, 0.3), o.run("bells", "g5 c6 g6", 0.09, 0.22)),
		world.TileCleared:    say("", quick, o.sweep("snare", 1400, 500, 0.08, 0.45)),
		world.WallRaised:     say("wall rises", quick, o.sweep("drum", 90, 220, 0.1, 0.6), o.run("block", "d4", 0.05, 0.3)),
		world.WallRevealed:   say("hidden wall", slow, o.run("comb", "f#4", 0.1, 0.3)),
		world.Robbed:         say("robbed", quick, o.run("clarinet", "bb5 a5 ab5 g5 eb5", 0.05, 0.22)),
		world.Teleported:     say("teleport", move, o.sweep("fife", 400, 1800, 0.16, 0.2)),
		world.Transformed:    say("transformed", move, o.run("comb", "c5 f#5 c6 f#6", 0.04, 0.25)),
		world.Bumped:         say("bump", slow, o.sweep("drum", 170, 90, 0.07, 0.55)),
		world.BlockPushed:    say("", move, o.sweep("breath", 350, 250, 0.13, 0.8)),
		world.ButtonPressed:  say("button clicks", quick, o.run("block", "c6 g5", 0.025, 0.25)),
		world.TrapEntered:    say("trap snaps", move, o.run("snare", "c8", 0.04, 0.25), o.sweep("drum", 300, 120, 0.05, 0.3)),
		world.Splashed:       say("splash", quick, o.sweep("crash", 3500, 700, 0.3, 0.4), o.sweep("drum", 250, 900, 0.1, 0.3)),
		world.Exploded:       say("explosion", quick, o.sweep("crash", 1800, 120, 0.45, 0.9), o.sweep("drum", 130, 40, 0.25, 0.7)),
		world.SteppedOnWater: say("", move, o.sweep("drum", 420, 800, 0.06, 0.15)),
		world.SteppedOnFire:  say("", move, o.sweep("breath", 4000, 2500, 0.08, 0.1)),
		world.Gripped:        say("", move, o.run("block", "f6", 0.02, 0.1)),
		world.SlidOnIce:      say("", 6, o.sweep("breath", 5000, 7000, 0.1, 0.05)),
		world.SlidOnForce:    say("", 6, o.run("block", "a4 a4 a4", 0.033, 0.1)),
		world.PlayerSwitched: say("other player", quick, o.run("fife", "g5 d6", 0.06, 0.2)),
		world.TimeLow:        say("time is short", slow, o.run("block", "b6 f6", 0.12, 0.35)),
		world.TimeUp:         say("time is up", slow, o.run("bells", "a6 a6 a6 a6 a6 a6", 0.06, 0.2)),
		world.Died:           say("the spring runs down", slow, o.run("cornet", "g4 f#4 f4 e4", 0.17, 0.3), o.sweep("tuba", 196, 70, 0.8, 0.3)),
		world.Exited:         say("fanfare", slow, o.run("cornet", "g4 c5 e5 g5 g5 c6 c6", 0.09, 0.3), o.run("bells", "c6 e6 g6 c7", 0.15, 0.18)),

		world.FightBegan:     say("drum roll", slow, o.run("snare", "c8 c8 c8 c8 c8 c8 c8 c8 c8 c8", 0.045, 0.25), o.run("cornet", "a3 e4 a4", 0.15, 0.3)),
		world.TurtleCrawled:  say("", quick, o.run("block", "d6", 0.02, 0.12)),
		world.MonsterPlanted: say("a monster appears", quick, o.sweep("marimba", 200, 520, 0.08, 0.45)),
		world.BlowStruck:     say("", quick, o.sweep("snare", 2500, 600, 0.07, 0.5)),
		world.BoltShot:       say("bolt", quick, o.sweep("fife", 1900, 700, 0.1, 0.2)),
		world.SpellCast:      say("spell", quick, o.run("comb", "a5 c#6 e6 g#6 b6", 0.035, 0.18)),
		world.BlowParried:    say("parried", quick, o.run("bells", "f#6", 0.05, 0.3), o.run("crash", "c9", 0.05, 0.15)),
		world.MemberHurt:     say("the band is hurt", quick, o.sweep("cornet", 520, 300, 0.14, 0.35), o.sweep("drum", 160, 60, 0.1, 0.6)),
		world.MonsterHurt:    say("a monster is hurt", quick, o.sweep("drum", 320, 110, 0.09, 0.65)),
		world.FighterFell:    say("falls to pieces", quick, o.run("block", "a6 e6 g6 c6 d6 g5", 0.03, 0.3), o.sweep("crash", 5000, 2000, 0.15, 0.2)),
		world.FightWon:       say("victory", slow, o.run("cornet", "e5 e5 e5 a5 c#6 e6 e6", 0.08, 0.28)),

		world.AimTaken:      say("takes aim", move, o.run("block", "e5 e5 b5", 0.045, 0.25)),
		world.MusketFired:   say("a pop-gun fires", quick, o.sweep("snare", 5000, 900, 0.09, 0.7), o.sweep("drum", 700, 150, 0.06, 0.5)),
		world.CannonFired:   say("a cannon fires", quick, o.sweep("drum", 150, 45, 0.22, 0.75), o.sweep("fife", 1500, 500, 0.35, 0.1)),
		world.HorseCharged:  say("a gallop", move, o.run("block", "g4 d5 b4 g4 d5 b4", 0.05, 0.4), o.sweep("clarinet", 1100, 600, 0.22, 0.14)),
		world.TopWhirled:    say("a top hums", move, o.sweep("clarinet", 260, 780, 0.3, 0.22), o.sweep("breath", 1200, 3500, 0.3, 0.3)),
		world.FireBreathed:  say("the dragon roars", move, o.sweep("tuba", 120, 60, 0.45, 0.4), o.sweep("crash", 600, 2600, 0.45, 0.45)),
		world.TurnsCued:     say("a baton taps", quick, o.run("block", "a6 a6", 0.07, 0.25), o.run("fife", "e5 a5 e5 a5", 0.055, 0.18)),
		world.MonsterHushed: say("hush", quick, o.sweep("breath", 5200, 3200, 0.3, 0.35), o.run("comb", "g5 e5 c5", 0.1, 0.15)),
		world.GustBlown:     say("a gust", quick, o.sweep("breath", 700, 2600, 0.3, 0.7)),
		world.FighterTossed: say("", quick, o.sweep("fife", 450, 1300, 0.18, 0.2)),
		world.MedalWon:      say("a medal", quick, o.run("bells", "a6 e7", 0.06, 0.25)),
		world.ListJoined:    say("a monster joins the list", move, o.run("tuba", "e3 a2", 0.1, 0.35), o.run("snare", "c8 c8", 0.1, 0.25)),
	}
}
