package explain

import "marchingorder/internal/world"

// Loss says in a few words how an attempt was lost.
func Loss(status world.Status) string {
	if status.Cause == world.Caught && status.Killer != world.Floor {
		return "Caught by the " + Name(status.Killer)
	}
	return [...]string{
		world.NoCause: "The works have jammed", world.Crashed: "The works have jammed",
		world.Drowned: "Drowned", world.Burned: "Burned", world.Bombed: "Blown up", world.Caught: "Caught by the monster",
		world.Crushed: "Squashed", world.Slimed: "Slimed", world.OutOfTime: "Out of time", world.Defeated: "The band is beaten",
	}[status.Cause]
}
