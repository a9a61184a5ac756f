package arena_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/vm"
)

// brief makes a robot from commands apart by ";", which it runs once. It has a
// gun in front and eyes on the other sides. "team: " before the commands gives an
// AUTHOR, and a label HIT is its handler.
func brief(t *testing.T, commands string) *vm.Program {
	header := "ROBOT \"r\"\nFRONT GUN\nRIGHT EYE\nBACK EYE\nLEFT EYE\n"
	commands, inTeam := strings.CutPrefix(commands, "team: ")
	if inTeam {
		header += "AUTHOR \"team\"\n"
	}
	commands, handler, handles := strings.Cut(commands, "HIT:")
	if handles {
		header += "ON HIT HIT\nHIT:" + handler + "\n"
	}
	commands = strings.ReplaceAll(header+"START:\n"+commands, "SHOW", "PRINT X; PRINT Y; PRINT D; PRINT N; PRINT K")
	return compile(t, strings.ReplaceAll(commands, ";", "\n")+"\nDONE: GOTO DONE\nEND")
}

// draw makes a field from rows apart by "/", in which ^ > v < are the starts, in
// reading order.
func draw(t *testing.T, rows string) *arena.Field {
	var starts strings.Builder
	for row, line := range strings.Split(rows, "/") {
		for column, symbol := range line {
			if facing := strings.IndexRune("^>v<", symbol); facing >= 0 {
				fmt.Fprintf(&starts, "\nstart %d %d %v", column, row, arena.Facing(facing))
			}
		}
	}
	field, err := arena.ParseMap("scenario", strings.NewReplacer("^", ".", ">", ".", "v", ".", "<", ".", "/", "\n").Replace(rows)+starts.String())
	require.NoError(t, err)
	return field
}

// picture draws a battle as draw reads it, with * for a missile.
func picture(battle *arena.Battle) string {
	var text strings.Builder
	for _, p := range points(battle) {
		if p.Column == 0 && p.Row > 0 {
			text.WriteByte('/')
		}
		if cell := battle.At(p); cell.Thing == arena.Robot {
			text.WriteByte("^>v<"[battle.Robot(cell.Robot).Facing])
		} else {
			text.WriteByte(".#obr*"[cell.Thing])
		}
	}
	return text.String()
}

// state is a robot's energy/missiles, then any cause of death and printed values.
func state(r arena.Status) string {
	text := fmt.Sprintf("%d/%d", r.Energy, r.Missiles)
	if !r.Alive {
		text += fmt.Sprintf(" %s by %d at %d", r.Cause, r.KilledBy, r.DiedAt)
	}
	if len(r.Printed) > 0 {
		text += fmt.Sprint(" ", r.Printed)
	}
	return text
}

const fire = "ACT FRONT; "

