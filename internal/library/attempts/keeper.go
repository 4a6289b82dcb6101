// Package attempts owns the attempt that is being played. Every way of leaving one
// goes through its Keeper, which saves or files the attempt first, and nothing else
// marks an attempt as aided.
package attempts

import (
	"fmt"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// A Keeper holds one attempt after another at the levels of a pack. Begin with
// Open or TakeOver, step the attempt as you like, and call Update once an update.
type Keeper struct {
	pack    *library.Pack
	present *held
	earlier *earlier
	win     *Win

	fight     *combat.Fight // that the present attempt was in, in the last update
	encounter int           // of that fight
	seen      mark          // how the present attempt stood in the last update
	still     int           // updates for which it has stood so
	unsaved   int           // updates for which it has had changes to save
}

// earlier is the attempt that the present one displaced. If it is only in the
// store, it is not played through until it is wanted.
type earlier struct {
	*held
	record     store.Attempt
	unfinished bool
}

// A Win is a win that has been recorded.
type Win struct {
	store.Attempt
	Before store.Record // the level's record until then
}

// New makes a Keeper that holds no attempt yet.
func New(pack *library.Pack) *Keeper { return &Keeper{pack: pack} }

// Attempt gives the present attempt.
func (k *Keeper) Attempt() *play.Attempt { return k.present.Attempt }

// Stop gives the present attempt's place in the pack.
func (k *Keeper) Stop() world.Stop { return k.present.stop }

// Record gives the present attempt as it would be saved now.
func (k *Keeper) Record() store.Attempt { return k.present.record() }

// Win gives the win that the present attempt stands at, or nil.
func (k *Keeper) Win() *Win { return k.win }

// Open takes up the latest unfinished attempt at a stop's level, or else starts one.
// The present attempt stays unfinished, to be taken up in its turn.
func (k *Keeper) Open(stop world.Stop, rules world.Ruleset) Change {
	k.Save()
	unfinished := k.pack.Saves().Unfinished(k.pack.Slot(rules).Key(k.pack.Key(stop.Level)))
	if len(unfinished) == 0 {
		return k.Start(stop, rules)
	}
	latest := unfinished[0]
	return resume(k.pack, stop, latest, func(h *held, err error) error {
		if err != nil {
			k.pack.Saves().Finish(latest, latest) // so that it does not bar the level again
			return fmt.Errorf("the attempt left here cannot be taken up (%w): it is now among the replays, and the level can be opened afresh", err)
		}
		h.saved = latest
		k.hold(h, k.lastGivenUp(h))
		if h.Outcome() == world.Lost && h.Fight() == nil {
			return k.Restart(k.NextSetup()) // nobody comes back for a death, but a lost fight has a whole level behind it
		}
		return nil
	})
}

// Start is Open, but always starts afresh.
func (k *Keeper) Start(stop world.Stop, rules world.Ruleset) Change {
	return Change{finish: func() error {
		attempt, err := play.NewAttempt(k.pack.Playable(stop.Level), rules, k.firstSetup(stop))
		if err == nil {
			h := k.fresh(stop, attempt)
			k.hold(h, k.lastGivenUp(h))
		}
		return err
	}}
}

// CarryOn takes up one of the unfinished attempts that the store lists for a stop's level.
func (k *Keeper) CarryOn(stop world.Stop, unfinished store.Attempt) Change {
	return resume(k.pack, stop, unfinished, func(h *held, err error) error {
		if err == nil {
			h.saved, h.dirty = unfinished, true // saving it again makes it the latest
			k.hold(h, nil)
			k.Save()
		}
		return err
	})
}

// Restart files the present attempt, and starts its level again.
func (k *Keeper) Restart(setup world.Setup) error {
	was := k.present
	attempt, err := play.NewAttempt(was.Level(), was.Rules(), setup)
	if err != nil {
		return err
	}
	if k.noteWin(); k.win == nil {
		was.file()
	}
	displaced := k.earlier
	if was.Len() > 0 {
		displaced = &earlier{held: was}
	}
	k.hold(k.fresh(was.stop, attempt), displaced)
	return nil
}

// TakeOver plays on from an attempt that was being watched, at a stop's level. The
// present attempt stays unfinished, and so does any other at that level.
func (k *Keeper) TakeOver(stop world.Stop, attempt *play.Attempt) {
	k.Save()
	h := k.fresh(stop, attempt)
	var displaced *earlier
	if own := k.pack.Saves().Unfinished(h.slot.Key(k.pack.Key(stop.Level))); len(own) > 0 {
		displaced = &earlier{record: own[0], unfinished: true}
	}
	h.use(TakeOver)
	k.hold(h, displaced)
	k.Save()
}

// CanBringBack reports whether BringBack has an attempt to bring: the present one is
// at its start, and displaced another.
func (k *Keeper) CanBringBack() bool { return k.earlier != nil && k.present.Steps() == 0 }

// BringBack undoes a restart or a take-over, which is no aid.
func (k *Keeper) BringBack() Change {
	earlier := k.earlier
	back := func(h *held, err error) error {
		if err != nil {
			return err
		}
		k.present.file()
		k.hold(h, nil)
		if h.Outcome() == world.Won {
			k.win = &Win{h.record(), k.pack.Record(h.stop.Level, h.Rules())} // it was recorded when it was won
			return nil
		}
		if earlier.unfinished {
			h.saved = earlier.record
		}
		h.save()
		return nil
	}
	if earlier.held != nil {
		return Change{finish: func() error { return back(earlier.held, nil) }}
	}
	return resume(k.pack, k.present.stop, earlier.record, back)
}

func (k *Keeper) fresh(stop world.Stop, attempt *play.Attempt) *held {
	h := &held{Attempt: attempt, pack: k.pack, stop: stop, slot: k.pack.SlotOf(attempt.Level(), attempt.Rules())}
	h.dirty = stop.Bookmark != "" // a script's state is worth keeping by itself
	return h
}

// lastGivenUp finds the level's latest finished attempt, unless that was a win.
func (k *Keeper) lastGivenUp(h *held) *earlier {
	key := h.slot.Key(k.pack.Key(h.stop.Level))
	for _, a := range k.pack.Saves().Recent() {
		if a.Key() == key && a.Won {
			break
		} else if a.Key() == key && h.Len() == 0 {
			return &earlier{record: a}
		}
	}
	return nil
}

// hold is the one way in which the present attempt is replaced.
func (k *Keeper) hold(h *held, displaced *earlier) {
	k.Save()
	*k = Keeper{pack: k.pack, present: h, earlier: displaced, seen: h.mark(), fight: h.Fight(), encounter: h.Encounter()}
	k.pack.Arrive(h.slot, h.stop.Level)
}

// Update saves what is due. A round of a fight, an aid and an ending are saved at
// once, and ticks when they stop coming or have come for two seconds.
func (k *Keeper) Update() {
	const rest, longest = 30, 120 // updates
	h, was := k.present, k.seen
	if k.seen, k.still = h.mark(), k.still+1; k.seen != was {
		k.still = 0
	}
	round := k.seen.steps > was.steps && h.Input(k.seen.steps-1).Kind == world.Round
	if round && k.seen.steps == was.steps+1 {
		k.noteRound()
	}
	k.fight, k.encounter = h.Fight(), h.Encounter()
	if k.noteWin(); !h.changed() {
		return
	}
	was.steps, was.length = k.seen.steps, k.seen.length
	if k.unsaved++; round || k.seen != was || k.still >= rest || k.unsaved >= longest {
		k.Save()
	}
}

// noteRound records the fight that the last round has won, if the player gave its orders.
func (k *Keeper) noteRound() {
	h := k.present
	if k.fight != nil && h.Steps() == h.Len() && h.slot.Ambush == 0 && !slices.Contains(h.aids, string(Demonstration)) {
		end := k.fight.Clone()
		end.Play(h.Input(h.Steps()-1).Orders, nil)
		k.pack.WinFight(h.stop.Level, h.Attempt, k.encounter, end)
	}
}

// Save hands the store whatever has changed. An attempt that has not changed is not
// saved again, so it cannot displace what another copy of the game has made of it.
func (k *Keeper) Save() {
	if k.present == nil {
		return
	}
	if k.noteWin(); k.win == nil && k.present.changed() {
		k.present.save()
	}
	k.unsaved = 0
}

func (k *Keeper) noteWin() {
	switch h := k.present; {
	case h.Outcome() != world.Won:
		k.win = nil
	case k.win == nil || h.changed():
		before := k.pack.Record(h.stop.Level, h.Rules())
		k.win = &Win{h.file(), before}
	}
}

// FileWin records an attempt that was won outside play, with an aid such as the Workbench.
func FileWin(pack *library.Pack, attempt *play.Attempt, aid Aid) {
	h := New(pack).fresh(pack.StopAt(pack.Original(attempt.Level())), attempt)
	h.use(aid)
	h.file()
}
