//go:build window && !windows && !darwin && !js

package program

import (
	"io"
	"os"
	"strings"

	"github.com/jezek/xgb"
)

// With no X server Ebiten panics while it is initialised, before main could so
// much as print the help. Go initialises this package first, as it is ready
// sooner in the order of import paths, so here the program runs to its exit with
// no window. TestNoDisplay fails if an import ever changes that order.
func init() {
	if !hasXServer() {
		Main(nil)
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
