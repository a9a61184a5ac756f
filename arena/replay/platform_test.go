//go:build linux && amd64

package replay_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// The samples hold hashes that were recorded on amd64.
func TestOtherPlatformsGiveTheSameHashes(t *testing.T) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	require.NoError(t, err)
	runOn := func(t *testing.T, system, architecture string, args ...string) {
		command := exec.Command("go", append([]string{"test", "-vet=off", "-count=1", "-v", "-run=^TestSamplesStillPlay$"}, args...)...)
		command.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+architecture, "CGO_ENABLED=0")
		out, err := command.CombinedOutput()
		require.NoError(t, err, "%s", out)
		require.Contains(t, string(out), "--- PASS: TestSamplesStillPlay/v1-five-a-side.rw1r")
	}

	t.Run("386", func(t *testing.T) { runOn(t, "linux", "386") })
	t.Run("wasm", func(t *testing.T) {
		if _, err := exec.LookPath("node"); err != nil && os.Getenv("RW1_FULL_TESTS") == "" {
			t.Skip("node is not installed")
		}
		runOn(t, "js", "wasm", "-exec", filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "go_js_wasm_exec"))
	})
}
