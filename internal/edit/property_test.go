package edit_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"marchingorder/internal/edit"
	"marchingorder/internal/format"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/world"
)

// An anyEdit draws edits of every kind that the editor can make.
type anyEdit struct {
	*rapid.T
	doc *edit.Document
}

func (a anyEdit) upTo(n int) int { return rapid.IntRange(0, n).Draw(a.T, "n") }

func (a anyEdit) flag() bool { return a.upTo(1) == 1 }

func oneOf[T any](a anyEdit, choices ...T) T { return choices[a.upTo(len(choices)-1)] }

func (a anyEdit) cell(l *world.Level) world.Pos {
	return world.Pos{X: a.upTo(l.Width - 1), Y: a.upTo(l.Height - 1)}
}

func (a anyEdit) area(l *world.Level) edit.Area { return edit.Between(a.cell(l), a.cell(l)) }

func (a anyEdit) offset() world.Pos { return world.Pos{X: a.upTo(12) - 4, Y: a.upTo(12) - 4} }

func (a anyEdit) path(l *world.Level) []world.Pos {
	return edit.Extend(edit.Extend([]world.Pos{a.cell(l)}, a.cell(l)), a.cell(l))
}

// cellWith favours the cells that hold one of the kinds.
func (a anyEdit) cellWith(l *world.Level, kinds ...world.Kind) world.Pos {
	return oneOf(a, append(l.Find(kinds...), a.cell(l))...)
}

func (a anyEdit) brush(l *world.Level) edit.Brush {
	kind := oneOf(a, world.ButtonBrown, world.Trap, world.ButtonRed, world.CloneMachine, world.Bug, world.Hint, world.Block)
	if a.flag() {
		kind = oneOf(a, edit.Palette(l.Intended())...).Kind
	}
	return edit.Brush{Tile: oneOf(a, edit.Variants(kind, l.Dialect)...), Stack: a.upTo(3) == 0}
}

func (a anyEdit) onLevel(l *world.Level) {
	oneOf(a,
		func() { a.brush(l).Paint(l, a.path(l)) },
		func() { a.brush(l).Paint(l, edit.Line(a.cell(l), a.cell(l))) },
		func() { a.brush(l).Paint(l, a.area(l).Edge()) },
		func() { a.brush(l).Paint(l, edit.Region(l, a.cell(l))) },
		func() { edit.Erase(l, a.path(l)) },
		func() { edit.Clear(l, a.area(l).Cells()) },
		func() { edit.Rotate(l, a.cell(l)) },
		func() { edit.MovePlayer(l, a.cell(l)) },
		func() { edit.Move(l, a.area(l), a.offset()) },
		func() { edit.Turn(l, a.area(l)) },
		func() { edit.Flip(l, a.area(l)) },
		func() { edit.Paste(l, edit.Copy(oneOf(a, a.doc.Pack().Levels...), a.area(l)), a.offset()) },
		func() { edit.Resize(l, 1+a.upTo(12), 1+a.upTo(12), a.offset()) },
		func() {
			edit.Connect(l, a.cellWith(l, world.ButtonBrown, world.ButtonRed), a.cellWith(l, world.Trap, world.CloneMachine))
		},
		func() { edit.Disconnect(l, a.cellWith(l, world.ButtonBrown)) },
		func() { edit.WireByReadingOrder(l) },
		func() { edit.LayWire(l, a.path(l), a.flag()) },
		func() { edit.CycleWire(l, a.cell(l), world.North+world.Dir(a.upTo(3))) },
		func() { edit.LayTrack(l, a.path(l), a.flag()) },
		func() { edit.CyclePoints(l, a.cellWith(l, world.Railroad)) },
		func() { edit.MoveMonster(l, a.upTo(3), a.upTo(3)) },
		func() { edit.ListMonster(l, a.cellWith(l, world.Bug)) },
		func() { edit.UnlistMonster(l, a.upTo(3)) },
		func() { edit.ListByReadingOrder(l) },
		func() { edit.SetHint(l, a.cellWith(l, world.Hint), oneOf(a, "", "Left", "Right")) },
		func() { edit.SetMember(l, a.upTo(3), world.Member(a.upTo(int(world.NumMembers)))) },
		func() {
			edit.SetRulesets(l, oneOf(a, world.MainRulesets(), []world.Ruleset{world.Steam}, []world.Ruleset{world.MS}))
		},
		func() { l.Title, l.Seconds = oneOf(a, "", "Keep", `"Ünder" #1`), a.upTo(999) },
		func() { edit.AddEncounter(l) },
		func() { a.onEncounter(l) },
		func() { a.onEncounter(l) },
	)()
}

func (a anyEdit) onEncounter(l *world.Level) {
	if len(l.Encounters) == 0 {
		edit.AddEncounter(l)
	}
	n := a.upTo(len(l.Encounters) - 1)
	e := &l.Encounters[n]
	oneOf(a,
		func() { edit.AddTriggers(l, n, a.path(l)) },
		func() { edit.RemoveTriggers(l, a.path(l)) },
		func() { edit.AddWave(e) },
		func() { edit.SetGoal(e, world.Goal(a.upTo(int(world.NumGoals)-1))) },
		func() {
			edit.SetGoal(e, oneOf(a, world.GoalReach, world.GoalGuard))
			edit.MarkTargets(e, a.area(l).Within(l).Cells())
		},
		func() { edit.UnmarkTargets(e, a.path(l)) },
		func() { edit.SetHearts(e, a.upTo(world.MaxParty-1), 1+a.upTo(4), 3) },
		func() { e.Reward.Skills = edit.Toggle(e.Reward.Skills, oneOf(a, world.Toss, world.Hush)) },
		func() { edit.RemoveWave(e, a.upTo(len(e.Waves)-1)) },
		func() { edit.RemoveEncounter(l, n) },
	)()
}

