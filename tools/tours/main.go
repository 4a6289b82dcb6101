// Tours plays many Tours, and reports whether the generator keeps its promises (docs/tour.md).
//
//	go run ./tools/tours [-from N] [-seeds N] [-rules R] [-grade G] [-packs] [-show]
//
// It exits with status 1 if a room is unfair or comes twice, or greedy play finishes a tenth of the Tours.
package main

import (
	"flag"
	"fmt"
	"os"
	"strings"

	"marchingorder/internal/solve/fight"
	"marchingorder/internal/tour"
	"marchingorder/internal/world"
)

// A survey is what has been found under one ruleset.
type survey struct {
	packs, show bool

	tours, rooms, rounds, monsters int
	faults                         int
	greedyTours, greedyFights      int
	seen                           map[string]tour.Seed
}

func main() {
	from, seeds := flag.Int64("from", 1, "the first seed"), flag.Int64("seeds", 200, "how many seeds")
	grade := flag.Int("grade", 1, "the grade, from 1")
	packs, show := flag.Bool("packs", false, "also make each Tour's pack, as game tour does"), flag.Bool("show", false, "draw each room")
	rulesets := world.MainRulesets()
	flag.Func("rules", "one ruleset, in place of MS, Lynx and Steam", func(name string) error {
		rules, err := world.ParseRuleset(name)
		rulesets = []world.Ruleset{rules}
		return err
	})
	if flag.Parse(); *seeds < 1 || *grade < 1 || *grade > int(tour.NumGrades) || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	status := 0
	for _, rules := range rulesets {
		s := survey{packs: *packs, show: *show, seen: map[string]tour.Seed{}}
		for seed := *from; seed < *from+*seeds; seed++ {
			s.play(tour.Options{Seed: tour.Seed(seed), Rules: rules, Grade: tour.Grade(*grade - 1)})
		}
		fmt.Printf("%v: %d Tours, %d rooms, %d faults; a room has %.1f monsters and a par of %.1f; greedy play finishes %d Tours, and wins %.1f fights of each\n",
			rules, s.tours, s.rooms, s.faults, mean(s.monsters, s.rooms), mean(s.rounds, s.rooms), s.greedyTours, mean(s.greedyFights, s.tours))
		if s.faults > 0 || 10*s.greedyTours >= s.tours {
			status = 1
		}
	}
	os.Exit(status)
}

func mean(sum, n int) float64 { return float64(sum) / float64(n) }

func (s *survey) fault(o tour.Options, format string, args ...any) {
	s.faults++
	fmt.Printf("%v, seed %d: %s\n", o.Rules, o.Seed, fmt.Sprintf(format, args...))
}

func (s *survey) play(o tour.Options) {
	t := tour.Begin(nil, o)
	if s.tours++; !s.packs {
		t.Autoplay(tour.BySolver, nil)
	} else if _, err := t.PlayAsPack(); err != nil {
		s.fault(o, "%v", err)
	}
	if t.Phase() != tour.Won {
		s.fault(o, "the solver does not finish")
	}
	for n, stop := range t.Stops() {
		for _, room := range stop.Rooms {
			s.look(o, n, room)
		}
	}
	fmt.Printf("%v, seed %d: greedy play wins %d of %d fights\n", o.Rules, o.Seed, s.playGreedily(o), tour.Stops)
}

func (s *survey) look(o tour.Options, stop int, room *tour.Room) {
	f := room.Fight()
	s.rooms, s.rounds, s.monsters = s.rooms+1, s.rounds+room.Par(), s.monsters+f.Tally().Monsters
	if !room.Line.Wins(f) || len(room.Line) < fight.FewestRounds || fight.StillWins(f) {
		s.fault(o, "room %d, %s, is not fair", stop+1, room.Level.Title)
	}
	ground := strings.Join(f.Muster().Rows(), "\n")
	if other, twice := s.seen[ground]; twice {
		s.fault(o, "room %d has the floor of one in seed %d", stop+1, other)
	}
	if s.seen[ground] = o.Seed; s.show {
		fmt.Printf("%d. %s (%v): %v\n%s\n%v\n\n", stop+1, room.Level.Title, f.Goal().Kind, f.Setup().Roll, strings.Join(f.Picture().Rows(), "\n"), room.Line)
	}
}

// playGreedily plays the same Tour by the best-looking round, with its own wounds, and counts the fights won.
func (s *survey) playGreedily(o tour.Options) (won int) {
	t := tour.Begin(nil, o)
	t.Autoplay(func(stop *tour.Stop) world.Orders { return fight.Greedy(stop.Fight) }, nil)
	if won = len(t.Stops()) - 1; t.Phase() == tour.Won {
		s.greedyTours++
		won++
	}
	s.greedyFights += won
	return won
}
