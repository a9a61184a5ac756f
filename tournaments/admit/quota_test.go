package admit_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/vm"
)

func TestQuotasOfAnEntrant(t *testing.T) {
	const list, source = "a a b", "ROBOT \"a\"\nAUTHOR \"ann\"\nSTART: DEF v[9]\nx = v[1]\nEND"
	f := files{"team.txt": list, "a.rw1": source, "b.rw1": source, ".DS_Store": "litter"}
	exact := admit.Quotas{Bytes: len(list) + 2*len(source), Files: 3, Commands: 4, Cells: 20}
	for want, lower := range map[string]func(*admit.Quotas){
		"": func(*admit.Quotas) {},
		"what was sent is over the quota of 106 bytes once unpacked": func(q *admit.Quotas) { q.Bytes-- },
		"what was sent is over the quota of 2 files once unpacked":   func(q *admit.Quotas) { q.Files-- },
		"b.rw1: the team has 4 commands, over the quota of 3":        func(q *admit.Quotas) { q.Commands-- },
		"b.rw1: the team has 20 cells, over the quota of 19":         func(q *admit.Quotas) { q.Cells-- },
	} {
		reader := newReader()
		reader.Quotas = exact
		lower(&reader.Quotas)
		assert.Equal(t, want, problemsOf(reader.Check(f.upload())[0]))
	}
}

func TestManyLongRobotsAreRefusedAtTheFirst(t *testing.T) {
	f := files{}
	for i := range 200 {
		f[fmt.Sprintf("%03d.rw1", i)] = longRobot(65)
	}
	problems := check(f).Problems
	require.Len(t, problems, 2)
	assert.Contains(t, problems[0], "009.rw1 and 190 more")
	assert.Equal(t, "000.rw1: the team has 65000 commands, over the quota of 20000 (max commands)", problems[1])
}

func TestAnEntrantsCompilerWorkIsBounded(t *testing.T) {
	f := files{"team.txt": "a b c", "c.rw1": robot(1), "x.rwi": "%" + strings.Repeat(" ", 999_000)}
	f["a.rw1"] = "+x.rwi\n+x.rwi\n" + robot(1)
	f["b.rw1"] = f["a.rw1"]
	assert.Equal(t, "b.rw1: with includes and macros expanded, the robots are over the quota of 3000000 characters, "+
		"which grows with that of commands (max commands)", problemsOf(check(f)))
	assert.Empty(t, check(f).Ignored)
}

// phrases returns a robot that is short, but has a number of long phrases once compiled.
func phrases(hundreds int) files {
	return files{
		"a.rw1":   "robot \"a\"\nmain() {\n" + strings.Repeat("+say.rwi\n", hundreds) + "}",
		"say.rwi": strings.Repeat(`say "`+strings.Repeat("&X", 127)+"\"\n", 100),
	}
}

func TestTheCompiledSizeIsBoundedWhateverTheQuotas(t *testing.T) {
	t.Parallel()
	reader := newReader()
	reader.Quotas = admit.Quotas{Commands: 1 << 20}
	assert.Contains(t, problemsOf(reader.Check(phrases(60).upload())[0]), "over the fixed quota of 2 MiB for an entrant")

	_, refused, said := admitFolder(t, reader, phrases(85))
	assert.Equal(t, []string{"a"}, refused)
	assert.Contains(t, said, "over the fixed quota of 3 MiB: a replay could not hold its battles")
}

// The two kinds of robot come close to the limits of a replay's memory and its file.
func TestTenOfTheLargestRobotsFitInAReplay(t *testing.T) {
	t.Parallel()
	noise := make([]byte, 3<<20-1000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // it never fails
	end := []vm.Instruction{{Op: vm.OpEnd}}
	texts := func(count int) []string { return slices.Repeat([]string{strings.Repeat("x", 250)}, count) }
	encoded := func(code vm.Bytecode) files {
		program, err := vm.Load(code)
		require.NoError(t, err)
		return files{"a.rw0": string(program.Encode())}
	}
	_, _, said := admitFolder(t, newReader(), encoded(vm.Bytecode{Code: end, Texts: texts(5700)}))
	assert.Contains(t, said, "of memory, over the fixed quota of 56 MiB")

	for _, code := range []vm.Bytecode{{Code: end, Texts: texts(5600)}, {Code: end, Variables: []string{string(noise)}}} {
		admitted, _, _ := admitFolder(t, newReader(), encoded(code))
		require.Len(t, admitted, 1)

		setup := arena.Setup{Rules: arena.DefaultRules()}
		setup.Rules.Ticks = 1
		for i := range 10 {
			code.Name = fmt.Sprint(i)
			program, err := vm.Load(code)
			require.NoError(t, err)
			setup.Robots = append(setup.Robots, arena.Entrant{Program: program})
		}
		recorded, err := replay.Record(setup)
		require.NoError(t, err)
		_, err = recorded.Encode()
		require.NoError(t, err)
	}
}
