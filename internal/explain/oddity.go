package explain

import (
	"fmt"
	"slices"

	"marchingorder/internal/world"
)

// An Oddity is something about the list that would surprise whoever only looks at the map.
type Oddity struct {
	Title, Text string
	Places      []world.Pos // where it can be seen now; perhaps nowhere
	// Pinned says that Places are cells, and not creatures that are on a list.
	Pinned bool
	// lasts, if not nil, tells whether it still shows in a pinned cell.
	lasts func(world.Cell) bool
}

// Faults are the mistakes, or tricks, in a level's written monster list (MS 4.2).
type Faults struct {
	Unlisted []world.Pos // monsters that it leaves out
	Repeated []world.Pos // monsters that it names again, each once
	Empty    []world.Pos // entries that name no monster; they may be off the map
}

// FaultsOf examines a level's written list.
func FaultsOf(level *world.Level) (f Faults) {
	if !level.Listed {
		return f
	}
	times := map[world.Pos]int{}
	for _, p := range level.Monsters {
		if times[p]++; !level.Contains(p) || !level.At(p)[0].Kind.IsClassicMonster() {
			f.Empty = append(f.Empty, p)
		} else if times[p] == 2 {
			f.Repeated = append(f.Repeated, p)
		}
	}
	for p, cell := range level.All() {
		if cell[0].Kind.IsClassicMonster() && !cell.Has(world.CloneMachine) && times[p] == 0 {
			f.Unlisted = append(f.Unlisted, p)
		}
	}
	return f
}

func writtenOddities(level *world.Level, rules world.Ruleset) (found []Oddity) {
	f := FaultsOf(level)
	if !rules.Traits().WrittenList {
		if len(f.Unlisted)+len(f.Repeated) > 0 {
			found = append(found, Oddity{Title: "The written list is ignored", Text: fmt.Sprintf(
				"The level's own list leaves out %s and repeats %s. Only MS reads it: here each is listed once, and moves.",
				count(len(f.Unlisted), "monster"), count(len(f.Repeated), "monster"))})
		}
		return found
	}
	if len(f.Unlisted) > 0 {
		found = append(found, Oddity{
			Title: "Not on the list", Places: f.Unlisted, Pinned: true,
			Text:  "The list leaves out " + some(level, f.Unlisted) + ". What is not listed never moves, but is still deadly to touch.",
			lasts: func(c world.Cell) bool { return c[0].Kind.IsClassicMonster() },
		})
	}
	if len(f.Repeated) > 0 {
		found = append(found, Oddity{
			Title: "Listed twice", Places: f.Repeated, Pinned: true,
			Text: "The list repeats " + some(level, f.Repeated) + ". Each entry acts, so several monsters come out of one cell.",
		})
	}
	// A swimmer or a drummer does get an entry, which shows on the list for itself.
	empty := slices.DeleteFunc(f.Empty, func(p world.Pos) bool {
		return level.Contains(p) && (level.At(p)[0].Kind == world.Player || level.At(p)[0].Kind == world.Swimmer)
	})
	if len(empty) > 0 {
		text := fmt.Sprintf("The list names %s with no monster, starting with %v. MS passes over such an entry.", count(len(empty), "cell"), empty[0])
		onMap := slices.DeleteFunc(empty, func(p world.Pos) bool { return !level.Contains(p) })
		found = append(found, Oddity{Title: "Listed, but not a monster", Text: text, Places: onMap, Pinned: true})
	}
	return found
}

func count(n int, thing string) string {
	switch n {
	case 0:
		return "no " + thing
	case 1:
		return "one " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// some names a monster, or counts several.
func some(level *world.Level, places []world.Pos) string {
	if len(places) > 1 {
		return count(len(places), "monster")
	}
	return fmt.Sprintf("the %s at %v", Name(level.At(places[0])[0].Kind), places[0])
}

const swapTitle = "The swapped entry"

// swapIn explains the exchange that Lynx has made in a list that is as it started (Lynx 4.2).
func swapIn(list *world.List) Oddity {
	for n := range list.Entries {
		if a := list.InTurn(n); a.Flags&world.Swapped != 0 && a.Flags&world.Active == 0 {
			return Oddity{Title: swapTitle, Text: fmt.Sprintf(
				"Lynx swaps the drummer into slot 0. The %s from %v was there, and got slot %d: so it starts with turn %d, where under Steam it goes last.",
				Name(a.Tile.Kind), a.Pos, a.Slot, n+1)}
		}
	}
	return Oddity{}
}

func doubledIn(list *world.List) map[int]bool {
	doubled, first := map[int]bool{}, map[world.Pos]int{}
	for _, a := range list.Entries {
		if slot, seen := first[a.Pos]; seen {
			doubled[slot], doubled[a.Slot] = true, true
		} else {
			first[a.Pos] = a.Slot
		}
	}
	return doubled
}

func (s *Survey) findOddities() {
	s.Oddities, s.places = s.Oddities[:0], s.places[:0]
	swap := s.swap
	if s.Fight != nil {
		swap = Oddity{Title: swapTitle, Text: "Lynx swaps the leader into slot 0, which acts last. Whoever was there takes the leader's slot, and so acts sooner."}
	} else {
		s.addWritten()
	}
	s.addFor(swap, func(a world.Actor) bool { return a.Flags&world.Swapped != 0 })
	s.addFor(Oddity{Title: "A decoy", Text: "The list names a picture of the drummer. It never acts, but whatever lands on it ends the level."},
		func(a world.Actor) bool { return a.Flags&world.Decoy != 0 })
	s.addFor(Oddity{Title: "On the list, but not on the map", Text: "Something else has taken or cleared this creature's cell. It keeps its place on the list, and may appear again."},
		isLost)
}

func (s *Survey) addWritten() {
	for _, o := range s.written {
		if o.lasts != nil {
			start := len(s.places)
			for _, p := range o.Places {
				if o.lasts(s.run.World().Cell(p)) {
					s.places = append(s.places, p)
				}
			}
			o.Places = s.places[start:]
		}
		s.Oddities = append(s.Oddities, o)
	}
}

// addFor adds an oddity if it is about anyone on the list.
func (s *Survey) addFor(o Oddity, about func(world.Actor) bool) {
	start := len(s.places)
	for i := range s.Turns {
		if e := &s.Turns[i]; e.Odd && about(e.Actor) {
			s.places = append(s.places, e.Pos)
		}
	}
	if o.Places = s.places[start:]; len(o.Places) > 0 && o.Title != "" {
		s.Oddities = append(s.Oddities, o)
	}
}