// make makes one step of the history, or none if the edit changes nothing.
func (a anyEdit) make() {
	d := a.doc
	d.Open(a.upTo(len(d.Pack().Levels) - 1))
	if a.upTo(4) > 0 {
		d.Edit("edit", a.onLevel)
		return
	}
	places := slices.Compact([]int{a.upTo(d.Index()), d.Index()})
	oneOf(a, d.AddLevel,
		func() { d.DuplicateLevels(places...) },
		func() { d.DeleteLevels(places...) },
		func() { d.MoveLevels(a.upTo(3), places...) },
		func() {
			d.KeepSolutions(edit.Win{Level: places[0], Replay: world.Replay{Rules: oneOf(a, world.Rulesets()...), Steps: a.upTo(9)}})
		},
		func() { d.SetScript(world.Distance(a.upTo(2)), oneOf(a, "", `$MonsterPlacement("3FE");`)) },
		func() {
			d.Seal()
			for range 3 {
				d.Amend("type", func() { d.Edit("edit", a.onLevel) })
			}
		},
	)()
}

func deepCopy(pack *world.Pack) *world.Pack {
	p := *pack
	p.Levels = nil
	for _, l := range pack.Levels {
		p.Levels = append(p.Levels, l.Clone())
	}
	return &p
}

// quickly compares cells whole, rather than by reflection.
var quickly = cmp.Comparer(func(a, b world.Cell) bool { return a == b })

func TestAnyEditsAreUndoneAndRedone(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		a := anyEdit{t, edit.New(&world.Pack{})}
		d := a.doc
		handedOut, history := []*world.Pack{d.Pack()}, []*world.Pack{deepCopy(d.Pack())}
		for range 1 + a.upTo(24) {
			if a.make(); d.Pack() != handedOut[len(handedOut)-1] {
				handedOut, history = append(handedOut, d.Pack()), append(history, deepCopy(d.Pack()))
			}
		}
		same := func(what string, step int, got *world.Pack) {
			if want := history[step]; !reflect.DeepEqual(want, got) {
				t.Fatalf("%s step %d differs:\n%s", what, step, cmp.Diff(want, got, quickly))
			}
		}
		for range 2 {
			for step := len(history) - 2; step >= 0; step-- {
				d.Open(a.upTo(3))
				d.Undo()
				same("undone to", step, d.Pack())
			}
			if d.UndoName() != "" {
				t.Fatalf("%q is left to undo", d.UndoName())
			}
			for step := 1; step < len(history); step++ {
				d.Open(a.upTo(3))
				d.Redo()
				same("redone to", step, d.Pack())
			}
		}
		for step, pack := range handedOut {
			same("the pack handed out at", step, pack)
		}
	})
}

func TestAnyEditsAreSavedAndOpened(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		a := anyEdit{t, edit.New(&world.Pack{Title: "Toys", Rules: world.Lynx})}
		for range 1 + a.upTo(24) {
			a.make()
		}
		out, err := format.WritePack("toys"+format.TextZip, a.doc.Pack())
		if err != nil || len(out.Losses) > 0 {
			t.Fatalf("saving gave %v, and lost %v", err, out.Losses)
		}
		opened, err := format.ReadPack(out.Files[0].Name, out.Files[0].Data)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(a.doc.Pack(), edit.New(opened).Pack(), quickly, cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("saving and opening changed the pack:\n%s", diff)
		}
	})
}

// A sound level stays sound: no edit leaves a link, a list entry or a trigger on the wrong tile.
func TestNoEditLeavesAnythingDangling(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		a := anyEdit{t, edit.New(&world.Pack{})}
		for range 1 + a.upTo(40) {
			a.doc.Edit("edit", a.onLevel)
			l := a.doc.Level()
			expect := func(what string, p world.Pos, holds func(*world.Cell) bool) {
				if !l.Contains(p) || !holds(l.At(p)) {
					t.Fatalf("%s is left at %v", what, p)
				}
			}
			for _, link := range l.Traps {
				expect("a link's button", link.Button, func(c *world.Cell) bool { return c.Has(world.ButtonBrown) })
				expect("a link's trap", link.Target, func(c *world.Cell) bool { return c.Has(world.Trap) || c.Has(world.TrapOpen) })
			}
			for _, link := range l.Cloners {
				expect("a link's machine", link.Target, func(c *world.Cell) bool { return c.Has(world.CloneMachine) })
			}
			for _, p := range l.Monsters {
				expect("an entry of the list", p, func(c *world.Cell) bool { return c[0].Kind.IsClassicMonster() })
			}
			for _, e := range l.Encounters {
				for _, p := range e.Targets {
					expect("a target", p, func(*world.Cell) bool { return e.Goal.TakesTargets() })
				}
				for _, p := range e.Triggers {
					expect("a trigger", p, func(c *world.Cell) bool { return *c == world.Cell{} })
				}
			}
		}
	})
}
