package model

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const dispatcher = `robot "Dispatcher"
def ways[2] = {ahead, aside}
def big[33]
def small[2]
main() {
  count = 16384
  way = ways[1]
  goto way
ahead:
  step
aside:
  left
  goto aside
}`

func TestLabelsHaveNamesAndLargeTablesAreFolded(t *testing.T) {
	m := debugging(t, dispatcher)
	m.Seek(20)
	shown := func() []string { return lines(m.Debugger.List(MemoryPane, 40), nil) }
	assert.Equal(t, []string{"count 16384", "way aside", "ways[2]", "big[33]", "small[2]", "0: 0 0"}, shown(),
		"a number that only equals a label stays a number")

	m.Debugger.ToggleFold(4)
	shown()
	m.Debugger.ToggleFold(2)
	want := []string{"count 16384", "way aside", "ways[2]", "0: ahead aside", "big[33]", "small[2]"}
	assert.Equal(t, want, shown())

	m.Select(2)
	m.Select(1)
	assert.Equal(t, want, shown(), "the folds outlast the debugger")
}
