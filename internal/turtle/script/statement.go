package script

// A flow says where to go after a statement.
type flow uint8

const (
	onward flow = iota
	breakLoop
	continueLoop
	stop
)

type statement func(*machine) flow

// statementsUntil reads up to a symbol, which it leaves.
func (p *parser) statementsUntil(end string) statement {
	var list []statement
	for !p.sees(end) && !p.sees(endOfScript) {
		at, s := p.peek().at, p.statement()
		list = append(list, func(m *machine) flow {
			if !m.charge(at) {
				return stop
			}
			return s(m)
		})
	}
	return func(m *machine) flow {
		for _, s := range list {
			if f := s(m); f != onward {
				return f
			}
		}
		return onward
	}
}

func (p *parser) block() statement {
	p.open("{")
	body := p.statementsUntil("}")
	p.shut("}")
	p.accept(";")
	return body
}

// statement is T44.
func (p *parser) statement() statement {
	switch {
	case p.accept("$IF"):
		return p.ifStatement()
	case p.sees("$WHILE"):
		return p.whileStatement()
	}
	s := p.simpleStatement()
	p.expect(";")
	return s
}

func (p *parser) simpleStatement() statement {
	switch t := p.peek(); {
	case p.accept("$VAR"):
		p.declare(p.next())
		return jump(onward)
	case p.accept("$BREAK"):
		return p.loopJump(t, breakLoop)
	case p.accept("$CONTINUE"):
		return p.loopJump(t, continueLoop)
	case p.accept("$RETURN"):
		if p.sees(";") {
			return jump(stop)
		}
		return evaluateThen(p.expression(), stop)
	case t.kind == name && p.tokens[1].kind == symbol && p.tokens[1].text == "=":
		index := p.variable(p.next())
		p.next()
		value := p.expression()
		return func(m *machine) flow {
			m.variables[index] = value(m)
			return onward
		}
	}
	return evaluateThen(p.expression(), onward)
}

func jump(f flow) statement { return func(*machine) flow { return f } }

func evaluateThen(e expression, f flow) statement {
	return func(m *machine) flow {
		e(m)
		return f
	}
}

func (p *parser) loopJump(t token, f flow) statement {
	if p.loops == 0 {
		p.fail(t, "%s is outside any loop", t.text)
	}
	return jump(f)
}

func (p *parser) declare(t token) {
	switch _, known := p.variables[t.text]; {
	case t.kind != name:
		p.fail(t, "expected a variable's name, but found %v", t)
	case !known && len(p.variables) == MaxVariables:
		p.fail(t, "there are more than %d variables", MaxVariables)
	case !known:
		p.variables[t.text] = len(p.variables)
	}
}

func (p *parser) ifStatement() statement {
	condition, then, otherwise := p.bracketed(), p.block(), jump(onward)
	if p.accept("$ELSE") {
		otherwise = p.block()
	}
	return func(m *machine) flow {
		if isTrue(condition(m)) {
			return then(m)
		}
		return otherwise(m)
	}
}

func (p *parser) whileStatement() statement {
	at, condition := p.next().at, p.bracketed()
	p.loops++
	body := p.block()
	p.loops--
	return func(m *machine) flow {
		// Each turn is charged, or a loop with nothing in it would be free.
		for isTrue(condition(m)) && m.charge(at) {
			switch body(m) {
			case breakLoop:
				return onward
			case stop:
				return stop
			}
		}
		return onward
	}
}
