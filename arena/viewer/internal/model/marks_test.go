package model

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

const victim = `ROBOT "Victim"
ON HIT OUCH
START:
  PRINT 1
  GOTO START
OUCH:
  PRINT 2
  PRINT 3
  RET
END
`

// underFire debugs the victim, whom its neighbour hits after its turn in tick 1, and kills in tick 3.
func underFire(t *testing.T) *Model {
	t.Helper()
	setup := battletest.Duel(t, 100, victim, "ROBOT \"Gunner\"\nFRONT GUN\nSTART:\nACT FRONT\nPRINT 0\nEND\n", battletest.Idler)
	var err error
	setup.Field, err = arena.ParseMap("map", "...\n...\nstart 1 0 west\nstart 0 0 east\nstart 0 1 east\n")
	require.NoError(t, err)
	setup.Rules.Energy = 2
	m := modelOf(t, setup)
	m.Select(1)
	return m
}

func isNext(row Row) bool  { return row.Next }
func isDeath(row Row) bool { return row.Died }

func TestTheArrowHeedsAPendingInterrupt(t *testing.T) {
	m := underFire(t)
	m.Seek(1)
	assert.Equal(t, []string{"7 PRINT 2"}, lines(m.Debugger.List(SourcePane, 40), isNext))
	place, remark := m.Debugger.Caption(20)
	assert.Equal(t, []string{"robot.rw1:7", "ON HIT runs next"}, []string{place, remark})

	m.AttachEditor(map[int][]vm.Position{1: nil})
	assert.Equal(t, &vm.Position{Line: 7}, m.Cursor().Next)
	assert.Equal(t, &vm.Position{Line: 7}, m.Cursor().Current)
}

func TestTheArrowIsOnTheLineThatRunsNext(t *testing.T) {
	m, interrupts := modelOf(t, battletest.Brawl(t, 300)), 0
	for _, robot := range m.Robots {
		m.Select(robot.Number)
		for tick := range m.Replay.Ticks() {
			m.Seek(tick)
			next := m.Debugger.marks().next
			_, remark := m.Debugger.Caption(20)
			m.Seek(tick + 1)
			if ran := m.Debugger.marks().ran; len(ran) > 0 {
				interrupted := slices.ContainsFunc(m.Debugger.log, func(e entry) bool { return e.kind == arena.EventInterrupt && e.tick == tick+1 })
				require.Equal(t, ran[0], next, "robot %d at tick %d", robot.Number, tick)
				require.Equal(t, interrupted, remark != "", "robot %d at tick %d", robot.Number, tick)
				if interrupted {
					interrupts++
				}
			}
		}
	}
	assert.Positive(t, interrupts)
}

func TestADeadRobotShowsItsLastLine(t *testing.T) {
	m := underFire(t)
	m.Seek(2)
	assert.Empty(t, lines(m.Debugger.List(SourcePane, 40), isDeath))
	m.AttachEditor(map[int][]vm.Position{1: nil})
	for _, tick := range []int{3, 4, 100} {
		m.Seek(tick)
		require.Equal(t, tick, m.Tick())
		assert.Equal(t, []string{"8 PRINT 3"}, lines(m.Debugger.List(SourcePane, 40), isDeath))
		_, remark := m.Debugger.Caption(20)
		assert.Equal(t, "died at robot.rw1:8", remark)
		assert.Equal(t, &vm.Position{Line: 8}, m.Cursor().Died)
		assert.Nil(t, m.Cursor().Next)
	}
}

func TestTheCaptionNamesTheFileInView(t *testing.T) {
	folder := fstest.MapFS{"work.rwi": {Data: []byte("work() {\n" + strings.Repeat("  left\n", 40) + "}\n")}}
	program, _, err := lang.Compile("main.rw1", []byte("robot \"New\"\n+work.rwi\nmain() {\n  call work\n}\n"), lang.Options{Folder: folder})
	require.NoError(t, err)
	setup := battletest.Duel(t, 100, battletest.Idler, battletest.Idler)
	setup.Robots[0].Program = program
	m := modelOf(t, setup)
	m.Select(1)
	caption := func() string {
		m.Debugger.UpdateScroll(SourcePane, Extent{Rows: 10, Columns: 40})
		place, _ := m.Debugger.Caption(10)
		return place
	}
	m.Seek(30)
	assert.Equal(t, "work.rwi:31", caption())
	m.Debugger.Scroll(SourcePane, -1000)
	assert.Equal(t, "main.rw1:1", caption())
}
