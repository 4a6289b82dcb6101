package world

// About says what wins a fight with this goal.
func (g Goal) About() string {
	return [NumGoals]string{
		GoalRout:    "Beat every monster, in every wave.",
		GoalHold:    "Last so many rounds. Nobody has to be beaten.",
		GoalReach:   "Bring the leader to a marked cell.",
		GoalGuard:   "Keep the music box whole, for so many rounds or until every monster is beaten. They make for it.",
		GoalCaptain: "Beat the one marked monster. The rest do not matter.",
	}[g]
}

// About says what a fight on such a field does with the puzzle.
func (k FieldKind) About() string {
	return [NumFieldKinds]string{
		FrozenField: "Blocks, bombs and machines are only walls, and the puzzle is left as it was.",
		LiveField:   "Tiles work as in the puzzle, its monsters join in, and whatever changes stays changed.",
	}[k]
}
