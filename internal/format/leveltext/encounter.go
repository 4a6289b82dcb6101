package leveltext

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/world"
)

const abilityKey = "CombatPlacement"

// readEncounter takes the opening wave from the encounter's own table, so that a
// simple fight needs one heading.
func (d *drawing) readEncounter(v *tomldoc.Value) world.Encounter {
	t := v.Table()
	e := world.Encounter{
		Name:     readLine(t.Get("name")),
		Triggers: readAll(t.Require("triggers"), d.places),
		Facing:   tomldoc.Parsed(t.Get("facing"), world.ParseDir),
		Outdoors: t.Get("outdoors").Bool(),
		Field:    world.FieldKind(t.Get("field").Choice(namesBelow(world.NumFieldKinds)...)),
		Par:      t.Get("par").Int(1, world.MaxRounds),
		Hearts:   tomldoc.Each(t.Get("hearts"), func(v *tomldoc.Value) int { return v.Int(1, world.MaxHearts) }),
		Reward:   readReward(t),
	}
	if len(e.Hearts) > world.MaxParty {
		t.Get("hearts").Failf("there are %d numbers, and at most %d members march", len(e.Hearts), world.MaxParty)
	}
	d.readGoal(t, &e)
	later := t.Get("wave").List()
	if len(later) == 0 || t.Get("monsters") != nil {
		e.Waves = append(e.Waves, readWave(t, 0))
	}
	for _, wave := range later {
		after := 0
		if len(e.Waves) > 0 {
			after = e.Waves[len(e.Waves)-1].BeforeRound
		}
		e.Waves = append(e.Waves, readWave(wave.Table(), after))
	}
	d.waves += len(e.Waves)
	v.Fail(limit.Check(d.waves, limit.Waves, "waves in a level's fights"))
	return e
}

func writeEncounter(w *tomldoc.Writer, l *world.Level, e world.Encounter) {
	w.Heading("[[encounter]]")
	w.Text("name", e.Name)
	w.Raw("triggers", tomldoc.QuoteList(placeNames(l, e.Triggers...)))
	if e.Facing != world.NoDir {
		w.Text("facing", e.Facing.Name())
	}
	w.Bool("outdoors", e.Outdoors)
	w.Choice("field", int(e.Field), namesBelow(world.NumFieldKinds)...)
	writeGoal(w, l, e)
	w.Int("par", e.Par)
	if len(e.Hearts) > 0 {
		w.Raw("hearts", strings.ReplaceAll(fmt.Sprint(e.Hearts), " ", ", "))
	}
	w.List("reward", slices.Concat(names(e.Reward.Items), names(e.Reward.Members), names(e.Reward.Skills)))
	w.Int("reward-chips", e.Reward.Chips)
	for i, wave := range e.Waves {
		if i > 0 {
			w.Heading("[[encounter.wave]]")
		}
		if i > 0 || wave.BeforeRound != 1 {
			w.Raw("before-round", wave.BeforeRound)
		}
		writeWave(w, wave)
	}
}

// readGoal refuses a key that the goal has no use for, since the designer must have meant another goal.
func (d *drawing) readGoal(t *tomldoc.Table, e *world.Encounter) {
	goal := t.Get("goal")
	e.Goal = world.Goal(goal.Choice(namesBelow(world.NumGoals)...))
	key := func(name string, allowed, needed bool) *tomldoc.Value {
		v := t.Get(name)
		switch {
		case v != nil && !allowed:
			v.Failf("it means nothing when the goal is %q", e.Goal)
		case v == nil && needed:
			goal.Failf("%q needs the key %s", e.Goal, name)
		}
		return v
	}
	e.Rounds = key("rounds", e.Goal.TakesRounds(), e.Goal == world.GoalHold).Int(1, world.MaxRounds)
	e.Captain = max(key("captain", e.Goal == world.GoalCaptain, false).Int(1, maxNumber)-1, 0)
	targets := key("targets", e.Goal.TakesTargets(), e.Goal.TakesTargets())
	e.Targets = readAll(targets, d.places)
	if targets != nil && e.Goal == world.GoalGuard && len(e.Targets) > 1 {
		targets.Failf("there is one music box, and these are %d cells", len(e.Targets))
	}
}

