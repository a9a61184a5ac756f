package arena_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rw1g/rw1/arena"
)

// TestMain seeds the property tests; -rapid.seed=0 gives fresh cases.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1999"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// writer writes a random robot in 1.99 that uses every command, and faults in every way.
type writer struct {
	t *rapid.T
}

func (w writer) pick(choices ...string) string { return rapid.SampledFrom(choices).Draw(w.t, "choice") }

func (w writer) label() string { return w.pick("START", "L0", "L1", "L2", "L3") }

// cell can be written. The variable "far" lies beyond the machine's first page.
func (w writer) cell() string { return w.pick("a", "b", "far", "X", "Y", "D", "N", "K") }

func (w writer) simple() string {
	return w.pick(w.cell(), w.cell(), w.pick("R", "T", "E", "M", "I", "S"), w.pick("1", "2", "3", "6", "-1", "32767", "-32768"))
}

func (w writer) element() string {
	return w.pick("few", "many") + "[" + w.pick(w.cell(), "1", "S") + "]"
}
func (w writer) operand() string { return w.pick(w.simple(), w.simple(), w.simple(), w.element()) }
func (w writer) target() string  { return w.pick(w.cell(), w.cell(), w.cell(), w.element()) }

func (w writer) command() string {
	switch rapid.IntRange(0, 11).Draw(w.t, "kind") {
	case 0, 1:
		return w.pick("STEP", "STEP", "LEFT", "RIGHT", "SPY")
	case 2, 3:
		return "ACT " + w.pick("FRONT", "RIGHT", "BACK", "LEFT", w.cell())
	case 4:
		return fmt.Sprintf("%s = %s %s %s", w.target(), w.operand(), w.pick("+", "-", "*", "/", "MOD", "&", "|", "^", "<<", ">>"), w.operand())
	case 5:
		return w.target() + " = " + w.pick(w.operand(), "-"+w.cell())
	case 6:
		return fmt.Sprintf("IF %s %s %s : %s", w.operand(), w.pick("==", "!=", "<", "<=", ">", ">="), w.operand(), w.label())
	case 7:
		return w.pick("GOTO "+w.label(), "CALL "+w.label(), "RET", "POP", "DEF few[3]")
	case 8:
		return w.pick("RADAR "+w.pick("2", "3", "4", "5", "6", "7", w.cell()), "PRINT "+w.operand())
	case 9:
		return w.pick("SEND "+w.operand()+", "+w.pick("0", "1", w.cell()), "RECV "+w.target())
	case 10:
		return w.pick(`SAY "go"`, `SAY "stop"`, `TEST "*o?" : `+w.label(), `TEST "g*" : `+w.label())
	}
	return w.pick("DEF few[3] = {1,2}", "SHOT many["+w.cell()+"]", "DUMP 4")
}

func (w writer) source() string {
	var text strings.Builder
	fmt.Fprintf(&text, "ROBOT \"Random\"\nAUTHOR %q\n%s\n", w.pick("red", "blue", ""), w.pick("", "ON HIT "+w.label(), "ON HIT L3"))
	for _, side := range []string{"FRONT", "RIGHT", "BACK", "LEFT"} {
		fmt.Fprintln(&text, w.pick(side+" GUN", side+" EYE", side+" GUN", ""))
	}
	text.WriteString("DEF few[3]\nDEF many[20]\na = 0\nb = 0\n")
	for i := range 256 {
		fmt.Fprintf(&text, "v%d = 0\n", i)
	}
	text.WriteString("far = 0\n")
	for _, label := range []string{"START", "L0", "L1", "L2", "L3"} {
		fmt.Fprintf(&text, "%s:\n", label)
		for range rapid.IntRange(0, 8).Draw(w.t, "commands") {
			fmt.Fprintln(&text, w.command())
		}
	}
	return text.String() + w.pick("RET\nEND\n", "POP\nEND\n", "END\n")
}

func randomSetup(t *rapid.T) arena.Setup { return crowdedSetup(t, writer{t}.source) }

// crowdedSetup packs the robots close, so that they keep hitting and spying on each other.
func crowdedSetup(t *rapid.T, source func() string) arena.Setup {
	number := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "number") }
	setup := arena.Setup{Rules: arena.DefaultRules(), Seed: rapid.Uint64().Draw(t, "seed")}
	r := &setup.Rules
	r.Ticks, r.Groups, r.Deathmatch = 300-number(0, 299), number(0, 1) == 1, number(0, 1) == 1
	r.Energy, r.Respawn, r.StoneHits, r.BoxBlast = 60-number(0, 59), number(1, 20), number(1, 4), number(0, 3)
	robots := rapid.SampledFrom([]int{6, 4, 2, 16, 64}).Draw(t, "robots")
	setup.Width, setup.Height = number(5, 12), 3+robots/2
	programs := []arena.Entrant{}
	for range 3 {
		programs = append(programs, arena.Entrant{Program: compile(t, source())})
	}
	for i := range robots {
		setup.Robots = append(setup.Robots, programs[i%len(programs)])
	}
	return setup
}
