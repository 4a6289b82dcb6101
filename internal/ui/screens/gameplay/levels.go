package gameplay

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/ui/view/realtime"
	"marchingorder/internal/world"
)

// pick goes to a level that the player has chosen. Its story is told only once.
func (s *Screen) pick(level *world.Level) bool {
	stop := s.pack.StopAt(level)
	if s.pack.Standing(level).Reached {
		stop.Pages = nil
	}
	return s.goTo(stop, true)
}

// goTo starts a stop's level, or says why it cannot and changes nothing.
func (s *Screen) goTo(stop world.Stop, resume bool) bool {
	if !whenSeeded(s.c, s.pack, stop.Level, func(*screen.Context) { s.goTo(stop, resume) }) {
		return false
	}
	rules, refusal := s.pack.RulesetFor(stop.Level)
	if rules == world.AnyRules {
		s.c.Fail(fmt.Sprintf("Level %d cannot be played", stop.Number), refusal)
		return false
	}
	if refusal != nil {
		s.c.Toast(fmt.Sprintf("%v. Playing it under %s.", refusal, rules.Title()))
	}
	if stop.Level.Options.View == world.ViewSplit && rules == world.Steam {
		s.c.Toast("This level is made for two people on a split screen. You steer only the first player.")
	}
	setup := world.Setup{Carry: stop.Carry}
	if s.game != nil {
		s.Save(s.c)
		setup.RandomForce = s.game.Status().RandomForce // Lynx 14.3
	}
	var attempt, lost *play.Attempt
	if resume {
		attempt = s.unfinished(&stop, rules)
	}
	if attempt != nil && attempt.Outcome() == world.Lost {
		attempt, lost = nil, attempt // the level starts afresh, and Undo brings the loss back
	}
	if attempt == nil {
		var err error
		if attempt, err = play.NewAttempt(s.pack.Playable(stop.Level), rules, rolled(stop.Level, setup)); err != nil {
			s.c.Fail(fmt.Sprintf("Level %d cannot be played", stop.Number), err)
			return false
		}
	}
	s.stop, s.pages, s.earlier = stop, stop.Pages, lost
	s.begin(attempt)
	s.craft.entrance = 1
	s.noteArrival()
	return true
}

// rolled gives a setup its share of chance.
func rolled(level *world.Level, setup world.Setup) world.Setup {
	const deterministicBlobs = 0x55 // Steam 19.3
	setup.Seed, setup.BlobModifier = rand.Uint32N(1<<31), uint8(rand.UintN(256))
	if level.Options.Blobs == world.BlobsDeterministic {
		setup.BlobModifier = deterministicBlobs
	}
	return setup
}

// Adopt puts another attempt at the same level in place of the present one,
// which Undo can bring back from the new one's start.
func (s *Screen) Adopt(attempt *play.Attempt) {
	if s.game != nil && s.game.Steps() > 0 {
		s.giveUp()
		s.earlier = s.game.Attempt
	}
	s.begin(attempt)
}

func (s *Screen) begin(attempt *play.Attempt) {
	game := realtime.NewGame(attempt, watcher{s})
	if s.game != nil {
		game.TurnBased, game.Clock.Speed = s.game.TurnBased, s.game.Clock.Speed
	}
	s.game, s.show = game, board.NewShow(attempt.Run, scene.ThemeFor(s.pack.Pack, s.stop.Level))
	s.fight, s.hint, s.lossNotice = fightview.New(attempt, s.show.Stage), hint{}, lossNotice{}
	s.inspector.Yields = true
	s.inspector.Follow(attempt.Run, s.show, s.fight)
	s.result, s.ended, s.idled = nil, 0, 0
	s.saved, s.savedAt = s.c.Ticks, attempt.Steps()
	s.playRound, s.facts = game.Play, s.gatherFacts()
	s.commands = s.listCommands()
}

// restartWith starts the level again from a setup.
func (s *Screen) restartWith(setup world.Setup) {
	attempt, err := play.NewAttempt(s.game.Level(), s.game.Rules(), setup)
	if err != nil {
		s.c.Fail("The level cannot be restarted", err)
		return
	}
	s.Adopt(attempt)
}

// restart keeps the stepping (MS 17.1), and the random force floors' direction as play left it.
func (s *Screen) restart(*screen.Context) {
	setup := s.game.Setup()
	if s.game.Steps() > 0 && s.game.Rules() != world.Steam {
		setup.RandomForce = s.game.Status().RandomForce
	}
	s.restartWith(rolled(s.game.Level(), setup))
}

// undoRestart reports whether there was a restart to undo.
func (s *Screen) undoRestart() bool {
	if s.earlier == nil || s.game.Steps() > 0 {
		return false
	}
	earlier := s.earlier
	s.earlier = nil
	s.begin(earlier)
	s.c.Toast("Restart undone")
	return true
}

// turnTo goes to the level before or after this one in the pack's list.
func (s *Screen) turnTo(offset int) {
	i := slices.Index(s.pack.Levels, s.stop.Level) + offset
	for i >= 0 && i < len(s.pack.Levels) && s.pack.Levels[i].Problem != nil {
		i += offset
	}
	switch {
	case i < 0:
		s.c.Toast("This is the first level")
	case i >= len(s.pack.Levels):
		s.c.Toast("This is the last level")
	case !s.pack.Unlocked(i):
		s.c.Toast("Win this level to open the next, or enter its password")
	default:
		s.pick(s.pack.Levels[i])
	}
}

// advance goes on from a win, to the next level or to the pack's ending.
func (s *Screen) advance(c *screen.Context) {
	next, err := s.pack.After(s.stop, s.game.Status())
	switch {
	case err != nil:
		c.Fail("The pack's script cannot go on", err)
	case next.Level != nil:
		s.goTo(next, next.Bookmark == "")
	case s.pack.IsTrial():
		s.leave(c)
	default:
		s.leave(c)
		c.Push(newEnding(s.pack, s.game.Rules(), next.Pages))
	}
}

func (s *Screen) leave(c *screen.Context) {
	c.PopTo(s)
	c.Pop()
}
