// Package script is the small language in which placement scripts are written
// (T43 to T47). Scripts come from strangers, so all their work is counted.
package script

import "fmt"

// The limits (T47).
const (
	MaxSource    = 64 << 10
	MaxNesting   = 64
	MaxVariables = 256
	MaxValue     = 64 << 10
	MaxSteps     = 1_000_000

	bytesPerStep = 64
)

// A Host is all that a script can see and do (T11).
type Host interface {
	MonsterPlacement(text string) (status string, err error)
	PartyFacing() int
}

// A Place is a position in a script, counted in characters from 1.
type Place struct{ Line, Column int }

// An Error says where a script went wrong, in reading or in running.
type Error struct {
	Place
	Err error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err) }

func (e *Error) Unwrap() error { return e.Err }

func (p Place) errorf(format string, args ...any) error {
	return &Error{p, fmt.Errorf(format, args...)}
}

// A Program is a script that has been read. It can be run any number of times.
type Program struct {
	body      statement
	variables int
}

// Compile reads a script.
func Compile(source string) (Program, error) {
	if len(source) > MaxSource {
		return Program{}, Place{1, 1}.errorf("the script is longer than %d KB", MaxSource>>10)
	}
	tokens, err := scan(source)
	if err != nil {
		return Program{}, err
	}
	p := &parser{tokens: tokens, variables: map[string]int{}}
	body := p.statementsUntil(endOfScript)
	return Program{body, len(p.variables)}, p.err
}

// Run runs the script to its end, with fresh variables and a full allowance.
func (p Program) Run(host Host) error {
	m := &machine{host: host, variables: make([]string, p.variables), stepsLeft: MaxSteps}
	p.body(m)
	return m.err
}

// A machine is a script while it runs. After its first error nothing more is done.
type machine struct {
	host      Host
	variables []string
	stepsLeft int
	err       error
}

// charge counts one step, and more for the values handled. It reports whether to go on.
func (m *machine) charge(at Place, values ...string) bool {
	bytes := 0
	for _, v := range values {
		bytes += len(v)
	}
	if m.stepsLeft -= 1 + bytes/bytesPerStep; m.stepsLeft < 0 && m.err == nil {
		m.fail(at, fmt.Errorf("the script has run for more than %d steps", MaxSteps))
	}
	return m.err == nil
}

// checked passes on what an operator or a function gave, noting any fault in it.
func (m *machine) checked(at Place, value string, err error) string {
	if m.fail(at, err); len(value) > MaxValue {
		m.fail(at, fmt.Errorf("a value is longer than %d KB", MaxValue>>10))
	}
	return value
}

func (m *machine) fail(at Place, err error) {
	if m.err == nil && err != nil {
		m.err = &Error{at, err}
	}
}