func writeGoal(w *tomldoc.Writer, l *world.Level, e world.Encounter) {
	w.Choice("goal", int(e.Goal), namesBelow(world.NumGoals)...)
	if e.Goal.TakesRounds() {
		w.Int("rounds", e.Rounds)
	}
	if e.Goal.TakesTargets() {
		w.Raw("targets", tomldoc.QuoteList(placeNames(l, e.Targets...)))
	}
	if e.Goal == world.GoalCaptain && e.Captain > 0 {
		w.Int("captain", e.Captain+1)
	}
}

func readReward(t *tomldoc.Table) world.Reward {
	reward := world.Reward{Chips: t.Get("reward-chips").Int(0, maxNumber)}
	for _, v := range t.Get("reward").List() {
		name := strings.ToLower(strings.TrimSpace(v.Text()))
		switch member := slices.Index(namesBelow(world.NumMembers), name); {
		case member >= 0:
			reward.Members = append(reward.Members, world.Member(member))
		case slices.Contains(namesBelow(world.NumSkills), name):
			reward.Skills = append(reward.Skills, tomldoc.Parsed(v, parseSecondSkill))
		default:
			reward.Items = append(reward.Items, tomldoc.Parsed(v, parseRewardItem))
		}
	}
	return reward
}

func parseRewardItem(name string) (world.Kind, error) {
	kind, err := parseKind(name)
	if err != nil {
		choices := slices.Concat(namesBelow(world.SuctionBoots + 1)[world.KeyRed:], namesBelow(world.NumMembers), secondSkills())
		return kind, fmt.Errorf("there is no key, boot, member or skill called %.40q%s", name, tomldoc.Suggest(name, choices))
	}
	if !kind.IsKey() && !kind.IsBoots() {
		err = fmt.Errorf("%s is not a key or a boot; chips go in reward-chips", kind)
	}
	return kind, err
}

func secondSkills() (all []string) {
	for m := range world.NumMembers {
		all = append(all, m.Row().Second.String())
	}
	return all
}

func parseSecondSkill(name string) (world.SkillKind, error) {
	m := slices.Index(secondSkills(), strings.ToLower(strings.TrimSpace(name)))
	if m < 0 {
		return 0, fmt.Errorf("%.40q is not a second skill: use %s", name, strings.Join(secondSkills(), ", "))
	}
	return world.Member(m).Row().Second, nil
}

// readWave reads a wave that follows the one due before round `after`, or 0.
func readWave(t *tomldoc.Table, after int) world.Wave {
	wave := world.Wave{
		BeforeRound: 1,
		Troops:      tomldoc.Each(t.Require("monsters"), func(v *tomldoc.Value) world.Troop { return tomldoc.Parsed(v, parseTroop) }),
		PickOne:     t.Get("pick-one").Bool(),
		Distance:    world.Distance(t.Get("distance").Choice(namesBelow(world.NumDistances)...)),
	}
	if after > 0 {
		wave.BeforeRound = t.Require("before-round").Int(after, maxNumber)
	} else if v := t.Get("before-round"); v != nil {
		wave.BeforeRound = v.Int(1, maxNumber)
	}
	for _, v := range t.Get("from").List() {
		wave.From |= tomldoc.Parsed(v, parseFrom)
	}
	placers := 0
	readPlacer := func(key string) string {
		v := t.Get(key)
		if v.Text() == "" {
			return ""
		}
		if placers++; placers > 1 {
			v.Failf("a wave takes only one of formation, turtle and script")
		}
		return v.Text()
	}
	wave.Formation, wave.Turtle, wave.Script = readPlacer("formation"), readPlacer("turtle"), readPlacer("script")
	return wave
}

