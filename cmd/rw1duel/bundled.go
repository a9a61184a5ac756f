package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/rw1duel/internal/bundled"
)

func isBundledOption(arg string) bool { return strings.EqualFold(arg, "--bundled") }

// runBundled serves --bundled, which plays no battle: the words beside it name
// files to copy out.
func (p *program) runBundled(command *cobra.Command, args []string) error {
	names := slices.DeleteFunc(slices.Clone(args), isBundledOption)
	if first := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, "-") }); first >= 0 {
		// Parsing answers --help and its fellows, and names an unknown option.
		return cmp.Or(p.parse(command, names[first:]), cli.Usagef("--bundled takes only names, so %.60s cannot go with it", names[first]))
	}
	if len(names) == 0 {
		return bundled.List(p.console.Out)
	}
	written, err := bundled.Copy(&p.duel.Disk, names)
	if err != nil {
		return err
	}
	fmt.Fprintln(p.console.Out, "Wrote", cmp.Or(strings.Join(written, ", "), "nothing: the files are here already"))
	return nil
}
