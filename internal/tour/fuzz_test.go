package tour

import (
	"testing"

	"github.com/pelletier/go-toml/v2"

	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// FuzzResume damages a saved run, whose room is a level file with a live fight, and plays on from it.
func FuzzResume(f *testing.F) {
	tour := playUntil(Begin(store.InMemory(), sample), 0, Fighting)
	step(tour, 0)
	run := tour.Saved()
	room := run.Stops[0].Rooms[1].Level
	run.Stops[0].Rooms[0], run.Stops[0].Rooms[1].Level = store.TourRoom{Line: run.Stops[0].Rooms[1].Line}, ""
	sound, err := toml.Marshal(run)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(sound, room)
	f.Fuzz(func(t *testing.T, data []byte, room string) {
		var run store.Tour
		if toml.Unmarshal(data, &run) != nil || run.Rules > world.Steam { // which the store refuses
			return
		}
		for _, stop := range run.Stops {
			for i := range stop.Rooms {
				stop.Rooms[i].Level += room
			}
		}
		saves := store.InMemory()
		tour, err := Resume(saves, run)
		if err != nil {
			return
		}
		tour.TakeBack()
		tour.MarkAided()
		if again, err := Resume(saves, tour.Saved()); err != nil || story(again) != story(tour) {
			t.Fatalf("it does not come back (%v) as\n%s", err, story(tour))
		}
	})
}
