package play

// A Pool keeps runs from one Start that are no longer needed, so that copies can
// reuse their memory. The zero Pool is empty.
type Pool struct{ spare []*Run }

// Copy gives an independent copy of run.
func (p *Pool) Copy(run *Run) *Run {
	last := len(p.spare) - 1
	if last < 0 {
		return run.Clone()
	}
	c := p.spare[last]
	p.spare = p.spare[:last]
	c.CopyFrom(run)
	return c
}

// Put takes back runs that nothing will look at again.
func (p *Pool) Put(runs ...*Run) { p.spare = append(p.spare, runs...) }
