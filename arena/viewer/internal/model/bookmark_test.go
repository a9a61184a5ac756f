package model

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/internal/render"
)

func TestABookmarkRestoresThePlace(t *testing.T) {
	setup := battletest.Duel(t, 100, counter, counter)
	m := modelOf(t, setup)
	m.Select(1)
	m.Debugger.ToggleBreakpoint(3)
	m.Select(2)
	m.Debugger.ToggleBreakpoint(7)
	m.Debugger.ShowTab(StackTab)
	m.Seek(42)
	m.ChangeSpeed(2)
	m.Play(-1)
	m.Viewport = Viewport{Cell: 50, Centre: render.Spot{X: 3, Y: 4.5}}
	text, err := json.Marshal(m.Bookmark())
	require.NoError(t, err)

	var kept Bookmark
	require.NoError(t, json.Unmarshal(text, &kept))
	again := modelOf(t, setup)
	again.Restore(kept)
	assert.Equal(t, "Counter v Counter | playing -50 ticks a second | robot 2 | breakpoints: 1 | zoomed", again.Status())
	assert.Equal(t, 42, again.Tick())
	assert.Equal(t, m.Viewport, again.Viewport)
	assert.Equal(t, StackTab, again.Debugger.Tab)
	assert.Equal(t, map[int]bool{7: true}, again.Debugger.breakpoints)
	again.Select(1)
	assert.Equal(t, map[int]bool{3: true}, again.Debugger.breakpoints)
}
