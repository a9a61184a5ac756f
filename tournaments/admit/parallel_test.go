package admit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit"
)

// overlappingTeams returns lists that share robots, of which some have a warning, some an
// error, and some too many commands.
func overlappingTeams() files {
	const robots = 24
	f := files{}
	for i := range robots {
		source := robot(i)
		switch {
		case i%11 == 10:
			source = longRobot(2)
		case i%13 == 12:
			source += strings.Repeat("\x00.", 2)
		case i%2 == 0:
			source = strings.Replace(source, "PRINT", "unread =", 1)
		}
		f[fmt.Sprintf("r%d.rw1", i)] = source
		f[fmt.Sprintf("team%02d.txt", i)] = fmt.Sprintf("r%d\nr%[1]d\nr%d\nr%d\n", i, (i+1)%robots, (i+7)%robots)
	}
	return f
}

func TestAdmissionIsTheSameOnAnyNumberOfCores(t *testing.T) {
	outcome := func(jobs int) (said []string, receipts []admit.Receipt) {
		reader := newReader()
		reader.Quotas.Commands = 1000
		reader.Loader = &load.Loader{Jobs: jobs, Warn: func(message string) { said = append(said, message) }}
		entries, err := reader.Folder(folderOf(overlappingTeams()).File("."), nil)
		require.NoError(t, err)
		receipts = reader.CheckEntries(entries)
		admitted, refused := reader.Admit(entries)
		require.NotEmpty(t, admitted)
		require.NotEmpty(t, refused)
		require.NotEmpty(t, said)
		for _, entry := range entries {
			said = append(said, fmt.Sprint(entry.Receipt()))
		}
		return said, receipts
	}
	wantSaid, wantReceipts := outcome(1)
	for _, jobs := range []int{2, 7} {
		said, receipts := outcome(jobs)
		assert.Equal(t, wantSaid, said)
		assert.Equal(t, wantReceipts, receipts)
	}
}

func TestTeamsShareOneCompiledRobot(t *testing.T) {
	team := files{"team.txt": "bot\n./bot.rw1\nBOT\n", "bot.rw1": robot(1)}
	reader := newReader()
	reader.Loader.Jobs = 4
	admitted, _ := reader.Admit([]*admit.Entry{reader.List(folderOf(team).File("team.txt")), reader.List(folderOf(team).File("team.txt"))})
	for _, entries := range [][]*admit.Entry{admitted, reader.Enter(team.upload(), team.upload())} {
		require.Len(t, entries, 2)
		require.Len(t, entries[1].Team.Robots, 3)
		for _, program := range entries[1].Team.Robots {
			assert.Same(t, entries[1].Team.Robots[0], program)
			assert.NotSame(t, entries[0].Team.Robots[0], program, "which is from another file")
			assert.Same(t, &entries[0].Team.Robots[0].Bytecode().Code[0], &program.Bytecode().Code[0])
		}
	}
}