func writeWave(w *tomldoc.Writer, wave world.Wave) {
	troops := make([]string, len(wave.Troops))
	for i, troop := range wave.Troops {
		troops[i] = FormatDice(troop.Number) + " " + troop.Foe.String()
	}
	w.Raw("monsters", tomldoc.QuoteList(troops))
	w.Bool("pick-one", wave.PickOne)
	if wave.From != 0 {
		w.Text("from", wave.From.String())
	}
	w.Choice("distance", int(wave.Distance), namesBelow(world.NumDistances)...)
	w.Text("formation", wave.Formation)
	w.Text("turtle", wave.Turtle)
	w.Text("script", wave.Script)
}

func parseFrom(text string) (world.Sides, error) {
	switch dir, err := world.ParseDir(text); {
	case err == nil:
		return dir.Side(), nil
	case strings.EqualFold(text, "any"):
		return world.AllSides, nil
	case strings.EqualFold(text, "front"):
		return 0, nil
	}
	return world.ParseSides(text)
}

// parseTroop reads "bear", "3 bug" or "1d4+1 glider".
func parseTroop(text string) (world.Troop, error) {
	troop := world.Troop{Number: world.Dice{Plus: 1}}
	name := strings.ToLower(text)
	if i := strings.LastIndexAny(name, " \t"); i >= 0 {
		var ok bool
		if troop.Number, ok = ParseDice(strings.Join(strings.Fields(name[:i]), "")); !ok {
			return troop, fmt.Errorf(`%.40q does not start with a number or dice, as "3 bug" and "1d4+1 glider" do`, text)
		}
		name = name[i+1:]
	}
	for troop.Foe = range world.NumFoes {
		if foe := troop.Foe.String(); name == foe || name == foe+"s" {
			return troop, nil
		}
	}
	return world.Troop{}, fmt.Errorf("there is no monster called %.40q%s", name, tomldoc.Suggest(name, namesBelow(world.NumFoes)))
}

// ParseDice reads "3" or "1d4+1". It takes numbers of 16 bits, so that no roll is slow or overflows.
func ParseDice(text string) (dice world.Dice, ok bool) {
	count, sides, rolled := strings.Cut(text, "d")
	plus := "0"
	if !rolled {
		count, sides, plus = "0", "0", text
	} else if i := strings.IndexAny(sides, "+-"); i >= 0 {
		sides, plus = sides[:i], sides[i:]
	}
	if count == "" {
		count = "1"
	}
	c, errCount := strconv.ParseUint(count, 10, 15)
	s, errSides := strconv.ParseUint(sides, 10, 15)
	p, errPlus := strconv.ParseInt(plus, 10, 16)
	return world.Dice{Count: int(c), Sides: int(s), Plus: int(p)}, errCount == nil && errSides == nil && errPlus == nil
}

// FormatDice writes what ParseDice reads.
func FormatDice(d world.Dice) string {
	switch {
	case d.Count == 0 && d.Sides == 0:
		return strconv.Itoa(d.Plus)
	case d.Plus == 0:
		return fmt.Sprintf("%dd%d", d.Count, d.Sides)
	}
	return fmt.Sprintf("%dd%d%+d", d.Count, d.Sides, d.Plus)
}

func readAbility(v *tomldoc.Value) world.Ability {
	t, ability := v.Table(), world.Ability{}
	for distance := range world.NumDistances {
		if script := t.Get(distance.ScriptName()); script != nil {
			ability[distance.ScriptName()] = script.Text()
		}
	}
	if len(ability) == 0 {
		return nil
	}
	return ability
}

func writeAbility(w *tomldoc.Writer, ability world.Ability) {
	w.Heading("[" + abilityKey + "]")
	for distance := range world.NumDistances {
		if script, ok := ability[distance.ScriptName()]; ok {
			w.Raw(distance.ScriptName(), tomldoc.Quote(script))
		}
	}
}
