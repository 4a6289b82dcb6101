//go:build platforms && linux

package main

import (
	"bytes"
	"debug/pe"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/desktest"
	"marchingorder/internal/testkit/pulsetest"
	"marchingorder/internal/world"
)

// An installation is the Windows archive, unpacked under Wine, and a level to try it on.
type installation struct {
	wine
	game, inConsole, headless string // as Windows names them
	corridor                  string
}

func TestTheWindowsArchiveUnderWine(t *testing.T) {
	const name, folder = "marching-order-1.2.3-windows-amd64", "Jeux de Zoë"
	r, err := newRelease(t.Context(), "1.2.3", t.TempDir())
	if err == nil {
		err = r.make(t.Context(), []string{"windows-amd64"})
	}
	if err != nil {
		t.Fatal(err)
	}
	unpacked := `C:\` + folder + `\` + name + `\`
	in := installation{
		wine: newWine(t), game: unpacked + programName + ".exe", inConsole: unpacked + programName + ".com",
		headless: unpacked + headlessName + ".exe",
		corridor: filepath.Join(r.root, "cmd", "game", "testdata", "corridor.toml"),
	}
	mustRun(t, exec.CommandContext(t.Context(), "unzip", "-q", filepath.Join(r.dir, name+".zip"), "-d", in.onC(folder)))

	for suffix, want := range map[string]uint16{".exe": pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, ".com": pe.IMAGE_SUBSYSTEM_WINDOWS_CUI} {
		if got := subsystem(t, in.onC(folder, name, programName+suffix)); got != want {
			t.Errorf("the %s is for subsystem %d, want %d", suffix, got, want)
		}
	}
	t.Run("with no display", func(t *testing.T) {
		in.boot(t)
		t.Run("subcommands", in.testSubcommands)
		t.Run("in a console", in.testInAConsole)
		t.Run("spaces and accents", in.testSpacesAndAccents)
		t.Run("replacing a file", in.testReplacing)
	})
	t.Run("a double click", in.testDoubleClick)
	t.Run("a win by keys, closed and reopened on the way", in.testReopening)
	t.Run("two copies at once", in.testTwoCopies)
}

// subsystem gives the field by which Windows decides whether a program gets a console, even for a moment.
func subsystem(t *testing.T, path string) uint16 {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	program, err := pe.NewFile(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return program.OptionalHeader.(*pe.OptionalHeader64).Subsystem
}

// folder makes a folder on drive C that holds the corridor, under the given name.
func (in installation) folder(t *testing.T, name, level string) string {
	t.Helper()
	dir := in.onC(name)
	mustRun(t, exec.CommandContext(t.Context(), "install", "-D", "-m", "644", in.corridor, filepath.Join(dir, level)))
	return dir
}

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, path ...string) *world.Pack {
	t.Helper()
	pack, err := format.OpenPackFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func (in installation) testSubcommands(t *testing.T) {
	dir := in.folder(t, "subcommands", "corridor.toml")
	write(t, dir, "walled.toml", "title = \"Walled\"\r\nmap = '''\r\n#####\r\n#@..#\r\n#####\r\n'''\r\n")
	native, err := exec.CommandContext(t.Context(), "go", "run", "../../cmd/headless", "verify", "--json").Output()
	if err != nil || len(native) == 0 {
		t.Fatalf("verify on Linux: %v\n%s", err, native)
	}
	for _, program := range []string{in.game, in.inConsole, in.headless} {
		if got, _ := in.expect(t, 0, dir, program, "--version"); got != "Marching Order 1.2.3\n" {
			t.Errorf("%s: its version is %q", program, got)
		}
		if got, _ := in.expect(t, 0, dir, program, "verify", "--json"); got != string(native) {
			t.Errorf("%s: the built-in levels do not play as on Linux:\n%s", program, got)
		}
		if got, _ := in.expect(t, 1, dir, program, "check", "--json", "walled.toml"); !strings.Contains(got, `"problem"`) {
			t.Errorf("%s: of a level with no exit it says %q", program, got)
		}
		if out, got := in.expect(t, 2, dir, program, "verify", "absent.dat"); out != "" || !strings.Contains(got, "absent.dat: there is no such file") {
			t.Errorf("%s: of a missing file it prints %q, and complains %q", program, out, got)
		}
	}
}

func (in installation) testSpacesAndAccents(t *testing.T) {
	const folder, level = `C:\Mes niveaux d'été 日本\`, "allée étroite.toml"
	dir := in.folder(t, "Mes niveaux d'été 日本", level)
	for _, out := range []string{"à côté.dat", "dossier privé", "tout ça.toml.zip"} {
		in.expect(t, 0, in.onC(), in.game, "convert", folder+level, folder+out)
		in.expect(t, 0, dir, in.game, "solve", "--rules", "lynx", "-o", `déjà gagné\`+out+".tws", `.\`+out)
		if got, _ := in.expect(t, 0, dir, in.game, "verify", "--json", folder+out, "déjà gagné/"+out+".tws"); !strings.Contains(got, `"outcome":"won"`) {
			t.Errorf("%s: its solution gives %s", out, got)
		}
		if open(t, dir, out).Levels[0].Title != "Corridor" {
			t.Errorf("%s holds another level", out)
		}
	}
	if _, got := in.expect(t, 2, dir, in.game, "verify", folder+"égaré.dat"); !strings.Contains(got, "égaré.dat") {
		t.Errorf("of a missing file it says %q", got)
	}
}

func (in installation) testReplacing(t *testing.T) {
	dir := in.folder(t, "replacing", "corridor.toml")
	write(t, dir, "out.dat", "precious")
	in.expect(t, 2, dir, in.game, "convert", "corridor.toml", "OUT.DAT")
	if data, err := os.ReadFile(filepath.Join(dir, "out.dat")); string(data) != "precious" {
		t.Errorf("without --force the file became %q (%v)", data, err)
	}
	in.expect(t, 0, dir, in.game, "convert", "--force", "corridor.toml", "out.dat")
	// Windows ignores case, so this output is the input.
	if _, got := in.expect(t, 2, dir, in.game, "convert", "--force", "out.dat", "corridor.toml", `C:\REPLACING\OUT.DAT`); !strings.Contains(got, format.ErrIsInput.Error()) {
		t.Errorf("of writing over its input it says %q", got)
	}
	if levels := open(t, dir, "out.dat").Levels; len(levels) != 1 || levels[0].Title != "Corridor" {
		t.Errorf("the file holds %d levels, want only the corridor", len(levels))
	}
	if files, err := os.ReadDir(dir); len(files) != 2 {
		t.Errorf("the folder holds %v (%v), want the input and the output", files, err)
	}
}

// play gives the command that opens the corridor in a window.
func (in installation) play(t *testing.T, rules world.Ruleset) *exec.Cmd {
	t.Cleanup(func() { in.shutDown(t) })
	return in.command(t.Context(), "wine", in.game, "--rules", rules.String(), "--level", "1", in.corridor)
}

// record gives a way to read what is saved of the corridor, once the game has reached it.
func (in installation) record(t *testing.T, desk *desktest.Desk, rules world.Ruleset) func() store.Record {
	t.Helper()
	pack := open(t, in.corridor)
	record := func() store.Record {
		return desk.Saves().Record(store.Slot{Pack: pack.Digest(), Rules: rules}, pack.Levels[0].Digest(), 1)
	}
	desk.Await("the level", func() bool { return record().Reached })
	return record
}

// switchTo clicks a game's window too, since only then does Wine turn to it from another.
func switchTo(desk *desktest.Desk, game *exec.Cmd) {
	desk.Focus(game)
	desk.PointAt(image.Pt(2, 2))
	desk.Click()
}

func closeWindow(t *testing.T, desk *desktest.Desk, game *exec.Cmd) {
	t.Helper()
	switchTo(desk, game)
	desk.Tap("alt+F4")
	if err := game.Wait(); err != nil {
		t.Errorf("the game did not close cleanly: %v", err)
	}
}

// The corridor is won by a step south and then a walk east, so a second run that
// only walks east wins only if it goes on from the first.
func (in installation) testReopening(t *testing.T) {
	first, second := in.play(t, world.MS), in.play(t, world.MS)
	desk := desktest.Open(t, first)
	record := in.record(t, desk, world.MS)
	desk.Tap("Down")
	closeWindow(t, desk, first)

	speaker := pulsetest.New(t)
	speaker.Connect(second)
	desk.Start(second)
	if peak := speaker.First(2 * time.Second).Peak(); peak < 0.01 {
		t.Errorf("the music peaks at %v", peak)
	}
	desk.Await("a win", func() bool {
		desk.Tap("Right")
		return record().Unaided.Won
	})
	closeWindow(t, desk, second)
}

func (in installation) testTwoCopies(t *testing.T) {
	first, second := in.play(t, world.MS), in.play(t, world.Lynx)
	desk := desktest.Open(t, first)
	ms := in.record(t, desk, world.MS)
	desk.Start(second)
	lynx := in.record(t, desk, world.Lynx)

	desk.Tap("Down")
	desk.HoldUntil("Right", "the second copy's win", func() bool { return lynx().Unaided.Won })
	switchTo(desk, first)
	desk.Tap("Down")
	desk.HoldUntil("Right", "the first copy's win", func() bool { return ms().Unaided.Won })
	desk.Shot("won")
	closeWindow(t, desk, first)
	closeWindow(t, desk, second)
	if !ms().Unaided.Won || !lynx().Unaided.Won {
		t.Errorf("a win is lost: under MS %+v, under Lynx %+v", ms(), lynx())
	}
}

// Wine's start opens a program as a double click does: a console program gets a console of its own.
func (in installation) testDoubleClick(t *testing.T) {
	t.Cleanup(func() { in.shutDown(t) })
	display := desktest.NewDisplay(t, 640, 480)
	showsOnly := func(title string) func() bool {
		return func() bool { return slices.Equal(display.Titles(), []string{title}) }
	}
	display.Launch(in.command(t.Context(), "wine", "start", "cmd"))
	display.Await("a console, to show that one would be seen", showsOnly(`C:\windows\system32\cmd.exe`))
	in.shutDown(t)

	display.Launch(in.command(t.Context(), "wine", "start", in.game))
	display.Await("the game's window, and no other", showsOnly("Marching Order"))
	display.Await("saves in %AppData%", func() bool {
		display.Tap("Return")
		found, _ := filepath.Glob(in.onC("users", "*", "AppData", "Roaming", "Marching Order", "settings.toml")) // the pattern is sound
		return len(found) > 0
	})
}

// Wine makes a Windows console of the terminal that script gives it.
func (in installation) testInAConsole(t *testing.T) {
	dir := in.folder(t, "console", "corridor.toml")
	expect := func(program, batch string, wants ...string) {
		write(t, dir, "session.bat", "@echo off\r\n"+batch+"\r\n")
		cmd := in.command(t.Context(), "script", "--quiet", "--command", `wine cmd /c session.bat "$GAME"`, os.DevNull)
		cmd.Dir, cmd.Env = dir, append(cmd.Env, "GAME="+program)
		shown, err := cmd.Output()
		for _, want := range wants {
			if !strings.Contains(string(shown), want) {
				t.Errorf("%s: the console lacks %q (%v):\n%q", program, want, err, shown)
			}
		}
	}
	for _, program := range []string{in.game, in.inConsole, strings.TrimSuffix(in.game, ".exe")} {
		expect(program, "%1 --version\r\n%1 verify absent.dat\r\necho status=%errorlevel%", "1.2.3", "absent.dat:", "status=2")
	}
	// Started so, a window's program is handed no streams, and has to join the console itself.
	expect(in.game, `start /wait "" %1 --version`, "1.2.3")
}
