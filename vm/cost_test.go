package vm_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

func TestLineCosts(t *testing.T) {
	for line, want := range map[string]vm.LineCost{
		"step":                              {Least: 1, Most: 1},
		"a = (X + 1) * Y":                   {Least: 2, Most: 2},
		"call turn":                         {},
		"if (X > 0 && D > 1) step":          {Least: 1, Most: 3},
		"if (X) { step; step } else left":   {Least: 2, Most: 3},
		"if (X) ret; step; step":            {Least: 1, Most: 3},
		"for (n = 0; n < 4; n++) call turn": {Least: 3, Most: 3, Loops: true},
	} {
		program, _, err := lang.Compile("a.rw1", []byte("robot \"a\"\nmain() {\n"+line+"\nleft\n}\nturn() { right }"), lang.Options{})
		require.NoError(t, err, line)
		costs := program.LineCosts()
		assert.Equal(t, want, costs[0], line)
		assert.Equal(t, "left", program.SourceLine(costs[1].Address).Text, line)
	}
}
