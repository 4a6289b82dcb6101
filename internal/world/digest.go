package world

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
)

// A Digest knows a level or a pack by its content. Saves are keyed by it, so
// what goes into it never changes. The empty Digest is none.
type Digest string

// Digest covers all that affects play, and nothing else: retitling a level, or
// saving it in another format that holds it whole, keeps its records.
func (l *Level) Digest() Digest {
	var d digester
	d.ints(int(l.Dialect), l.Width, l.Height, l.Seconds, l.Chips())
	// Cells go in by name, each distinct one once, since the numbers of kinds may change.
	seen := map[Cell]int{}
	for _, cell := range l.Cells {
		n, ok := seen[cell]
		if !ok {
			n = len(seen)
			seen[cell] = n
			d.text(cell.String())
		}
		d.ints(n)
	}
	d.positions(l.MonsterOrder())
	traps, cloners := l.Wiring()
	for _, links := range [][]Link{traps, cloners} {
		d.ints(len(links))
		for _, link := range links {
			d.positions([]Pos{link.Button, link.Target})
		}
	}
	o := l.Options
	d.text(fmt.Sprint(o.View == ViewSplit, o.CC1Boots || l.Dialect == ClassicDialect, int(o.Blobs), o.JetLife))
	for _, link := range l.Jets {
		d.positions([]Pos{link.Button, link.Target})
	}
	if len(l.Encounters) > 0 {
		d.encounters(l)
	}
	return d.sum()
}

// Digest covers the pack's levels, in order.
func (p *Pack) Digest() Digest {
	var d digester
	for _, l := range p.Levels {
		d.text(string(l.Digest()))
	}
	return d.sum()
}

type digester struct{ data []byte }

func (d *digester) ints(values ...int) {
	for _, v := range values {
		d.data = binary.AppendVarint(d.data, int64(v))
	}
}

func (d *digester) text(values ...string) {
	for _, s := range values {
		d.ints(len(s))
		d.data = append(d.data, s...)
	}
}

func (d *digester) positions(cells []Pos) {
	d.ints(len(cells))
	for _, p := range cells {
		d.ints(p.X, p.Y)
	}
}

// optional adds a setting only where it is used, so that a level without it keeps its digest.
func (d *digester) optional(name string, value any, used bool) {
	if used {
		d.text(name, fmt.Sprint(value))
	}
}

func (d *digester) encounters(l *Level) {
	d.text(fmt.Sprintf("%v", l.Marchers()))
	d.optional("skills", l.Skills, len(l.Skills) > 0)
	for _, name := range slices.Sorted(maps.Keys(l.Ability)) {
		d.text(name, l.Ability[name])
	}
	for _, e := range l.Encounters {
		d.positions(e.Triggers)
		d.text(fmt.Sprintf("%v %v %v %v", max(e.Facing, North), e.Outdoors, e.Reward.Items, e.Reward.Chips))
		d.optional("field", e.Field, e.Field != FrozenField)
		d.optional("goal", e.Goal, e.Goal != GoalRout)
		d.optional("rounds", e.Rounds, e.Goal.TakesRounds())
		d.optional("targets", e.Targets, e.Goal.TakesTargets())
		d.optional("captain", e.Captain, e.Goal == GoalCaptain)
		d.optional("hearts", e.Hearts, len(e.Hearts) > 0)
		d.optional("members", e.Reward.Members, len(e.Reward.Members) > 0)
		d.optional("skills", e.Reward.Skills, len(e.Reward.Skills) > 0)
		for _, w := range e.Waves {
			d.text(fmt.Sprint(w.BeforeRound, w.PickOne, w.From, w.Distance), w.Formation, w.Turtle, w.Script)
			for _, t := range w.Troops {
				d.text(t.Foe.String())
				d.ints(t.Number.Count, t.Number.Sides, t.Number.Plus)
			}
		}
	}
}

func (d *digester) sum() Digest {
	sum := sha256.Sum256(d.data)
	return Digest(hex.EncodeToString(sum[:12]))
}
