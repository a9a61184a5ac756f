package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/cli/commands"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/output"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/submit"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/teamzip"
)

const tokenVariable = "RW1_TOKEN"

const submitUsage = `
Usage: rw1tour submit [OPTION]... URL ENTRY

Sends a team to a contest server, and prints its receipt. The exit code is 1 unless it is admitted.

URL is the secret link that you got when you joined. It may also be the contest's address, with the
token in --token or in ` + tokenVariable + `, which keeps it out of the process list and the shell's history.

ENTRY is a zip, a folder, a robot or a team's list. A zip is sent as it is, and a folder whole but
for litter such as .git. A robot or a list is sent with only the files that it needs.`

const submitExamples = `
  rw1tour submit "https://example.org/enter?token=..." mine.txt  a list, its robots and includes
  rw1tour submit https://example.org my-team                     a folder, with ` + tokenVariable + ` set`

func newSubmit(console *cli.Console) *cobra.Command {
	s := &submitter{console: console}
	command := &cobra.Command{
		Use: "submit", Short: "send a team to a contest server", Long: submitUsage, Example: submitExamples,
		RunE: s.run,
	}
	commands.CompleteArguments(command, cli.Files{Extensions: []string{".rw1", ".rw0", ".txt", ".zip"}})
	command.SetFlagErrorFunc(withoutOptionValue)
	flags := command.Flags()
	flags.StringVar(&s.token, "token", "", "the entrant's `TOKEN`, if the URL has none (default: $"+tokenVariable+")")
	flags.BoolVar(&s.format.JSON, "json", false, "print JSON")
	return command
}

// withoutOptionValue keeps the token out of the error for a slip such as -token=TOKEN.
func withoutOptionValue(_ *cobra.Command, err error) error {
	text, _, _ := strings.Cut(err.Error(), "=")
	return cli.Usagef("%s", text)
}

type submitter struct {
	console *cli.Console
	token   string
	format  output.Format
}

func (s *submitter) run(_ *cobra.Command, args []string) error {
	if len(args) != 2 {
		return cli.Usagef("give the contest's URL, and then one entry")
	}
	address, entry := args[0], args[1]
	link, err := submit.ParseLink(address, cmp.Or(s.token, os.Getenv(tokenVariable)))
	switch {
	case errors.Is(err, submit.ErrNoToken):
		return cli.Usagef("%w: give your whole secret link, or put its token in --token TOKEN or in the environment variable %s", err, tokenVariable)
	case err != nil:
		return cli.Usagef("%w", err)
	case link.HideToken(entry) != entry || strings.Contains(entry, "://"): // the error of a missing file would quote it
		return cli.Usagef("the entry must be a zip, a folder, a robot or a list, and not a link or a token")
	}
	// The contest's own rules are for the server to apply.
	defaults := intake{console: s.console}
	zip, err := teamzip.Make(defaults.newFinder(), entry)
	if err != nil {
		return err
	}
	return s.send(link, zip)
}

func (s *submitter) send(link submit.Link, zip []byte) error {
	ctx, stop := cli.Interruptible()
	defer stop()
	submission, err := submit.Client{Link: link, Warn: s.console.Warn}.Send(ctx, zip)
	switch {
	case errors.Is(err, context.Canceled):
		return fmt.Errorf("%w; the team may have arrived, and sending it again does no harm", cli.ErrInterrupted)
	case err != nil:
		return err
	}
	if err := s.format.WriteSubmission(s.console.Out, submission); err != nil {
		return err
	}
	if !submission.Admitted {
		return errors.New("the team is refused")
	}
	return nil
}
