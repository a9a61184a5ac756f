package program

import (
	"fmt"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/playground"
)

const playgroundFlag = "playground"

func (r *request) writePlayground() error {
	alone := !r.duel.HasRobots() && !r.duel.HasReplay()
	r.flags.Visit(func(flag *pflag.Flag) { alone = alone && flag.Name == playgroundFlag })
	if !alone {
		return cli.Usagef("--playground takes no robots and no other option; drop robots on the page to open them there")
	}
	page, err := playground.Make(nil)
	if err != nil {
		return err
	}
	if err := r.duel.Disk.Write(files.Output{Path: r.playground, Kind: files.Page, Data: page}); err != nil {
		return err
	}
	_, err = fmt.Fprintf(r.console.Out, "Wrote %s. Open it in a browser; it needs no network.\n", cli.Printable(r.playground))
	return err
}
