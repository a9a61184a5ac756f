package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments/server"
)

const organiserLinkUsage = `
Usage: rw1tour organiser-link --db FILE

Prints a new secret link for the organiser of a contest that 'rw1tour serve' holds. The old link
stops working at once, and so does every browser that used it. The server can keep running.`

const organiserLinkExamples = `
  rw1tour organiser-link --db class.db  when the link is lost, or others have seen it`

func newOrganiserLink(console *cli.Console) *cobra.Command {
	var db string
	command := &cobra.Command{
		Use: "organiser-link", Short: "issue a new secret link for a served contest's organiser",
		Long: organiserLinkUsage, Example: organiserLinkExamples,
		RunE: func(_ *cobra.Command, args []string) error {
			if err := checkDatabaseOnly(db, args); err != nil {
				return err
			}
			link, err := server.NewOrganiserLink(db)
			if err == nil {
				fmt.Fprintln(console.Out, cli.Printable(link))
			}
			return err
		},
	}
	addDatabaseFlag(command, &db, "the contest's database `FILE`")
	return command
}
