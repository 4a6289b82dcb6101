package combat

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// A drawing is a fight as Picture.Rows draws it, with spaces between the rows.
// Members march in the order LAMGC, and monsters are planted in reading order.
type drawing struct {
	rules    world.Ruleset
	picture  string
	reversed bool // plant the monsters the other way round
	// encounter has the field and the goal; its targets are the cells drawn X and V.
	encounter world.Encounter
}

// drawnTiles has the marks that differ from those of level files, and some more for what Rows does not tell apart.
var drawnTiles = worldtest.Key{
	'x': "bomb", '=': "door-red", 'k': "key-red", 'X': "floor", 'V': "floor", 'Q': "ball:W clone-machine", 'q': "block:E clone-machine",
	'|': "thin-wall:E", 'o': "socket", 'j': "ice-corner:SE", 's': "skates", 'e': "exit", 'b': "ball:N", 'a': "tank:W",
}

func foeDrawn(mark rune) (world.Foe, bool) {
	for foe := range world.NumFoes {
		if rune(foe.Row().Mark) == mark {
			return foe, true
		}
	}
	return 0, false
}

func (d drawing) start(tb testing.TB) *Fight {
	tb.Helper()
	key, marks := maps.Clone(drawnTiles), map[rune][]world.Pos{}
	var monsters []world.Pos
	rows := strings.Fields(d.picture)
	for y, row := range rows {
		for x, mark := range row {
			marks[mark] = append(marks[mark], world.Pos{X: x, Y: y})
			if _, isFoe := foeDrawn(mark); isFoe {
				monsters, key[mark] = append(monsters, world.Pos{X: x, Y: y}), "floor"
			}
		}
	}
	d.encounter.Targets = slices.Concat(marks['X'], marks['V'])
	setup := Setup{Rules: d.rules, Encounter: &d.encounter}
	var places []world.Pos
	for member, mark := range memberMarks {
		if key[mark] = "floor"; marks[mark] != nil {
			setup.Party, places = append(setup.Party, world.Member(member)), append(places, marks[mark][0])
			setup.Skills = append(setup.Skills, world.Member(member).Row().Second)
		}
	}
	setup.Field = SurveyLevel(worldtest.Level(tb, d.picture, key), places[0]).As(d.encounter.Field)
	f := newFight(setup)
	for id, p := range places {
		c, _ := f.field.cell(p)
		f.setDown(id, c)
	}
	if d.reversed {
		slices.Reverse(monsters)
	}
	if d.encounter.Goal == world.GoalCaptain {
		f.captain = f.numFighters + uint8(d.encounter.Captain)
	}
	for _, p := range monsters {
		if c, _ := f.field.cell(p); !f.taken.has(c) {
			foe, _ := foeDrawn(rune(rows[p.Y][p.X]))
			f.enlist(newMonster(foe, c, f.towardQuarry(c)[0]))
		}
	}
	f.listParty()
	f.takeAim(f.prey)
	return f
}

// parseOrders reads rounds parted by slashes. In each, a member's order is a dot
// to hold, a capital direction to step, a small one to use its first skill, or an
// arrow for its second. Rounds in brackets, parted by spaces, are as in replays.
func parseOrders(rounds string) (line []world.Orders) {
	if strings.HasPrefix(rounds, "[") {
		for round := range strings.FieldsSeq(rounds) {
			orders, _ := world.ParseOrders(round)
			line = append(line, orders)
		}
		return line
	}
	for round := range strings.SplitSeq(rounds, "/") {
		var orders world.Orders
		for i, mark := range round {
			if n := strings.IndexRune("NESWnesw^>v<", mark); n >= 0 {
				orders[i] = world.Order{Act: world.Move + world.Act(n/4), Dir: world.Compass()[n%4]}
			}
		}
		line = append(line, orders)
	}
	return line
}

func (d drawing) play(tb testing.TB, rounds string) *Fight {
	tb.Helper()
	f := d.start(tb)
	for _, orders := range parseOrders(rounds) {
		f.Play(orders, nil)
	}
	return f
}

// summary gives the field, then a bar, then everybody's hit points by ID.
func summary(f *Fight) string {
	p := f.Picture()
	text := strings.Join(p.Rows(), " ") + " | "
	for _, a := range p.Fighters {
		text += string(rune('0' + a.HP))
	}
	return text
}

type ruleCase struct{ name, start, orders, want string }

func checkRules(t *testing.T, rules world.Ruleset, cases []ruleCase) {
	t.Helper()
	for _, tc := range cases {
		t.Run(rules.String()+"/"+tc.name, func(t *testing.T) {
			if got := summary(drawing{rules: rules, picture: tc.start}.play(t, tc.orders)); got != tc.want {
				t.Errorf("%s after %s:\n got %s\nwant %s", tc.start, tc.orders, got, tc.want)
			}
		})
	}
}
