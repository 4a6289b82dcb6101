package ambush

import (
	"strings"
	"testing"

	"marchingorder/internal/combat"
	"marchingorder/internal/format"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func hall(t *testing.T) *world.Level {
	row := " " + strings.Repeat(".", 26)
	return worldtest.Level(t, strings.Repeat(row, 4)+" @"+row[3:]+"X"+strings.Repeat(row, 4), nil)
}

func seedAtOnce(level *world.Level, seed uint32) *world.Level {
	s := New(level, seed)
	for !s.Run(nodesPerFight) {
		continue
	}
	return s.Level()
}

func checkWinnable(t *testing.T, level *world.Level) {
	t.Helper()
	for n, e := range level.Encounters {
		for _, rules := range world.MainRulesets() {
			f := combat.Start(combat.SetupOf(level, n, combat.SurveyLevel(level, e.Triggers[0]), rules, 99), nil)
			if line, found := fight.Solve(f, nodesPerFight); !found || len(line) == 0 || !line.Wins(f) {
				t.Errorf("level %d: ambush %d is empty or not won under %v", level.Number, n+1, rules)
			}
		}
	}
}

func TestAnOpenHallIsSeededTheSameEveryTime(t *testing.T) {
	level := hall(t)
	seeded, sliced := seedAtOnce(level, 1), New(level, 1)
	for !sliced.Run(50) {
		continue
	}
	if len(seeded.Encounters) < 2 || len(level.Encounters) > 0 {
		t.Fatalf("the copy has %d encounters, and the original %d", len(seeded.Encounters), len(level.Encounters))
	}
	if seeded.Digest() != sliced.Level().Digest() || seeded.Digest() == seedAtOnce(level, 2).Digest() {
		t.Error("the encounters should follow the seed, and nothing else")
	}
	checkWinnable(t, seeded)
	// Players compare their play on a seed, so what it gives should not change unnoticed.
	if got, released := seeded.Digest(), world.Digest("4f2453cd7e24370295ac8650"); got != released {
		t.Errorf("seed 1 gives level %s, and used to give %s", got, released)
	}
}

func TestACorridorIsLeftAlone(t *testing.T) {
	level := worldtest.Level(t, "@..................X", nil)
	if seeded := seedAtOnce(level, 1); seeded.Digest() != level.Digest() {
		t.Errorf("it got %d encounters", len(seeded.Encounters))
	}
}

func TestACommunityPackIsSeeded(t *testing.T) {
	pack, err := format.OpenPackFile(corpus.Path(t, "classic/packs/CCLP1.dat"))
	if err != nil {
		t.Fatal(err)
	}
	const tried = 20
	ambushed := 0
	for _, level := range pack.Levels[:tried] {
		seeded := seedAtOnce(level, 1)
		checkWinnable(t, seeded)
		ambushed += min(len(seeded.Encounters), 1)
	}
	if t.Logf("%d of %d levels have an ambush", ambushed, tried); ambushed < tried/3 {
		t.Error("too few")
	}
}

func TestAnAmbushIsRecoveredWhateverTheSolverSaidOfEachProposal(t *testing.T) {
	level := hall(t)
	for _, verdicts := range []string{"", "y", "nny", "ynny"} {
		s := New(level, 3)
		for _, verdict := range verdicts {
			if encounter, ok := s.next(); ok && verdict == 'y' {
				s.level.Encounters = append(s.level.Encounters, encounter)
			}
		}
		found := Recover(level, 3, s.level.Digest())
		if found == nil || found.Digest() != s.level.Digest() || len(found.Encounters) != strings.Count(verdicts, "y") {
			t.Errorf("the ambush of verdicts %q is not recovered", verdicts)
		}
	}
	if Recover(level, 3, seedAtOnce(level, 4).Digest()) != nil {
		t.Error("another seed's ambush is recovered")
	}
}
