package script

import "strings"

type expression func(*machine) string

func (p *parser) expression() expression { return p.chain(0) }

func (p *parser) bracketed() expression {
	p.open("(")
	e := p.expression()
	p.shut(")")
	return e
}

// chain reads operands joined by the operators of one level. It is run as a
// loop, so a long chain needs no deep stack.
func (p *parser) chain(level int) expression {
	if level > tightestLevel {
		return p.operand()
	}
	type link struct {
		operator
		at      Place
		operand expression
	}
	first, links := p.chain(level+1), []link(nil)
	for {
		op, ok := operators[p.peek().text]
		if !ok || p.peek().kind != symbol || op.level != level {
			break
		}
		links = append(links, link{op, p.next().at, p.chain(level + 1)})
	}
	if links == nil {
		return first
	}
	return func(m *machine) string {
		left := first(m)
		for _, l := range links {
			right := l.operand(m)
			if !m.charge(l.at, left, right) {
				return ""
			}
			value, err := l.apply(left, right)
			left = m.checked(l.at, value, err)
		}
		return left
	}
}

func (p *parser) operand() expression {
	if p.sees("(") {
		return p.bracketed()
	}
	switch t := p.next(); {
	case t.kind == literal:
		return func(*machine) string { return t.text }
	case t.kind == name:
		index := p.variable(t)
		return func(m *machine) string { return m.variables[index] }
	case strings.HasPrefix(t.text, "$"):
		return p.call(t)
	default:
		p.fail(t, "expected a value, but found %v", t)
		return nil
	}
}

func (p *parser) call(t token) expression {
	f, ok := functions[t.text]
	if !ok {
		p.fail(t, "there is no function %s", t.text)
	}
	var arguments []expression
	p.open("(")
	for more := !p.sees(")"); more; more = p.accept(",") {
		arguments = append(arguments, p.expression())
	}
	p.shut(")")
	if len(arguments) != f.parameters {
		p.fail(t, "%s takes %d values, not %d", t.text, f.parameters, len(arguments))
	}
	return func(m *machine) string {
		values := make([]string, len(arguments))
		for i, argument := range arguments {
			values[i] = argument(m)
		}
		if !m.charge(t.at, values...) {
			return ""
		}
		value, err := f.call(m.host, values)
		return m.checked(t.at, value, err)
	}
}
