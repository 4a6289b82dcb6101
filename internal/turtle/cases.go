package turtle

import (
	"errors"
)

// A Case is one run, written as `game place --json` reads it.
type Case struct {
	ID        any      `json:"id"`
	Geometry  string   `json:"geometry"`
	Map       []string `json:"map"`
	Origin    [2]int   `json:"origin"`
	Party     [][2]int `json:"party"`
	Others    [][4]int `json:"others"`
	Direction string   `json:"direction"`
	Monsters  [][2]int `json:"monsters"`
	Calls     []string `json:"calls"`
}

// An Answer is what comes of a Case. Scripts depend on its fields.
type Answer struct {
	ID         any      `json:"id"`
	Status     []string `json:"status"`
	Refused    []int    `json:"refused"` // for each call, the column at which it was refused, or 0
	Placements [][2]int `json:"placements"`
	Turtle     [2]int   `json:"turtle"`
}

// Answer makes the case's calls, carrying on past any that is refused.
func (c *Case) Answer() (Answer, error) {
	run, err := c.start()
	if err != nil {
		return Answer{}, err
	}
	a := Answer{ID: c.ID, Status: []string{}, Refused: []int{}, Placements: [][2]int{}}
	for _, call := range c.Calls {
		status, err := run.Call(call)
		column := 0
		if refusal, ok := errors.AsType[*RefusalError](err); ok {
			column = refusal.Column
		}
		a.Status, a.Refused = append(a.Status, status), append(a.Refused, column)
	}
	for _, p := range run.Placements {
		a.Placements = append(a.Placements, [2]int{p.X, p.Y})
	}
	a.Turtle = [2]int{run.Turtle.X, run.Turtle.Y}
	return a, nil
}

func (c *Case) start() (*Run, error) {
	field := Field{Origin: Pos{c.Origin[0], c.Origin[1]}}
	var err error
	if field.Map, err = ParseMap(c.Map); err != nil {
		return nil, err
	}
	if field.Geometry, err = ParseGeometry(c.Geometry); err != nil {
		return nil, err
	}
	direction, err := ParseDirection(c.Direction)
	if err != nil {
		return nil, err
	}
	for _, p := range c.Party {
		field.Party = append(field.Party, Pos{p[0], p[1]})
	}
	for _, b := range c.Others {
		field.Others = append(field.Others, Body{Pos{b[0], b[1]}, Size{b[2], b[3]}})
	}
	var monsters []Size
	for _, s := range c.Monsters {
		monsters = append(monsters, Size{s[0], s[1]})
	}
	return NewRun(field, direction, monsters)
}
