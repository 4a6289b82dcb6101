package script

// A parser turns tokens into closures that run them. After its first error it
// sees only the end of the script, so every rule finishes at once.
type parser struct {
	tokens    []token
	variables map[string]int
	nesting   int
	loops     int
	err       error
}

func (p *parser) peek() token { return p.tokens[0] }

func (p *parser) next() token {
	t := p.tokens[0]
	if len(p.tokens) > 1 {
		p.tokens = p.tokens[1:]
	}
	return t
}

func (p *parser) sees(text string) bool { return p.peek().kind == symbol && p.peek().text == text }

func (p *parser) accept(text string) bool {
	if !p.sees(text) {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.fail(p.peek(), "expected %q, but found %v", text, p.peek())
	}
}

func (p *parser) fail(t token, format string, args ...any) {
	if p.err == nil {
		p.err, p.tokens = t.at.errorf(format, args...), p.tokens[len(p.tokens)-1:]
	}
}

// open and shut go round whatever counts as a level of nesting.
func (p *parser) open(bracket string) {
	if p.nesting++; p.nesting > MaxNesting {
		p.fail(p.peek(), "brackets are nested more than %d deep", MaxNesting)
	}
	p.expect(bracket)
}

func (p *parser) shut(bracket string) {
	p.nesting--
	p.expect(bracket)
}

func (p *parser) variable(t token) int {
	index, ok := p.variables[t.text]
	if !ok {
		p.fail(t, "%v has not been declared with $VAR", t)
	}
	return index
}
