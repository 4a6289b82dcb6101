package film_test

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"strings"
	"testing"

	"marchingorder/internal/film"
	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/testkit/corpus/public"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
	"marchingorder/levels"
)

func shoot(tb testing.TB, level *world.Level, replay *world.Replay, o film.Options) ([]byte, error) {
	tb.Helper()
	f, err := film.New(level, replay, o)
	if err != nil {
		return nil, err
	}
	for !f.Advance() {
		continue
	}
	return f.GIF()
}

// watch gives a film's first and last pictures, and its length in hundredths of a second.
func watch(t *testing.T, level *world.Level, replay *world.Replay, o film.Options) (first, last *image.RGBA, length int) {
	t.Helper()
	data, err := shoot(t, level, replay, o)
	if err != nil {
		t.Fatal(err)
	}
	g, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	first, last = image.NewRGBA(g.Image[0].Rect), image.NewRGBA(g.Image[0].Rect)
	draw.Draw(first, first.Rect, g.Image[0], image.Point{}, draw.Over)
	for i, frame := range g.Image {
		draw.Draw(last, frame.Rect, frame, frame.Rect.Min, draw.Over)
		length += g.Delay[i]
	}
	return first, last, length
}

// unlike gives the share of want's pixels that got has visibly wrong.
func unlike(got, want *image.RGBA) float64 {
	wrong := 0
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			a, b := got.RGBAAt(x, y), want.RGBAAt(x, y)
			if max(a.R, b.R)-min(a.R, b.R) > 40 || max(a.G, b.G)-min(a.G, b.G) > 40 {
				wrong++
			}
		}
	}
	return float64(wrong) / float64(want.Rect.Dx()*want.Rect.Dy())
}

func walkEast(rules world.Ruleset, moves int) *world.Replay {
	r := &world.Replay{Rules: rules, Steps: moves * rules.TicksPerMove()}
	for n := range moves {
		r.Inputs = append(r.Inputs, world.TimedInput{Step: int32(n * rules.TicksPerMove()), Input: world.Pressing(world.GoEast)})
	}
	return r
}

func TestAFilmShowsWhatIsPlayedAtItsSpeed(t *testing.T) {
	level := worldtest.Level(t, "@$$$.. ~&##OX", nil)
	// Three moves, with half a second before them and a little over two after.
	for rules, want := range map[world.Ruleset]int{world.MS: 343, world.Lynx: 330, world.Steam: 330} {
		replay := walkEast(rules, 3)
		first, last, length := watch(t, level, replay, film.Options{WholeMap: true})
		end, err := play.Resume(level, replay)
		if err != nil {
			t.Fatal(err)
		}
		var sprites scene.List
		stage, whole := scene.NewStage(level, rules, end.World()), scene.Whole(level.Width, level.Height)
		stage.Look.Still = true
		stage.Draw(&sprites, whole, 1)
		ending := scene.Paint(sprites, nil, whole, 28)
		if length != want || unlike(last, ending) > 0.05 || unlike(first, ending) < 0.1 {
			t.Errorf("under %v it lasts %d, and its ends are %.3f and %.3f unlike the replay's", rules, length, unlike(first, ending), unlike(last, ending))
		}
	}
}

func TestAPartStartsWhereTheFilmBeforeItEnds(t *testing.T) {
	level, replay := worldtest.Level(t, "@.r.b..", nil), walkEast(world.Lynx, 6)
	_, last, _ := watch(t, level, replay, film.Options{To: 12})
	first, _, length := watch(t, level, replay, film.Options{From: 12, To: 20})
	if first.Rect.Size() != image.Pt(252, 280) || unlike(first, last) > 0.01 || length != 310 {
		t.Errorf("it is %v, lasts %d, and starts %.3f unlike", first.Rect, length, unlike(first, last))
	}
}

func TestFightsAreActedOut(t *testing.T) {
	pack, err := format.OpenPack(levels.Files, levels.Folders()[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range pack.Levels {
		if len(level.Encounters) == 0 {
			continue
		}
		replay := level.Solution(world.Lynx)
		result, _ := play.Verify(level, replay)
		if _, _, length := watch(t, level, replay, film.Options{Cell: 8}); length < 5*result.Ticks+400 {
			t.Errorf("a film of %d ticks and a fight lasts %d", result.Ticks, length)
		}
		return
	}
	t.Fatal("the campaign has no fight")
}

func TestRefusals(t *testing.T) {
	level := worldtest.Level(t, "@.", nil)
	for want, o := range map[string]film.Options{
		"a cell can be at most 204":         {Cell: 500},
		"the replay ends after 40000 steps": {From: 50_000},
		"past the limit of 30 minutes":      {WholeMap: true},
	} {
		if _, err := shoot(t, level, &world.Replay{Rules: world.Lynx, Steps: 40_000}, o); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// BenchmarkMinute films the first minute of each of the first ten Lynx solutions of
// CCLP1 that last one. Its time is for all ten.
func BenchmarkMinute(b *testing.B) {
	const minute, films = 60 * 20, 10
	pack, set := public.Solved(b, "CCLP1", world.Lynx)
	for name, whole := range map[string]bool{"view": false, "map": true} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				var filmed, total, largest int
				for _, level := range pack.Levels {
					if replay := &set.ByLevel[level][0]; replay.Steps >= minute && filmed < films {
						data, err := shoot(b, level, replay, film.Options{To: minute, WholeMap: whole})
						if err != nil {
							b.Fatal(err)
						}
						filmed, total, largest = filmed+1, total+len(data), max(largest, len(data))
					}
				}
				b.ReportMetric(float64(total)/films/1e6, "MB/film")
				b.ReportMetric(float64(largest)/1e6, "MB/largest")
			}
		})
	}
}
