package vm

// partialTurn is how far a turn has come. Turns that are equal share one plan.
type partialTurn struct {
	start, at position
	commands  uint8 // how many are done; 0 once the full command is reached
	phase     phase
	earlyCell uint8 // that the early choices read

	firstCase uint16 // the earlier cases of the jump at this address are ruled out
	prepared  bool   // R is drawn for the full command, and the side of an ACT is known
	side      Side
}

// phase says which choices a turn has passed.
type phase uint8

const (
	noChoice    phase = iota
	earlyChoice       // only some on one cell, which may have been made in the turn before
	lateChoice        // one that only Prepare makes; it remembers the start, so the plans need not
)

// after returns the turn once a choice has been made.
func (t partialTurn) after(choice *plan) partialTurn {
	if choice.canBeEarly() && (t.phase == noChoice || t.phase == earlyChoice && t.earlyCell == choice.a) {
		t.phase, t.earlyCell = earlyChoice, choice.a
	} else {
		t.phase, t.earlyCell, t.start = lateChoice, 0, position{}
	}
	return t
}
