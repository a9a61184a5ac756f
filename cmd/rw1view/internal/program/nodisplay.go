//go:build window && !windows && !darwin && !js

package program

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"

	"github.com/jezek/xgb"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/watch"
)

// With no X server Ebiten panics while it is initialised, before main could so
// much as print the help. So here the program runs to its exit, with no window.
//
// That needs this package to be initialised first. Go takes the packages that are
// ready in order of import path, and Ebiten is the later because it waits for
// text/template. Nothing that this package imports may wait for that too, which
// rules out cobra. TestNoDisplay fails if an import ever changes the order.
func init() {
	if !hasXServer() {
		Main(nil, completeThroughDuel)
	}
}

// hasXServer leaves all but a missing server, such as authorisation, for Ebiten to judge.
func hasXServer() bool {
	if os.Getenv("DISPLAY") == "" {
		return false
	}
	xgb.Logger.SetOutput(io.Discard)
	// The connection stays open, since a server resets when its last client leaves.
	_, err := xgb.NewConn()
	return err == nil || !strings.HasPrefix(err.Error(), "cannot connect to") && !strings.HasPrefix(err.Error(), "bad display")
}

// completeThroughDuel has rw1duel answer, since it takes the same command line and can use cobra.
func completeThroughDuel(console *cli.Console, help cli.Help, _ cli.Files, args []string) error {
	const duelName = "rw1duel"
	path, err := watch.FindProgram(duelName)
	if err != nil {
		return fmt.Errorf("with no display, completion needs %s beside this program or on the PATH", duelName)
	}
	duel := exec.Command(path, args...)
	duel.Stderr = console.Err
	answer, err := duel.Output()
	if err != nil {
		return fmt.Errorf("%s failed: %w", duelName, err)
	}
	if cli.IsCompletionRequest(args) {
		_, err = console.Out.Write(answer)
		return err
	}
	rename := strings.NewReplacer(duelName, help.Program, strings.ToUpper(duelName), strings.ToUpper(help.Program))
	_, err = rename.WriteString(console.Out, string(answer))
	return err
}
