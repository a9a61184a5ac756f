package narrate

import (
	"io"
	"strconv"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
)

// JSON prints a finished battle's result for programs.
func JSON(out io.Writer, battle *arena.Battle) error {
	type fault struct {
		Tick    int    `json:"tick"`
		File    string `json:"file"`
		Line    int    `json:"line"`
		Message string `json:"message"`
	}
	type robot struct {
		arena.Status
		FirstFaults []fault `json:"first_faults"`
	}
	result := struct {
		arena.Result
		SeedString string  `json:"seed_string"` // JavaScript rounds a number above 2^53
		Robots     []robot `json:"robots"`
	}{Result: battle.Result()}
	result.SeedString = strconv.FormatUint(result.Seed, 10)

	for _, status := range result.Result.Robots {
		r := robot{Status: status, FirstFaults: []fault{}}
		for _, f := range status.FirstFaults {
			line := battle.Machine(status.Number).Program().SourceLine(f.Address)
			r.FirstFaults = append(r.FirstFaults, fault{f.Tick, line.File, line.Line, f.Fault.String()})
		}
		result.Robots = append(result.Robots, r)
	}
	return cli.WriteJSON(out, result)
}
