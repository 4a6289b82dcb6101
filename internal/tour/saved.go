package tour

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// Saved gives the run as it was last saved, which is as it stands.
func (t *Tour) Saved() store.Tour { return t.saved }

func (t *Tour) save() {
	if t.store == nil {
		return
	}
	run := store.Tour{
		ID: t.saved.ID, Began: t.saved.Began, Saved: t.saved.Saved,
		Seed: int64(t.Seed), Rules: t.Rules, Grade: int(t.Grade), FightRules: combat.RulesVersion,
		Aided: t.aided, Over: t.Over(), Won: t.Phase() == Won, Score: t.Score(),
	}
	for _, m := range t.first {
		run.Band = append(run.Band, m.String())
	}
	for _, s := range t.stops {
		stop := store.TourStop{Gain: s.Gain, Door: s.Door, Rounds: s.Line.String(), TakenBack: s.TakenBack}
		for _, g := range s.Gains {
			stop.Gains = append(stop.Gains, g.String())
		}
		for _, r := range s.Rooms {
			stop.Rooms = append(stop.Rooms, store.TourRoom{Level: r.text, Line: r.Line.String()})
		}
		run.Stops = append(run.Stops, stop)
	}
	t.saved = t.store.SaveTour(run)
}

// Resume takes up a saved run, with the very rooms and gains that it was offered.
// One that is over can be looked at, and each Stop's Line replayed.
func Resume(s *store.Store, run store.Tour) (*Tour, error) {
	t, err := restore(run)
	if err != nil {
		return nil, fmt.Errorf("the Tour of seed %d cannot be opened: %w", run.Seed, err)
	}
	t.store, t.saved, t.aided, t.gone = s, run, run.Aided, run.Over && !t.Over()
	return t, nil
}

// restore plays the run again, with what was saved in place of the generator.
func restore(run store.Tour) (*Tour, error) {
	switch {
	case run.FightRules > combat.RulesVersion || run.Grade >= int(NumGrades):
		return nil, store.ErrNewer
	case run.Grade < 0 || run.Rules == world.AnyRules || len(run.Band) == 0:
		return nil, errors.New("it has no grade, ruleset or band")
	}
	var members []world.Member
	for _, name := range run.Band {
		g, err := parseGain(name)
		if err != nil || g.Kind != GainMember || slices.Contains(members, g.Member) {
			return nil, fmt.Errorf("%.40q cannot join its band", name)
		}
		members = append(members, g.Member)
	}
	t := newTour(Options{Seed(run.Seed), run.Rules, Grade(run.Grade)}, members)
	for n, stop := range run.Stops {
		if n >= len(t.stops) {
			return nil, fmt.Errorf("the rounds of fight %d do not win it", n)
		}
		if err := t.restoreStop(stop); err != nil {
			return nil, fmt.Errorf("fight %d: %w", n+1, err)
		}
	}
	return t, nil
}

func (t *Tour) restoreStop(saved store.TourStop) error {
	s := t.Stop()
	s.Gains, s.TakenBack = nil, saved.TakenBack
	for _, name := range saved.Gains {
		g, err := parseGain(name)
		if err != nil || !t.band.canTake(g) {
			return fmt.Errorf("the band cannot gain %.40q", name)
		}
		s.Gains = append(s.Gains, g)
	}
	t.TakeGain(saved.Gain)
	if len(saved.Rooms) != 0 && len(saved.Rooms) != Doors {
		return fmt.Errorf("it has %d rooms", len(saved.Rooms))
	}
	for _, r := range saved.Rooms {
		room, err := t.restoreRoom(r)
		if err != nil {
			return err
		}
		s.Rooms = append(s.Rooms, room)
	}
	t.Enter(saved.Door)
	line, err := parseLine(saved.Rounds)
	for _, orders := range line {
		t.Play(orders)
	}
	return err
}

func (t *Tour) restoreRoom(saved store.TourRoom) (*Room, error) {
	level, err := leveltext.ReadLevel("its room", []byte(saved.Level))
	if err != nil {
		return nil, err
	}
	room := &Room{Level: level, text: saved.Level}
	if room.Run, err = walkIn(level, t.Rules); err != nil {
		return nil, err
	}
	if room.Line, err = parseLine(saved.Line); err == nil && (!room.Line.Wins(room.Fight()) || room.Fight().PartySize() != len(t.band.Members)) {
		err = errors.New("its room is not the one that the solver won")
	}
	return room, err
}

func parseLine(text string) (line fight.Line, err error) {
	for word := range strings.FieldsSeq(text) {
		orders, ok := world.ParseOrders(word)
		if !ok || len(line) == combat.MaxRounds {
			return nil, fmt.Errorf("%.40q is not one of its rounds", word)
		}
		line = append(line, orders)
	}
	return line, nil
}
