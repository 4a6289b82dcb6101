package ms_test

import (
	"fmt"
	"strings"
	"testing"

	"marchingorder/internal/rules/ms"
	"marchingorder/internal/world"
)

// slots gives the numbers of a list's actors.
func slots(actors []world.Actor) string {
	var numbers []int
	for _, a := range actors {
		numbers = append(numbers, a.Slot)
	}
	return strings.Trim(fmt.Sprint(numbers), "[]")
}

func TestListIsWorkedFrontToBackInTheFilesOrder(t *testing.T) {
	start(t, "→.←#@", nil, listed(at(0, 0), at(2, 0))).turns(".").shows(".→←#@")
	start(t, "→.←#@", nil, listed(at(2, 0), at(0, 0))).turns(".").shows("→←.#@")
}

// The three balls of MS 9.7.
func TestMonsterChoosesMovesAndPressesInOneShot(t *testing.T) {
	start(t, `
		.→d#@
		.→t##
		.→d##`, nil).turns(".").shows(`
		..→#@
		..→##
		←.D##`)
}

func TestChipAndBlocksAreNotOnTheList(t *testing.T) {
	list := start(t, "@O.#→.", nil).turns("E").list()
	equal(t, "entries", slots(list.Entries), "1")
	equal(t, "the entry", list.Entries[0].Tile.Kind, world.Ball)
	equal(t, "others", slots(list.Others), "-1 -1")
	equal(t, "first other", list.Others[0].Tile.Kind, world.Player)
	equal(t, "second other", list.Others[1].Tile.Kind, world.Block)
}

func TestDuplicateEntriesMakeSeveralMonsters(t *testing.T) {
	start(t, ".→.#@", nil, listed(at(1, 0), at(1, 0))).turns(".").shows("←.→#@")
}

func TestDuplicateGliderHasNoImmunity(t *testing.T) {
	g := start(t, "~5~ ##@", nil, listed(at(1, 0), at(1, 0))).turns(".").shows("5.~ ##@")
	equal(t, "entries", slots(g.list().Entries), "1")
}

func TestNonMonsterEntriesDoNothing(t *testing.T) {
	g := start(t, "O.$→.#@", nil, listed(at(0, 0), at(1, 0), at(2, 0), at(40, 0), at(3, 32), at(3, 0)))
	equal(t, "entries", slots(g.list().Entries), "1")
	g.turns(".").shows("O.$.→#@")
}

func TestListedChipIsADecoy(t *testing.T) {
	g := start(t, "@.#@.", nil, listed(at(3, 0))).turns("E").shows(".@#@.")
	equal(t, "flags", g.list().Entries[0].Flags, world.Decoy|world.Painted)
}

func TestMonsterMissingFromTheListStandsStillButKills(t *testing.T) {
	start(t, "@→..", nil, listed()).turns("..").shows("@→..").turns("E").is(world.Lost)
}

func TestSliderIsOnTheSlipListAndKeepsItsPlace(t *testing.T) {
	g := start(t, "→___.. →....@", nil).turns(".").shows("._→_.. .→...@")
	equal(t, "slip list", slots(g.list().Slip), "1")
	equal(t, "entries", slots(g.list().Entries), "1 2")
	g.turns(".").shows(".___→. ..→..@").hasSliders(0)
	equal(t, "entries after the slide", slots(g.list().Entries), "1 2")
}

// A is blocked, so B misses its turn and A goes to the back (MS 11.7).
func TestSlipListHasSlideDelay(t *testing.T) {
	g := start(t, `
		→>#@
		→>>>
		→>>>`, nil).turns(".").shows(`
		.→#@
		.→>>
		.>→>`)
	equal(t, "slip list", slots(g.list().Slip), "2 3 1")
}

func TestListHoldsAtMost128AtTheStart(t *testing.T) {
	level := world.NewLevel(32, 32)
	for i := range ms.MaxListed {
		level.Cells[i] = world.Stack(world.Tile{Kind: world.Ball, Dir: world.North})
	}
	var list world.List
	startWith(t, level, world.Setup{}).List(&list)
	equal(t, "entries", len(list.Entries), 128)

	level.Cells[ms.MaxListed] = level.Cells[0]
	if _, err := ms.New(level, world.Setup{}); err == nil || !strings.Contains(err.Error(), "129 monsters") {
		t.Errorf("a list of 129: got error %v", err)
	}
}

func TestCloningGrowsTheListWithoutLimit(t *testing.T) {
	row := "→c#q" + strings.Repeat(".", 28) + " "
	g := start(t, strings.Repeat(row, 31)+"@"+strings.Repeat("#", 31), key{'q': "tank:E clone-machine"})
	g.turns(strings.Repeat(".", 80))
	equal(t, "entries", len(g.list().Entries), 31*(1+28+1)) // in each row the ball, a full track, and one waiting
}

func TestTheDeadLeaveTheListAndTheirNumbersAreNotReused(t *testing.T) {
	g := start(t, "→c#q~#@", key{'q': "ball:E clone-machine"}).turns(strings.Repeat(".", 999))
	entries := g.list().Entries
	equal(t, "entries", slots(entries), "1 501")
	equal(t, "the newest clone's ID", entries[1].ID, 2)
}
