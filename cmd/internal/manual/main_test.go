package manual

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const root = "../../.."

// tools is the folder of the commands under test. They are built, since a main
// package cannot be imported.
var tools string

func TestMain(m *testing.M) {
	if err := runWithTools(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runWithTools(m *testing.M) error {
	folder, err := os.MkdirTemp("", "rw1-manual")
	if err != nil {
		return err
	}
	tools = folder
	defer os.RemoveAll(tools)
	build := exec.CommandContext(context.Background(), "go", "build", "-buildvcs=false", "-o", tools,
		"./cmd/rw1comp", "./cmd/rw1duel", "./cmd/rw1tour")
	build.Dir = root
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the commands: %w\n%s", err, output)
	}
	m.Run()
	return nil
}

// command prepares a command line whose words need no quotes.
func command(t *testing.T, folder, line string) *exec.Cmd {
	t.Helper()
	words := strings.Fields(line)
	cmd := exec.CommandContext(t.Context(), filepath.Join(tools, words[0]), words[1:]...)
	cmd.Dir = folder
	return cmd
}

// ask runs a command line with --json, and decodes its answer.
func ask[Answer any](t *testing.T, line string) (answer Answer) {
	t.Helper()
	output, err := command(t, root, line+" --json").Output()
	require.NoError(t, err, line)
	require.NoError(t, json.Unmarshal(output, &answer), line)
	return answer
}