// A scenario is played for its ticks. Robots and states are apart by " | ".
var scenarios = []struct {
	rule                  string
	options               string
	ticks                 int
	before, robots, after string
	states                string
}{
	{"a missile enters the next cell at once", "", 1, ">...^", fire + " | ", ">*..^", "5/39 | 5/40"},
	{"a missile flies a cell a tick", "", 3, ">...^", fire + " | ", ">..*^", "5/39 | 5/40"},
	{"a missile takes one energy", "", 4, ">...^", fire + " | ", ">...^", "5/39 | 4/40"},
	{"a wall stops a missile", "", 5, ">.#^", fire + " | ", ">.#^", "5/39 | 5/40"},
	{"an empty gun does nothing", "missiles=0", 5, ">^", fire + " | ", ">^", "5/0 | 5/0"},
	{"a stone stands until its last hit", "stone_hits=2", 5, ">o^", fire + " | ", ">o^", "5/39 | 5/40"},
	{"a stone crumbles", "stone_hits=2", 5, ">o^", fire + fire + " | ", ">.^", "5/38 | 5/40"},
	{"missiles destroy each other", "", 9, ">....<", fire + " | " + fire, ">....<", "5/39 | 5/39"},
	{"a box blasts one cell around", "", 3, ">.b./.^../....", fire + " | ", ">.../.^../....", "5/39 | 3/40"},
	{"a reactor blasts two, through walls", "", 3, ">.r../#####/....^", fire + " | ", ">..../#####/....^", "2/39 | 2/40"},
	{"a blast of 0 does not interrupt", "box_blast=0", 9, ">b^", fire + " | HIT: PRINT 1; RET", ">.^", "5/39 | 5/40"},
	{"a dead robot's missile flies on", "energy=1", 9, ">..^#^#^", fire + "RADAR 2 |  |  | ", "....#^#^", "0/39 radar by 1 at 2 | 0/40 missile by 1 at 3 | 1/40 | 1/40"},
	{"a robot killed early in a tick loses its turn", "energy=1", 9, "><", fire + " | " + fire, ">.", "1/39 | 0/40 missile by 1 at 1"},

	{"STEP moves, and LEFT and RIGHT turn", "", 5, ">./.^", "STEP; LEFT | RIGHT; RIGHT; RIGHT; STEP", ".^/<.", "5/40 | 5/40"},
	{"STEP stays before anything solid", "", 5, ">o>><", "STEP | STEP | STEP | STEP", ">o>><", "5/40 | 5/40 | 5/40 | 5/40"},
	{"a box refills up to the maximum", "max_missiles=55", 5, ">bb^", "STEP; PRINT M; STEP | ", "..>^", "5/55 [50] | 5/40"},
	{"a maximum takes nothing away", "max_missiles=9 max_energy=2", 5, ">br^", "STEP; STEP | ", ".>r^", "5/40 | 5/40"},
	{"a reactor charges up to the maximum", "max_energy=7", 5, ">r^", "STEP; STEP; STEP | ", ">r^", "7/40 | 5/40"},
	{"a reactor gives nothing just after a hit", "", 5, ">>r", fire + " | STEP; STEP", ">>r", "5/39 | 5/40"},
	{"stepping on a missile is a hit", "", 9, ">.<", fire + " | STEP; HIT: PRINT N; PRINT K; RET", "><.", "5/39 | 4/40 [5 0]"},

	{"supplies stay away without -dm", "respawn=1", 9, ">b.^", "STEP; STEP | ", "..>^", "5/50 | 5/40"},
	{"a supply is not back before its tick", "-dm respawn=4", 4, ">b.^", "STEP; STEP | ", "..>^", "5/50 | 5/40"},
	{"a supply is back at its tick", "-dm respawn=4", 5, ">b.^", "STEP; STEP | ", ".b>^", "5/50 | 5/40"},
	{"a supply waits for its cell", "-dm respawn=1", 5, ">b.^", "STEP; X = 0; X = 0; STEP | ", ".b>^", "5/50 | 5/40"},

	{"the eye sees a stone's hits", "", 9, "^..o^", "ACT RIGHT; SHOW | ", "^..o^", "5/40 [3 0 3 2 6] | 5/40"},
	{"the eye sees the edge as wall", "", 9, ".>^", "ACT BACK; SHOW | ", ".>^", "5/40 [0 -2 2 1 0] | 5/40"},
	{"the eye sees an enemy's energy", "", 9, "v.^", "ACT LEFT; SHOW | ", "v.^", "5/40 [-2 0 2 6 5] | 5/40"},
	{"the eye sees a friend", "-gr", 9, "^^^", "team: ACT RIGHT; PRINT N | team:  | ", "^^^", "5/40 [7] | 5/40 | 5/40"},
	{"the eye sees a missile's direction", "", 9, ">..>", fire + " | ACT BACK; SHOW", ">..>", "5/39 | 4/40 [0 -2 2 5 0]"},
	{"RADAR prefers ahead, then right", "", 9, "b.b/.^./b#^", "RADAR 3; SHOW | ", "b.b/.^./b#^", "4/40 [1 1 2 3 0] | 5/40"},
	{"RADAR for nothing leaves only K", "", 9, "^^", "K = 8; X = 1; RADAR 1; SHOW | ", "^^", "4/40 [0 0 0 0 8] | 5/40"},
	{"RADAR 6 skips friends", "-gr", 9, ">^^", "team: RADAR 6; PRINT Y; RADAR 7; PRINT Y | team:  | ", ">^^", "3/40 [2 1] | 5/40 | 5/40"},
	{"SPY sees this tick's work of an earlier robot", "", 9, "^^", "X = 7 | SPY; PRINT X", "^^", "5/40 | 5/40 [7]"},
	{"SPY does not see that of a later one", "", 9, "^^", "SPY; PRINT X | X = 7", "^^", "5/40 [0] | 5/40"},

	{"everyone hears the phrase", "", 9, "^^", `SAY "hi" | TEST "h?" : YES; PRINT 0; YES: PRINT T`, "^^", "5/40 | 5/40 [2]"},
	{"SEND without -gr only takes the tick", "", 9, "^^", "SEND 9 2 | RECV a; PRINT N", "^^", "5/40 | 5/40 [0]"},
	{"RECV gives the sender's old place", "-gr", 12, ">../..v", "SEND 9 2; STEP | X = 0; RECV a; SHOW; PRINT a", ".>./..v", "4/40 | 5/40 [2 -1 0 1 1 9]"},
	{"SEND 0 reaches enemies and the sender", "-gr", 9, "^^", "SEND 9 0; RECV a; PRINT a | RECV a; PRINT a", "^^", "4/40 [9] | 5/40 [9]"},
	{"SEND finishes before it kills", "-gr energy=1", 9, "^^^", "SEND 9 2 | RECV a; PRINT a | ", ".^^", "0/40 radio by 1 at 1 | 1/40 [9] | 1/40"},
	{"a mailbox holds 100", "-gr energy=200", 700, "^^", "A: SEND T 1; IF E > 90 : A; B: RECV a; n = n + N; IF N : B; PRINT n; PRINT a | ", "^^", "90/40 [100 199] | 200/40"},

	{"RET from the handler restores registers", "", 15, ">.^", fire + " | N = 9; PRINT N; HIT: PRINT N; PRINT K; PRINT S; RET", ">.^", "5/39 | 4/40 [5 3 1 9]"},
	{"POP from the handler does not", "", 15, ">.^", fire + " | N = 9; PRINT 1; HIT: POP; PRINT N; PRINT S; GOTO DONE", ">.^", "5/39 | 4/40 [5 0]"},
	{"hits during the handler are forgotten", "", 15, ">^", fire + fire + " | HIT: PRINT T; PRINT T; RET", ">^", "5/38 | 3/40 [1 2]"},
	{"a blast has no side", "", 15, ">.b^", fire + " | HIT: PRINT N; PRINT K; RET", ">..^", "5/39 | 3/40 [3 -1]"},
	{"a full stack loses the interrupt", "", 50, ">" + strings.Repeat(".", 30) + "^", fire + " | A: CALL A; HIT: PRINT 1; RET", ">" + strings.Repeat(".", 30) + "^", "5/39 | 4/40"},
}

