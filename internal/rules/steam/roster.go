package steam

import "iter"

// A ref is an actor's place on the list, counting from 1.
type ref uint32

const nobody ref = 0

const pageSize = 64

// A page is a run of the list. Pages never move, so that a pointer to an actor
// stays good while others are being created.
type page struct {
	schedule
	actors [pageSize]actor
}

// A roster is the actor list (6). A removed actor leaves a gap until the list is
// compacted, which happens only between frames.
type roster struct {
	pages   []*page
	last    ref // the last place in use
	living  int
	created int32
}

func (r *roster) at(n ref) *actor { return &r.pages[n/pageSize].actors[n%pageSize] }

// find is like at, but gives nil for nobody.
func (r *roster) find(n ref) *actor {
	if n == nobody {
		return nil
	}
	return r.at(n)
}

// all visits the actors from the start of the list to the end.
func (r *roster) all() iter.Seq[*actor] {
	return func(yield func(*actor) bool) {
		for n := ref(1); n <= r.last; n++ {
			if a := r.at(n); a.kind != gone && !yield(a) {
				return
			}
		}
	}
}

func (r *roster) add() *actor {
	r.last++
	r.grow()
	a := r.at(r.last)
	*a = actor{ref: r.last, id: r.created}
	r.living++
	r.created++
	r.wake(a)
	return a
}

func (r *roster) grow() {
	for len(r.pages) <= int(r.last/pageSize) {
		r.pages = append(r.pages, new(page))
	}
}

func (r *roster) remove(a *actor) {
	a.become(gone)
	r.living--
	r.dismiss(a)
}

// worthCompacting waits for enough gaps that each removal costs constant time.
func (r *roster) worthCompacting() bool { return int(r.last) > r.living+r.living/2+pageSize/4 }

// compactList closes the gaps in the list, and renumbers every ref to match.
func (g *Game) compactList() {
	for _, p := range g.list.pages {
		p.schedule = schedule{}
	}
	last := nobody
	for a := range g.list.all() {
		last++
		first, second := &g.controls[0], &g.controls[1]
		for _, r := range [...]*ref{&g.occupants[a.at], &first.player, &first.followed.ref, &second.player, &second.followed.ref} {
			if *r == a.ref {
				*r = last
			}
		}
		moved := g.list.at(last)
		*moved = *a
		moved.ref = last
		g.list.wake(moved)
	}
	g.list.last = last
}

func (r *roster) copyFrom(from *roster) {
	pages, stale := r.pages, int(r.last/pageSize)
	*r = *from
	r.pages = pages
	r.grow()
	end := int(r.last / pageSize)
	for i, p := range from.pages[:end] {
		*r.pages[i] = *p
	}
	r.pages[end].schedule = from.pages[end].schedule
	copy(r.pages[end].actors[:], from.pages[end].actors[:r.last%pageSize+1])
	for i := end + 1; i <= stale; i++ {
		r.pages[i].schedule = schedule{}
	}
}
