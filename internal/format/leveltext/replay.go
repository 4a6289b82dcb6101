package leveltext

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/format/loss"
	"marchingorder/internal/world"
)

// A replay has the same keys in a file of replays as in the level that it solves.
const (
	replayKey   = "replay"
	solutionKey = "solution"
)

// ReadReplays reads a file of replays. The name is only for messages.
func ReadReplays(name string, data []byte) ([]world.Replay, error) {
	root, err := parse(data)
	if err != nil {
		return nil, fault.In(name, err)
	}
	var b budget
	replays := tomldoc.Each(root.Require(replayKey), func(v *tomldoc.Value) world.Replay { return readReplay(v.Table(), &b) })
	if err := root.Err(); err != nil {
		return nil, fault.In(name, err)
	}
	return replays, nil
}

// WriteReplays gives a file of replays.
func WriteReplays(replays []world.Replay) ([]byte, error) {
	w := newWriter()
	if len(replays) == 0 {
		w.Raw(replayKey, "[]")
	}
	for i := range replays {
		writeReplay(w, replayKey, &replays[i])
	}
	if _, err := ReadReplays("", w.Bytes()); err != nil {
		return nil, unwritable("the replays", err)
	}
	return w.Bytes(), nil
}

// RewriteReplays is WriteReplays for a file that is to replace old, whose opening comment it keeps.
func RewriteReplays(old []byte, replays []world.Replay, losses *loss.List) ([]byte, error) {
	root, err := parse(old)
	if err != nil {
		return nil, err
	}
	opening, others := readComments(root)
	losses.AddComments(0, others)
	data, err := WriteReplays(replays)
	return withComment(opening, data), err
}

func readSolutions(list *tomldoc.Value, b *budget) []world.Replay {
	var solutions []world.Replay
	for _, v := range list.List() {
		r := readReplay(v.Table(), b)
		if slices.ContainsFunc(solutions, func(earlier world.Replay) bool { return earlier.Rules == r.Rules }) {
			v.Failf("there is already one for %s", r.Rules)
			break
		}
		solutions = append(solutions, r)
	}
	return solutions
}

func readReplay(t *tomldoc.Table, b *budget) world.Replay {
	r := world.Replay{
		Rules:      readRuleset(t.Require("rules")),
		Number:     t.Get("number").Int(-maxNumber, maxNumber),
		Password:   readLine(t.Get("password")),
		Level:      world.Digest(strings.ToLower(readLine(t.Get("level")))),
		FightRules: t.Get("fight-rules").Int(0, maxNumber),
		Aided:      t.Get("aided").Bool(),
		Setup: world.Setup{
			Seed:         uint32(t.Get("seed").Int(0, math.MaxUint32)),
			Stepping:     uint8(t.Get("stepping").Int(0, 7)),
			RandomForce:  tomldoc.Parsed(t.Get("random-force"), world.ParseDir),
			BlobModifier: uint8(t.Get("blob-modifier").Int(0, math.MaxUint8)),
			Carry:        readCarry(t.Get("carry").Table()),
		},
	}
	r.Inputs, r.Steps = readMoves(t.Require("moves"), r.Rules, b)
	if v := t.Get("steps"); v != nil {
		r.Steps = v.Int(0, maxNumber)
	}
	return r
}

func writeReplay(w *tomldoc.Writer, key string, r *world.Replay) {
	w.Heading("[[" + key + "]]")
	w.Text("rules", r.Rules.String())
	w.Int("number", r.Number)
	w.Text("password", r.Password)
	w.Text("level", string(r.Level))
	w.Int("fight-rules", r.FightRules)
	w.Bool("aided", r.Aided)
	w.Int("seed", int(r.Setup.Seed))
	w.Int("stepping", int(r.Setup.Stepping))
	if r.Setup.RandomForce != world.NoDir {
		w.Text("random-force", r.Setup.RandomForce.Name())
	}
	w.Int("blob-modifier", int(r.Setup.BlobModifier))
	moves, end := formatMoves(r.Inputs, r.Rules)
	if r.Steps != end {
		w.Raw("steps", r.Steps)
	}
	w.Raw("moves", tomldoc.Quote(moves))
	w.Table(key + ".carry")
	writeCarry(w, r.Setup.Carry)
}

func readCarry(t *tomldoc.Table) world.Carry {
	c := world.Carry{
		Player:        t.Get("player").Int(-maxNumber, maxNumber),
		KeepInventory: t.Get("keep-inventory").Bool(),
		KeepTime:      t.Get("keep-time").Bool(),
		Seconds:       t.Get("time").Int(-maxNumber, maxNumber),
		NoBonus:       t.Get("no-bonus").Bool(),
	}
	readSlots(t.Get("keys"), &c.Inventory.Keys, func(v *tomldoc.Value) int16 { return int16(v.Int(math.MinInt16, math.MaxInt16)) })
	readSlots(t.Get("tools"), &c.Inventory.Tools, func(v *tomldoc.Value) world.Kind { return tomldoc.Parsed(v, parseTool) })
	return c
}

func readSlots[T any](list *tomldoc.Value, slots *[4]T, read func(*tomldoc.Value) T) {
	if items := tomldoc.Each(list, read); copy(slots[:], items) < len(items) {
		list.Failf("there are only %d slots", len(slots))
	}
}

// parseTool takes floor for an empty slot, as world.Inventory does.
func parseTool(name string) (world.Kind, error) {
	kind, err := parseKind(name)
	if err == nil && kind != world.Floor && kind.Layer() != world.ItemLayer {
		return world.Floor, fmt.Errorf("%s cannot be carried", kind)
	}
	return kind, err
}

func writeCarry(w *tomldoc.Writer, c world.Carry) {
	w.Int("player", c.Player)
	w.Bool("keep-inventory", c.KeepInventory)
	if k := c.Inventory.Keys; k != [4]int16{} {
		w.Raw("keys", fmt.Sprintf("[%d, %d, %d, %d]", k[0], k[1], k[2], k[3]))
	}
	if tools := c.Inventory.Tools; tools != [4]world.Kind{} {
		w.List("tools", names(tools[:]))
	}
	w.Bool("keep-time", c.KeepTime)
	w.Int("time", c.Seconds)
	w.Bool("no-bonus", c.NoBonus)
}
