package check

import (
	"fmt"

	"marchingorder/internal/world"
)

// InPack lists the problems that a level has only because of the others in its pack.
func InPack(pack *world.Pack, level *world.Level) []Problem {
	for _, other := range pack.Levels {
		if other == level {
			break
		}
		if level.Password != "" && other.Password == level.Password {
			return []Problem{{Text: fmt.Sprintf("the password %s is also that of level %d", level.Password, other.Number)}}
		}
	}
	return nil
}

// Claimed gives the rulesets under which a pack says that a level plays.
func Claimed(pack *world.Pack, level *world.Level) []world.Ruleset {
	if len(level.MadeFor) == 0 && pack.Rules != world.AnyRules && level.Dialect == world.ClassicDialect {
		return []world.Ruleset{pack.Rules}
	}
	return level.Intended()
}