func scenarioSetup(t *testing.T, options string, ticks int, field, robots string) arena.Setup {
	setup := arena.Setup{Rules: arena.DefaultRules(), Field: draw(t, field)}
	setup.Rules.Ticks, setup.Rules.Groups, setup.Rules.Deathmatch = ticks, strings.Contains(options, "-gr"), strings.Contains(options, "-dm")
	for option := range strings.FieldsSeq(options) {
		var value int
		if name, digits, isRule := strings.Cut(option, "="); isRule {
			_, err := fmt.Sscan(digits, &value)
			require.NoError(t, err)
			require.NoError(t, setup.Rules.Set(name, value))
		}
	}
	for commands := range strings.SplitSeq(robots, " | ") {
		setup.Robots = append(setup.Robots, arena.Entrant{Program: brief(t, commands)})
	}
	return setup
}

func TestScenarios(t *testing.T) {
	for _, s := range scenarios {
		t.Run(s.rule, func(t *testing.T) {
			for _, play := range []func(*arena.Battle){stepToEnd, (*arena.Battle).Run} {
				battle := start(t, scenarioSetup(t, s.options, s.ticks, s.before, s.robots))
				play(battle)
				var states []string
				for _, r := range battle.Result().Robots {
					states = append(states, state(r))
				}
				assert.Equal(t, s.after, picture(battle))
				assert.Equal(t, s.states, strings.Join(states, " | "))
			}
		})
	}
}

func TestOutcomes(t *testing.T) {
	for _, s := range []struct{ options, field, robots, want string }{
		{"", "^^", " | ", "draw [] at 50"},
		{"energy=1", ">^", fire + " | ", "win [1] at 1"},
		{"energy=1", ">.<", "RADAR 2 | RADAR 2", "draw [] at 1"},
		{"-gr energy=1", ">^^", "team: X = 0; " + fire + " |  | team: RADAR 2", "win [1 3] at 2"},
		{"", "^", "", "win [1] at 1"},
	} {
		battle := start(t, scenarioSetup(t, s.options, 50, s.field, s.robots))
		assert.Empty(t, battle.Result().Outcome)
		battle.Run()
		result := battle.Result()
		assert.Equal(t, s.want, fmt.Sprintf("%s %v at %d", result.Outcome, result.Winners, result.Ticks))
	}
}

func TestRecords(t *testing.T) {
	battle := start(t, scenarioSetup(t, "-gr", 5000, ">b/^^", "team: "+fire+"A: PRINT 1; POP; RET; GOTO A | team:  | "))
	battle.Run()
	r := battle.Robot(1)
	assert.Equal(t, []int{1, 1, 2, 3332}, []int{r.Shots, r.Hits, r.FriendlyFire, r.Faults})
	assert.Len(t, r.Printed, 1000)
	require.Len(t, r.FirstFaults, 2)
	assert.Equal(t, []int{3, 4}, []int{r.FirstFaults[0].Tick, r.FirstFaults[1].Tick})
}
