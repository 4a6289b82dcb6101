package editor

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/edit"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/world"
)

func memberName(m world.Member) string { return form.Capital(m.String()) }

// drawParty has a row for each member, and one more while there is room; then the second skills that they start with.
func (s *Screen) drawParty(c *screen.Context, f *form.Form) {
	party, names := s.doc.Level().Marchers(), []string{world.NumMembers: "Nobody"}
	for m := range world.NumMembers {
		names[m] = memberName(m)
	}
	places := [world.MaxParty]string{"First", "Second", "Third", "Fourth", "Fifth"}
	for i, place := range places[:min(len(party)+1, len(places))] {
		member, options := world.NumMembers, names
		if i < len(party) {
			member = party[i]
		}
		if i == 0 || i < len(party)-1 {
			options = names[:world.NumMembers]
		}
		if n, ok := f.Choice(place, int(member), options...); ok {
			for i == len(party) && n < int(world.NumMembers)-1 && slices.Contains(party, world.Member(n)) {
				n++ // a newcomer is first offered as someone who is not yet in the band
			}
			s.typed("Change the band", func(l *world.Level) { edit.SetMember(l, i, world.Member(n)) })
		}
	}
	f.Label("Second skills known from the start")
	if skill, ok := s.drawSkills(c, f, s.doc.Level().Skills); ok {
		s.typed("Change the band", func(l *world.Level) { l.Skills = edit.Toggle(l.Skills, skill) })
	}
}

// drawMembers draws a captioned picture of each member, some of them lit, and gives the one that was chosen.
func (s *Screen) drawMembers(c *screen.Context, f *form.Form, caption, tip func(world.Member) string, lit func(world.Member) bool) (chosen world.Member, ok bool) {
	row := f.Cut(62)
	for m := range world.NumMembers {
		at := row.Column(int(m), int(world.NumMembers), 2)
		state := c.Control(at)
		face := drawSlot(c, at, state, lit(m))
		c.FitText(caption(m), face.CutBottom(18), widget.Body.Sized(12).Centered())
		scene.Look{Tileset: c.Tileset, Still: true}.Member(&s.icons.Sprites, m, world.South, scene.Standing, scene.Vec{})
		s.icons.Stamp(c, face.Move(0, 4).Centered(36, 36))
		if c.Tip(tip(m), at); state.Chosen {
			chosen, ok = m, true
		}
	}
	return chosen, ok
}

// drawSkills draws each member's second skill, with those known lit, and gives the one that was chosen.
func (s *Screen) drawSkills(c *screen.Context, f *form.Form, known []world.SkillKind) (world.SkillKind, bool) {
	m, ok := s.drawMembers(c, f,
		func(m world.Member) string { return m.Row().Second.Row().Title },
		func(m world.Member) string { return m.Row().Second.Row().Text },
		func(m world.Member) bool { return slices.Contains(known, m.Row().Second) })
	return m.Row().Second, ok
}

// drawBand edits the level's band, and how it meets the chosen fight.
func (s *Screen) drawBand(c *screen.Context, e *world.Encounter) {
	f := &s.fights.form
	s.drawParty(c, f)
	f.Section("In this fight")
	if n, ok := f.Choice("Facing", int(max(e.Facing, world.North)-world.North), "North", "East", "South", "West"); ok {
		s.changeEncounter("Turn the band", func(e *world.Encounter) { e.Facing = world.North + world.Dir(n) })
	}
	if f.Toggle("Outdoor formation", e.Outdoors) {
		s.changeEncounter("Change the formation", func(e *world.Encounter) { e.Outdoors = !e.Outdoors })
	}
	f.Label("Hearts to start with")
	for place, m := range s.doc.Level().Marchers() {
		hearts := combat.MemberHP
		if place < len(e.Hearts) {
			hearts = e.Hearts[place]
		}
		if n, ok := f.Stepper(memberName(m), hearts, 1, world.MaxHearts); ok {
			s.changeEncounter("Change the hearts", func(e *world.Encounter) { edit.SetHearts(e, place, n, combat.MemberHP) })
		}
	}
}

func (s *Screen) drawReward(c *screen.Context, reward world.Reward) {
	const kinds, mostKeys = int(world.SuctionBoots-world.KeyRed) + 1, 3
	f := &s.fights.form
	f.Label("Keys and boots")
	row := f.Row()
	for i := range kinds {
		kind, at := world.KeyRed+world.Kind(i), row.Column(i, kinds, 2)
		others := slices.DeleteFunc(slices.Clone(reward.Items), func(k world.Kind) bool { return k == kind })
		held, state := len(reward.Items)-len(others), c.Control(at)
		s.icons.Tile(c, world.Tile{Kind: kind}, drawSlot(c, at, state, held > 0).Inset(2))
		if held > 1 {
			c.Text(c.Number(held), paint.XYWH(at.X, at.Bottom()-16, at.W-3, 16), widget.Caption.In(widget.Cream).Righted())
		}
		c.Describe(form.Capital(kind.Info().Noun), at)
		c.Tip(form.Capital(kind.Info().Noun), at)
		if state.Chosen {
			s.changeEncounter("Change the reward", func(e *world.Encounter) {
				if e.Reward.Items = append(e.Reward.Items, kind); held >= mostKeys || held > 0 && kind.IsBoots() {
					e.Reward.Items = append([]world.Kind(nil), others...)
				}
			})
		}
	}
	if n, ok := f.Stepper("Chips", reward.Chips, 0, 999); ok {
		s.changeEncounter("Change the reward", func(e *world.Encounter) { e.Reward.Chips = n })
	}
	f.Label("Members who join the band")
	joins := func(m world.Member) bool { return slices.Contains(reward.Members, m) }
	if m, ok := s.drawMembers(c, f, memberName, func(m world.Member) string { return m.Row().Text }, joins); ok {
		s.changeEncounter("Change the reward", func(e *world.Encounter) { e.Reward.Members = edit.Toggle(e.Reward.Members, m) })
	}
	f.Label("Second skills that they learn")
	if skill, ok := s.drawSkills(c, f, reward.Skills); ok {
		s.changeEncounter("Change the reward", func(e *world.Encounter) { e.Reward.Skills = edit.Toggle(e.Reward.Skills, skill) })
	}
}
