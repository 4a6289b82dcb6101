package ui

import (
	"archive/zip"
	"bytes"
	"os"
	"testing"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/world"
	"marchingorder/levels"
)

// firstReleaseData opens a copy of a data folder that the first release wrote as it was
// played in a window. It has a win of campaign level 4 through its fight, an unfinished
// attempt at level 2, a pack in Windows-1252 won with and without an ambush, and a draft.
func firstReleaseData(t *testing.T) *store.Store {
	t.Helper()
	data := must(os.ReadFile("testdata/first-release-data.zip"))
	archive := must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
	dir := t.TempDir()
	if err := os.CopyFS(dir, archive); err != nil {
		t.Fatal(err)
	}
	saves := store.Open(dir, time.Now)
	t.Cleanup(func() {
		if err := saves.Flush(); err != nil || len(saves.Problems()) > 0 {
			t.Errorf("the saves have problems (%v)", err)
		}
	})
	return saves
}

func expectWinThroughAFight(t *testing.T, pack *library.Pack, level *world.Level, rules world.Ruleset, ticks, score int) {
	t.Helper()
	wins := pack.Saves().Wins(pack.Slot(rules).Key(pack.Key(level)))
	if best := pack.Record(level, rules).Best(); len(wins) != 1 || best.Ticks != ticks || best.Score != score {
		t.Fatalf("%s has %d wins and the record %+v", level.Title, len(wins), best)
	}
	played, err := pack.PlayedOn(level, wins[0])
	if err != nil {
		t.Fatal(err)
	}
	if result, err := play.Verify(played, &wins[0].Replay.Replay); err != nil || result.Outcome != world.Won || result.Elapsed != ticks || result.FightsWon == 0 {
		t.Errorf("the win of %s replays as %+v, %v", level.Title, result, err)
	}
}

func TestTheFirstReleasesDataOpensWhole(t *testing.T) {
	saves := firstReleaseData(t)
	d := launchGame(t, saves, Launch{})
	d.Expect("Continue", "The Doll's House")

	first, err := d.Library.Pack(world.Digest("built-in-" + levels.FirstEdition("campaign")))
	if err != nil {
		t.Fatal(err)
	}
	expectWinThroughAFight(t, first, first.Level(4), world.MS, 252, 2680)
	game := gameplay.Open(&d.Context, first, first.Continue())
	if d.Finish(); game.Game().Rules() != world.Steam || game.Game().Status().Elapsed != 91 {
		t.Errorf("the unfinished attempt is under %v, at tick %d", game.Game().Rules(), game.Game().Status().Elapsed)
	}

	room := onlyPack(t, saves)
	if level := room.Levels[0]; level.Title != "Café floor" || room.Record(level, world.Lynx).Unaided.Ticks != 44 {
		t.Errorf("%q has the record %+v", level.Title, room.Record(level, world.Lynx))
	}
	saves.ChangeSettings(func(s *store.Settings) { s.Ambush = 1 })
	expectWinThroughAFight(t, room, room.Levels[0], world.Lynx, 44, 9480)

	drafts := saves.Drafts()
	if len(drafts) != 1 {
		t.Fatalf("there are %d drafts", len(drafts))
	}
	if draft, err := format.ReadPack("draft"+format.TextZip, drafts[0].Data); err != nil || draft.Levels[0].Title != "Café floor" {
		t.Errorf("the draft does not open: %v", err)
	}
}

func TestAPlayerOfTheFirstEditionLosesNoMedalAndNoOpenLevel(t *testing.T) {
	d := launchGame(t, firstReleaseData(t), Launch{})
	campaign, err := d.Library.Pack(library.BuiltIn()[0])
	if err != nil {
		t.Fatal(err)
	}
	first, _ := d.Library.Pack(world.Digest("built-in-" + levels.FirstEdition("campaign")))
	for _, number := range []int{1, 2, 4, 5} {
		for i, level := range campaign.Levels {
			if (level.Number == number || level.Title == first.Level(number).Title) && !campaign.Unlocked(i) {
				t.Errorf("level %d was open, and %d, %s, is locked", number, level.Number, level.Title)
			}
		}
	}
	// The one win, under MS, is of a level that has been rebuilt since.
	if won, _ := first.Totals(world.MS); won != 1 {
		t.Errorf("%d levels of the first edition are won", won)
	}
	d.Press(input.Levels)
	d.Click(campaign.Title)
	d.Click("Earlier edition")
	d.Expect("first edition")
}
