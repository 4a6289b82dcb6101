package combat

import (
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// A drawing is a fight as Picture.Rows draws it, with spaces between the rows.
// Members march in the order LAMG, and monsters are planted in reading order.
type drawing struct {
	rules    world.Ruleset
	picture  string
	reversed bool // plant the monsters the other way round
}

func (d drawing) start(tb testing.TB) *Fight {
	tb.Helper()
	key, marks := worldtest.Key{}, map[rune][]world.Pos{}
	var monsters []world.Pos
	rows := strings.Fields(d.picture)
	for y, row := range rows {
		for x, mark := range row {
			marks[mark] = append(marks[mark], world.Pos{X: x, Y: y})
			if strings.ContainsRune(foeMarks, mark) {
				monsters = append(monsters, world.Pos{X: x, Y: y})
			}
			if !strings.ContainsRune(groundMarks, mark) {
				key[mark] = "floor"
			}
		}
	}
	setup := Setup{Rules: d.rules, Encounter: &world.Encounter{}}
	var places []world.Pos
	for member, mark := range memberMarks {
		if at := marks[mark]; at != nil {
			setup.Party, places = append(setup.Party, world.Member(member)), append(places, at[0])
		}
	}
	setup.Field = SurveyLevel(worldtest.Level(tb, d.picture, key), places[0])
	f := newFight(setup)
	for id, p := range places {
		c, _ := f.field.cell(p)
		f.setDown(id, c)
	}
	if d.reversed {
		slices.Reverse(monsters)
	}
	for _, p := range monsters {
		if c, _ := f.field.cell(p); !f.taken.has(c) {
			foe := world.Foe(strings.IndexByte(foeMarks, rows[p.Y][p.X]))
			f.enlist(foe, c, f.towardNearestMember(c)[0], foeRules[foe].hp)
		}
	}
	f.listParty()
	return f
}

// parseOrders reads rounds parted by slashes. In each, a member's order is a dot
// to hold, a capital direction to step, or a small one to use its skill.
func parseOrders(rounds string) (line []world.Orders) {
	for round := range strings.SplitSeq(rounds, "/") {
		var orders world.Orders
		for i, mark := range round {
			if n := strings.IndexRune("NESWnesw", mark); n >= 0 {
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
