package model

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/vm"
)

func TestAnEditorOwnsTheBreakpointsOfItsRobots(t *testing.T) {
	m := debugging(t, counter)
	m.Debugger.ToggleBreakpoint(3)
	m.AttachEditor(map[int][]vm.Position{1: {{Line: 6}, {Line: 900}, {File: 7, Line: 1}, {Line: -1}}})
	m.SeekBreakpoint(1)
	m.SeekBreakpoint(1)
	assert.Equal(t, Cursor{
		Tick: 5, Robot: 1, Ran: []vm.Position{{Line: 4}, {Line: 7}}, Current: &vm.Position{Line: 7}, Next: &vm.Position{Line: 8},
	}, m.Cursor(), "the breakpoint on the label is that of the line below it, and the others are on no line")

	m.Select(2)
	assert.False(t, m.Debugger.InEditor)
	assert.Equal(t, Cursor{Tick: 5, Robot: 2}, m.Cursor())
}

func TestAShortRevisionDoesNotLoseTheTick(t *testing.T) {
	m := debugging(t, counter)
	revise := func(ticks int) {
		require.NoError(t, m.Revise(battletest.Record(t, battletest.Duel(t, ticks, counter, battletest.Idler))))
	}
	m.Seek(80)
	revise(30)
	assert.Equal(t, 30, m.Tick())
	revise(100)
	assert.Equal(t, 80, m.Tick())

	revise(30)
	m.Seek(20)
	revise(100)
	assert.Equal(t, 20, m.Tick(), "the user has moved on")
}
