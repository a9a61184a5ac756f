package lang_test

// The files model_*_test.go draw random 2.0 programs together with Go functions
// that do what the manual says the programs do. They share no code with the
// compiler. This file holds the state that those functions work on.

// event is something that a program does which can be seen from outside.
type event struct {
	kind   string // "print", "send", "say" or "fault"
	a, b   int16
	phrase string
}

// clock is the time so far. It is right only in programs drawn with exactCosts.
type clock struct {
	ticks         int
	optionalTicks int // which the manual allows and does not demand

	// While an argument waits for a later one, the manual leaves open whether it has been stored yet.
	waitingArguments int
}

// world is the state of a program that is evaluated directly.
type world struct {
	cells  map[string]int16 // "a", "grid[1][2]", and "a#7" for a local
	events []event

	// Either of these abandons the rest of the current statement.
	faulted bool
	jump    int16 // the label that a goto is on its way to, or 0

	result                       int16 // of the latest return
	calls, inlineCalls, switches int
	inline                       bool // whether the innermost procedure is inline

	clock
	clocks []clock // at the end of each event

	seen map[string]bool // the forms of the language that have run
}

func newWorld() *world { return &world{cells: map[string]int16{}, seen: map[string]bool{}} }

func (w *world) abandoned() bool { return w.faulted || w.jump != 0 }

func (w *world) tick() { w.tickIf(true) }

func (w *world) tickIf(due bool) {
	if due && !w.abandoned() {
		w.ticks++
	}
}

func (w *world) saw(form string) { w.sawIf(true, form) }

func (w *world) sawIf(happened bool, form string) {
	if !happened || w.abandoned() {
		return
	}
	w.seen[form] = true
	if w.inline {
		w.seen["inline: "+form] = true
	}
}

// fault takes a tick, because it ends the turn.
func (w *world) fault() {
	if w.abandoned() {
		return
	}
	w.command(event{kind: "fault"})
	w.faulted = true
}

// evaluate returns the value that a statement needs, unless the statement is
// abandoned. A fault reaches no further than that statement.
func (w *world) evaluate(e expr) (value int16, ok bool) {
	value = e.value(w)
	ok = !w.abandoned()
	w.faulted = false
	return value, ok
}

// command carries out a full command.
func (w *world) command(e event) {
	w.tick()
	w.events = append(w.events, e)
	w.clocks = append(w.clocks, w.clock)
}

// choose pays for the choice that a switch or a repeat makes.
func (w *world) choose(selector expr, value int16) {
	switch {
	case value >= 0 && value <= 1023:
		w.saw("free choice")
	case selector.form == constantForm:
		w.optionalTicks++
	default:
		w.saw("choice that takes a tick")
		w.tick()
	}
}
