package model

import (
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/internal/render"
)

// counter takes three ticks to go round its loop. Its row in the listing is its line.
const counter = `ROBOT "Counter"
START:
  n = n + 1
  CALL SHOW
  GOTO START
SHOW:
  PRINT n
  LEFT
  RET
  RIGHT
END
`

func modelOf(t *testing.T, setup arena.Setup) *Model {
	t.Helper()
	m, err := New(battletest.Record(t, setup), nil)
	require.NoError(t, err)
	return m
}

func debugging(t *testing.T, source string) *Model {
	t.Helper()
	m := modelOf(t, battletest.Duel(t, 100, source, battletest.Idler))
	m.Select(1)
	return m
}

func TestPlayback(t *testing.T) {
	m := debugging(t, counter)
	m.Play(1)
	for range 4 {
		assert.True(t, m.Advance(250*time.Millisecond))
	}
	assert.Equal(t, 10, m.Tick())

	m.Play(-1)
	m.Advance(500 * time.Millisecond)
	assert.Equal(t, 5, m.Tick())
	m.Advance(time.Second)
	assert.Equal(t, "Counter v Idler | tick 0 of 100 | robot 1", m.Status())

	m.ChangeSpeed(99)
	m.Play(1)
	m.Advance(time.Second)
	assert.Equal(t, []int{100, 0}, []int{m.Tick(), m.Direction()})
	m.Advance(time.Minute)
	assert.Greater(t, m.Phase, float64(render.BannerPhase))
	assert.False(t, m.Advance(time.Second), "a still picture needs no painting")

	m.Play(1)
	assert.Equal(t, 0, m.Tick(), "playing from the end starts again")
}

func TestEventsAndEnergy(t *testing.T) {
	setup := battletest.Duel(t, 100, "ROBOT \"Gunner\"\nFRONT GUN\nSTART:\nACT FRONT\nPRINT 0\nEND\n", battletest.Idler)
	var err error
	setup.Field, err = arena.ParseMap("map", "...\nstart 0 0 east\nstart 2 0 west\n")
	require.NoError(t, err)
	setup.Rules.Energy = 2
	m := modelOf(t, setup)
	assert.Equal(t, [][]int32{{2, 2, 2, 2, 2}, {2, 2, 1, 1, 0}}, m.History.Energy)

	for _, step := range [][2]int{{1, 2}, {1, 4}, {1, 4}, {-1, 2}, {-1, 0}, {1, 2}, {1, 4}} {
		m.SeekEvent(step[0])
		assert.Equal(t, step[1], m.Tick())
	}
	var feed []string
	for _, mark := range m.Feed() {
		feed = append(feed, mark.Wordings[0])
	}
	assert.Equal(t, []string{
		"is hit: missile from #1 Gunner; energy 1", "is hit: missile from #1 Gunner; energy 0", "dies: missile from #1 Gunner",
	}, feed)

	m.Select(2)
	for columns, want := range map[int]string{
		46: "2 is hit: missile from #1 Gunner; energy 1", 45: "2 is hit: missile from #1; energy 1",
		38: "2 is hit: missile from #1", 10: "2 is hit by #1",
	} {
		assert.Equal(t, want, lines(m.Debugger.TabList(LogTab, columns), nil)[0], "a narrow log still names the culprit")
	}
}

func TestRecompile(t *testing.T) {
	source, failure := counter, error(nil)
	m := debugging(t, source)
	m.Recompile()
	assert.Contains(t, m.Notice.Text, "no files to recompile")

	m.recompile = func() (arena.Setup, error) {
		setup := battletest.Duel(t, 100, source, battletest.Idler)
		setup.Seed = 999
		return setup, failure
	}
	m.Debugger.ToggleBreakpoint(7)
	m.Debugger.ShowTab(StackTab)
	m.Seek(30)

	source = strings.Replace(counter, "  n = n + 1", "  % twice as fast\n  n = n + 2", 1)
	m.Recompile()
	assert.Equal(t, Notice{Text: "Recompiled", left: 4 * time.Second}, m.Notice)
	assert.Equal(t, 30, m.Tick())
	assert.Equal(t, uint64(1), m.Replay.Setup().Seed)
	assert.Equal(t, int16(20), m.Battle().Machine(1).Variable(0))
	assert.Equal(t, map[int]bool{8: true}, m.Debugger.breakpoints, "the breakpoint follows its line")

	assert.Equal(t, StackTab, m.Debugger.Tab)

	before := m.Replay
	failure = errors.New("robot.rw1:3: no such label")
	m.Recompile()
	m.Advance(time.Hour)
	assert.Equal(t, Notice{Text: failure.Error(), IsError: true}, m.Notice)
	assert.Same(t, before, m.Replay)
	assert.Equal(t, 30, m.Tick())
}

func TestLargestBattleFitsInMemory(t *testing.T) {
	m := modelOf(t, battletest.Crowd(t, "DUMP 1\nPRINT T\na[T] = 1 / X"))
	m.Select(arena.MaxRobots)
	m.Seek(arena.MaxTicks)
	assert.Equal(t, arena.MaxTicks, m.Debugger.TabList(LogTab, 80).Rows)

	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	assert.Less(t, memory.HeapAlloc, uint64(256<<20))
	runtime.KeepAlive(m)
}
