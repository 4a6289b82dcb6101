package solve_test

import (
	"fmt"
	"testing"

	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/world"
)

// The archer could shoot the fireball at once, but then the bomb would stay.
const corridor = `party = %s
map = '@!.*..X'
[legend]
"!" = "floor"
[[encounter]]
triggers = "!"
facing = "east"
field = "%v"
monsters = "fireball"
turtle = "4FP"
`

func TestAFightCanClearTheWay(t *testing.T) {
	for field, want := range map[world.FieldKind]solve.Outcome{world.LiveField: solve.Solved, world.FrozenField: solve.NoWay} {
		for _, party := range []string{`"leader"`, `["leader", "archer"]`} {
			level, err := leveltext.ReadLevel("corridor.toml", fmt.Appendf(nil, corridor, party, field))
			if err != nil {
				t.Fatal(err)
			}
			for _, rules := range world.MainRulesets() {
				run, err := play.Start(level, rules, world.Setup{})
				if err != nil {
					t.Fatal(err)
				}
				search := solve.New(run, solve.Limits{Nodes: 2_000_000})
				got := search.Run(2_000_000)
				for _, in := range search.Inputs() {
					run.Step(in)
				}
				if got != want || (run.Outcome() == world.Won) != (want == solve.Solved) {
					t.Errorf("%v, %s, under %v: %v, and the level is %v", field, party, rules, got, run.Outcome())
				}
			}
		}
	}
}
