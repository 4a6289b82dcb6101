// Package cli is the command line: the subcommands, and the flags that open the game.
package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

// The exit statuses.
const (
	statusOK       = 0
	statusNo       = 1
	statusBadInput = 2
)

// usualMemory is what the collector keeps the program within, so that it fits a
// machine or a container with 1 GB.
const usualMemory = 768 << 20

// A command gives errNo when it worked and its answer is no, and errReported
// when it has already printed what was wrong with its input.
var (
	errNo       = errors.New("the answer is no")
	errReported = errors.New("bad input")
)

// A command is one thing that the program can be asked to do.
type command struct {
	name             string
	operands         string // as the usage line shows them
	minArgs, maxArgs int
	summary          string
	// define declares the command's flags, and gives the function that runs it.
	define func(flags *pflag.FlagSet) func(c *console, args []string) error
}

func subcommands() []command {
	return []command{
		verifyCommand(),
		scoresCommand(),
		traceCommand(),
		convertCommand(),
		placeCommand(),
		checkCommand(),
		solveCommand(),
		improveCommand(),
		seedsCommand(),
		auditCommand(),
		renderCommand(),
		tourCommand(),
	}
}

// A console is what every command is given.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	dataDir        string
	level          int      // that --level names, if it names one
	inputs         []string // the files that have been read, which no output may replace
}

// report prints a problem as one line. Errors quote files from strangers, so
// control codes are kept from the terminal.
func (c *console) report(err error) { fmt.Fprintln(c.stderr, "game:", oneLine(err.Error())) }

func oneLine(s string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r >= 0x7F && r < 0xA0 {
			return ' '
		}
		return r
	}, s)
}

// Main runs the program and gives its exit status. With no subcommand it calls openWindow.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer, openWindow func(Launch) error) int {
	debug.SetMemoryLimit(usualMemory)
	c := &console{stdin: stdin, stdout: stdout, stderr: stderr}
	cmd, args := chooseCommand(args, launchCommand(openWindow))
	switch err := cmd.run(c, args); {
	case err == nil:
		return statusOK
	case errors.Is(err, errNo):
		return statusNo
	case !errors.Is(err, errReported):
		c.report(err)
	}
	return statusBadInput
}

// chooseCommand finds the subcommand, which flags that the commands share may precede.
func chooseCommand(args []string, launch command) (command, []string) {
	i := 0
	for i < len(args) && strings.HasPrefix(args[i], "--") && args[i] != "--" {
		if slices.Contains([]string{"--data-dir", "--rules", "--level", "--jobs"}, args[i]) {
			i++
		}
		i++
	}
	if i >= len(args) {
		return launch, args
	}
	rest := slices.Delete(slices.Clone(args), i, i+1)
	if args[i] == "help" {
		return chooseCommand(append(rest, "--help"), launch)
	}
	for _, cmd := range subcommands() {
		if cmd.name == args[i] {
			return cmd, rest
		}
	}
	return launch, args
}

func (cmd command) run(c *console, args []string) error {
	flags := pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)
	flags.SortFlags, flags.Usage = false, func() {}
	flags.SetOutput(io.Discard)
	action := cmd.define(flags)
	flags.StringVar(&c.dataDir, "data-dir", "", "keep all saved data in `DIR`")
	err := flags.Parse(args)
	switch {
	case errors.Is(err, pflag.ErrHelp):
		cmd.printHelp(c.stdout, flags)
		return nil
	case err != nil:
		return fmt.Errorf("%w (see --help)", err)
	case flags.NArg() < cmd.minArgs || flags.NArg() > cmd.maxArgs:
		return fmt.Errorf("usage: %s", cmd.usage())
	}
	if level := flags.Lookup("level"); level != nil {
		c.level, _ = strconv.Atoi(level.Value.String()) // a list is no one level
	}
	return action(c, flags.Args())
}

func (cmd command) usage() string {
	return strings.Join(strings.Fields("game "+cmd.name+" [flags] "+cmd.operands), " ")
}

func (cmd command) printHelp(out io.Writer, flags *pflag.FlagSet) {
	fmt.Fprintf(out, "%s\n\nUsage: %s\n\n%s", cmd.summary, cmd.usage(), flags.FlagUsages())
	if cmd.name != "" {
		return
	}
	fmt.Fprint(out, "\nSubcommands, each with its own --help:\n")
	for _, sub := range subcommands() {
		fmt.Fprintf(out, "  %-8s %s\n", sub.name, sub.summary)
	}
}
