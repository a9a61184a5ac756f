package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"rw1duel": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// compile SOURCE OUTPUT stands in for rw1comp.
			"compile": func(script *testscript.TestScript, _ bool, args []string) {
				program, _, err := lang.Compile(args[0], []byte(script.ReadFile(args[0])), lang.Options{})
				script.Check(err)
				script.Check(os.WriteFile(script.MkAbs(args[1]), program.Strip().Encode(), 0o644))
			},
		},
	})
}

// Each case is a random battle with the result that the rules give it, worked
// out apart from this code. Its first line is the command.
func TestCases(t *testing.T) {
	paths, err := filepath.Glob("testdata/cases/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			require.NoError(t, err)
			command := exec.CommandContext(t.Context(), "rw1duel", strings.Fields(string(archive.Comment))[1:]...)
			command.Dir = t.TempDir()
			require.NoError(t, txtar.Write(archive, command.Dir))
			got, err := command.Output()
			require.NoError(t, err)
			want, err := os.ReadFile(filepath.Join(command.Dir, "want.json"))
			require.NoError(t, err)
			assert.Equal(t, promisedKeys(t, want), promisedKeys(t, got))
		})
	}
}

// promised is the part of the JSON result that the rules fix.
type promised struct {
	Seed    uint64
	Ticks   int
	Outcome string
	Winners []int
	Robots  []struct {
		Number, Column, Row, Energy, Missiles, Faults int
		Name, Facing                                  string
		Alive                                         bool
		DiedAt                                        int `json:"died_at"`
		Printed                                       []int
	}
}

func promisedKeys(t *testing.T, data []byte) (result promised) {
	require.NoError(t, json.Unmarshal(data, &result))
	return result
}
