package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"marchingorder/internal/format"
	"marchingorder/internal/scene"
	"marchingorder/internal/world"
)

const (
	// Unless told otherwise, render draws cells of usualCell pixels, or smaller
	// ones that keep the picture's sides within usualSide.
	usualCell = 48
	usualSide = 4096
	// maxPictureSide keeps a picture within 256 MB of memory.
	maxPictureSide = 8192
)

type renderOptions struct {
	output, tileset string
	level, cell     *int
	reveal          bool
	wholeMap        bool
	from, to        time.Duration
	rules           *world.Ruleset
	force           *bool
}

func renderCommand() command {
	return command{
		name: "render", operands: "-o FILE.png|FILE.gif PACK [REPLAYS]", minArgs: 1, maxArgs: 2,
		summary: "Draws a whole level as a PNG picture, or films a replay as a GIF.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			o := &renderOptions{level: levelFlag(flags, "draw level `N`")}
			flags.StringVarP(&o.output, "output", "o", "", "write the picture to `FILE`")
			o.cell = countFlag(flags, "cell", fmt.Sprintf("draw each cell `PIXELS` wide (default %d in a picture and 28 in a film, or less for a large map)", usualCell))
			flags.BoolVar(&o.reveal, "reveal", false, "show what play hides, such as invisible and false walls")
			flags.StringVar(&o.tileset, "tileset", "", "use the Tile World or MS tileset in `FILE`")
			o.rules = rulesFlag(flags)
			flags.BoolVar(&o.wholeMap, "whole-map", false, "film the whole map, and not the player's view")
			flags.DurationVar(&o.from, "from", 0, "start the film this far into the replay, such as 20s")
			flags.DurationVar(&o.to, "to", 0, "end the film this far into the replay (default: at its end)")
			o.force = forceFlag(flags)
			return func(c *console, args []string) error { return c.render(args, o) }
		},
	}
}

func (c *console) render(args []string, o *renderOptions) error {
	if o.output == "" {
		return errors.New("say where the picture goes, with -o FILE.png or -o FILE.gif")
	}
	ext := strings.ToLower(filepath.Ext(o.output))
	switch isFilm := ext == ".gif"; {
	case !isFilm && ext != ".png" && ext != "":
		return fmt.Errorf("%s: a picture is written as .png, and a film as .gif", o.output)
	case !isFilm && (len(args) > 1 || o.from != 0 || o.to != 0):
		return fmt.Errorf("%s: a replay is filmed as .gif", o.output)
	}
	s, err := c.openSource(args)
	if err != nil {
		return err
	}
	level, err := s.level(*o.level)
	if err != nil {
		return err
	}
	look := scene.Look{Theme: scene.ThemeFor(s.pack, level), Reveal: o.reveal}
	if look.Tileset, err = c.openTileset(o.tileset); err != nil {
		return err
	}
	replace := *o.force || isPicture(o.output)
	if err := format.CheckSave(format.FileOutput(o.output, nil), format.SaveOptions{Replace: replace, Inputs: c.inputs}); err != nil {
		return withAdvice(err)
	}
	var data []byte
	if ext == ".gif" {
		data, err = c.film(s, level, look, o)
	} else {
		data, err = o.picture(s, level, look)
	}
	if err != nil {
		return err
	}
	return c.save(format.FileOutput(o.output, data), replace)
}

func (o *renderOptions) picture(s *source, level *world.Level, look scene.Look) ([]byte, error) {
	cell, err := o.cellPixels(level)
	if err != nil {
		return nil, s.levelError(level, err)
	}
	var file bytes.Buffer
	err = png.Encode(&file, look.Picture(level, cell))
	return file.Bytes(), err
}

// isPicture reports whether there is a picture at a path, which another may replace unasked.
func isPicture(path string) bool {
	data, _ := format.ReadFile(path) // no file is no picture
	return bytes.HasPrefix(data, []byte("\x89PNG")) || bytes.HasPrefix(data, []byte("GIF8"))
}

func (o *renderOptions) cellPixels(level *world.Level) (int, error) {
	side := max(level.Width, level.Height)
	cell := cmp.Or(*o.cell, min(usualCell, usualSide/side))
	if most := maxPictureSide / side; cell > most {
		return 0, fmt.Errorf("a picture may be %d pixels a side, so --cell can be at most %d", maxPictureSide, most)
	}
	return cell, nil
}

// openTileset gives nil, which is the game's own art, for no path.
func (c *console) openTileset(path string) (*scene.Tileset, error) {
	if path == "" {
		return nil, nil
	}
	data, err := format.ReadFile(path)
	if err != nil {
		return nil, err
	}
	c.inputs = append(c.inputs, path)
	return scene.ReadTileset(path, data)
}
