package model

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

// lines returns a list as text, with a star after each changed value.
func lines(list List, wanted func(Row) bool) (lines []string) {
	for i := range list.Rows {
		row := list.Row(i)
		var text strings.Builder
		text.WriteString(row.Gutter + " ")
		for _, span := range row.Spans {
			text.WriteString(span.Text)
			if span.Kind == Changed {
				text.WriteString("*")
			}
		}
		if wanted == nil || wanted(row) {
			lines = append(lines, strings.Join(strings.Fields(text.String()), " "))
		}
	}
	return lines
}

func ran(row Row) bool { return row.Ran }

func TestOneTick(t *testing.T) {
	m := debugging(t, counter)
	d := m.Debugger
	m.Seek(5)
	assert.Equal(t, []string{"4 CALL SHOW", "7 PRINT n"}, lines(d.List(SourcePane, 40), ran))
	assert.Equal(t, []string{"8 LEFT"}, lines(d.List(SourcePane, 40), func(row Row) bool { return row.Next }))
	assert.Equal(t, []string{"10 RIGHT", "11 END"}, lines(d.List(SourcePane, 40), func(row Row) bool { return row.NeverRun }))
	assert.Equal(t, []string{"n 2"}, lines(d.List(MemoryPane, 40), nil))
	assert.Equal(t, []string{"2 prints 1", "5 prints 2"}, lines(d.TabList(LogTab, 80), nil))
	assert.Equal(t, []string{"1 line 5 GOTO START"}, lines(d.TabList(StackTab, 80), nil))
	assert.Len(t, lines(d.TabList(CommandsTab, 80), nil), 2)
	depth, changed := d.Register(vm.S)
	assert.True(t, depth == 1 && changed)

	m.Seek(4)
	assert.Equal(t, []string{"n 2*"}, lines(d.List(MemoryPane, 40), nil))
	assert.Equal(t, []string{"2 prints 1"}, lines(d.TabList(LogTab, 80), nil))
}

func TestCopiesShowTheAuthorsLinesAndLocals(t *testing.T) {
	m := debugging(t, `robot "Copies"
inline show(value) {
  repeat (2)
    print value
}
main() {
  var n = 4
  show(n + 1)
  left
  show(9)
}`)
	d := m.Debugger
	d.ToggleBreakpoint(4)
	for _, tick := range []int{3, 6, 10} {
		m.SeekBreakpoint(1)
		assert.Equal(t, tick, m.Tick())
		assert.Equal(t, []string{"4 print value"}, lines(d.List(SourcePane, 40), ran))
	}
	assert.Equal(t, []string{"main.n 4 show.value 5"}, lines(d.List(MemoryPane, 40), nil))
}

func TestBreakpointsBothWays(t *testing.T) {
	m := debugging(t, counter)
	m.Debugger.ToggleBreakpoint(6)
	assert.Equal(t, map[int]bool{7: true}, m.Debugger.breakpoints, "a label stands for its command")
	for _, step := range [][2]int{{1, 2}, {1, 5}, {1, 8}, {-1, 5}, {-1, 2}, {-1, 2}} {
		m.SeekBreakpoint(step[0])
		assert.Equal(t, step[1], m.Tick())
	}
	assert.Equal(t, "No breakpoint is reached before this tick", m.Notice.Text)

	m.Select(2)
	m.Select(1)
	for _, step := range [][2]int{{1, 5}, {1, 8}, {-1, 5}} {
		m.Play(step[0])
		m.Advance(time.Minute)
		assert.Equal(t, []int{step[1], 0}, []int{m.Tick(), m.Direction()}, "playing stops there too")
	}

	m.Debugger.ToggleBreakpoint(7)
	assert.Empty(t, m.Debugger.BreakpointTicks)
}

func TestFaultsAndMail(t *testing.T) {
	setup := battletest.Duel(t, 3, "ROBOT \"Odd\"\nSTART:\nSEND 7 1\nSAY \"Ура\"\nPOP\nEND\n", battletest.Idler)
	setup.Rules.Groups = true
	m := modelOf(t, setup)
	m.Select(1)
	m.Seek(3)
	d := m.Debugger
	assert.Equal(t, []string{"1 sends 7 to #1 Odd", `2 says "Ура"`}, lines(d.TabList(LogTab, 80), nil)[:2])
	assert.Regexp(t, `^1 7 from #1 at \d+,\d+$`, lines(d.TabList(MailTab, 80), nil)[0])
	assert.Regexp(t, `^3 has a fault at line 5: .*stack`, lines(d.TabList(FaultsTab, 80), nil)[0])
	assert.Equal(t, []string{"5 POP"}, lines(d.List(SourcePane, 40), func(row Row) bool { return row.Faulted }))
}

func TestModernDialect(t *testing.T) {
	folder := fstest.MapFS{"work.rwi": {Data: []byte("work()\n{\n  grid[1][n % 3] = n * n + n * 3 // fill\n}\n")}}
	program, _, err := lang.Compile("main.rw1", []byte("robot \"New\"\n+work.rwi\ndef grid[2][3]\nmain()\n{\n  n++\n  call work\n}\n"),
		lang.Options{Folder: folder})
	require.NoError(t, err)
	setup := battletest.Duel(t, 100, battletest.Idler, battletest.Idler)
	setup.Robots[0].Program = program
	m := modelOf(t, setup)
	m.Select(1)
	d := m.Debugger
	assert.Equal(t, []string{"main.rw1", "work.rwi"}, lines(d.List(SourcePane, 40), func(row Row) bool { return row.Heading }))

	fill := d.listing.headings[1] + 3
	d.ToggleBreakpoint(fill)
	for n := range int16(2) {
		m.SeekBreakpoint(1)
		assert.Equal(t, n+1, m.Battle().Machine(1).Variable(0), "a line of many instructions is reached once each time round")
	}
	assert.Equal(t, []string{"n 2", "grid[2][3]", "0,0: 0 0 0", "1,0: 0 4 0"}, lines(d.List(MemoryPane, 40), nil))
	spans := d.List(SourcePane, 40).Row(fill).Spans
	assert.Equal(t, Span{"// fill", Comment}, spans[len(spans)-1], "% is no comment here")
}

func TestStrippedProgram(t *testing.T) {
	m, err := New(battletest.Record(t, battletest.Duel(t, 9, counter, battletest.Idler)).Strip(), nil)
	require.NoError(t, err)
	m.Select(1)
	m.Debugger.ToggleBreakpoint(4)
	m.SeekBreakpoint(1)
	assert.Equal(t, 3, m.Tick())
	assert.Equal(t, []string{"4 left ; line 8"}, lines(m.Debugger.List(SourcePane, 40), ran))
}

func TestSourceFollowsUntilScrolled(t *testing.T) {
	m := debugging(t, "ROBOT \"Long\"\nSTART:\n"+strings.Repeat("LEFT\n", 90)+"END\n")
	d, extent := m.Debugger, Extent{Rows: 10, Columns: 40}
	m.Seek(50)
	d.UpdateScroll(SourcePane, extent)
	assert.Equal(t, 47, d.FirstRow(SourcePane))

	d.Scroll(SourcePane, -1000)
	d.UpdateScroll(SourcePane, extent)
	assert.Equal(t, 0, d.FirstRow(SourcePane))

	m.Seek(51)
	d.UpdateScroll(SourcePane, extent)
	assert.Equal(t, 48, d.FirstRow(SourcePane))
}
