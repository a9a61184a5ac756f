package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/entries"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/output"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/tournaments/server"
)

const serveUsage = `
Usage: rw1tour serve --db FILE [OPTION | ENTRY]...

Serves a standing contest that players enter themselves, in a browser or with 'rw1tour submit',
and a playground to write their robots in. It prints the code to join with and, the first time, the
organiser's secret link. The whole contest is in FILE, so the same command carries on with it.
Ctrl-C stops it, and loses nothing.

Each ENTRY, such as a bundled team, is entered as a benchmark. The conditions are those of
'rw1tour run'. The seed is the provisional table's, and each official table draws its own.`

const serveExamples = `
  rw1tour serve --db class.db --listen :8080 --rounds 100  for everyone on your network
  rw1tour serve --db class.db --open-code walker wolves    battles to watch, and two benchmarks
  rw1tour serve --db class.db --behind-proxy --url https://example.org/contest/`

const defaultListen = "127.0.0.1:8080"

func newServe(console *cli.Console) *cobra.Command {
	h := &host{rounds: 1}
	command := &cobra.Command{
		Use: "serve", Short: "hold a contest that players enter in a browser", Long: serveUsage, Example: serveExamples,
		RunE: h.run,
	}
	flags, config := command.Flags(), &h.config
	addDatabaseFlag(command, &h.db, "keep the contest in `FILE`")
	flags.StringVar(&h.listen, "listen", "", "listen on `HOST:PORT`, or with :PORT on every network (default "+defaultListen+")")
	flags.Func("join-code", "let people join with `CODE` (default: the last one, or else a random one)", cli.SetText(&config.JoinCode))
	flags.Func("title", "head the pages with `TEXT`", cli.SetText(&config.Title))
	flags.BoolVar(&config.OpenCode, "open-code", false, "publish every team's source and bytecode, so that battles play in the page")
	flags.Func("url", "the `URL` at which people reach the contest, if that is through a proxy", cli.SetText(&config.URL))
	flags.BoolVar(&config.BehindProxy, "behind-proxy", false, "take each client's address from the proxy's X-Forwarded-For")
	flags.Func("max-entrants", fmt.Sprintf("let at most `N` join (default %d)", server.DefaultMaxEntrants),
		cli.SetCount(&config.MaxEntrants, tournaments.MaxTeams))
	flags.Func("max-upload", fmt.Sprintf("refuse a submission of over `SIZE` as it is sent (default %dM)", server.DefaultMaxUpload>>20),
		entries.SetBytes(&config.MaxUpload))
	addRoundsFlag(flags, &h.rounds)
	h.addEntrantsFlag(command)
	h.addFlags(command, console)
	return command
}

type host struct {
	contest
	config     server.Config
	rounds     int
	db, listen string
}

func (h *host) run(_ *cobra.Command, args []string) error {
	if h.db == "" {
		return errNoDatabase
	}
	if err := h.configure(args); err != nil {
		return err
	}
	ctx, stop := cli.Interruptible()
	defer stop()
	// The port is taken first, or a start that fails could lose the organiser's link.
	listener, err := net.Listen("tcp", cmp.Or(h.listen, defaultListen))
	if err != nil {
		return fmt.Errorf("%w; choose another HOST:PORT with --listen", err)
	}
	defer listener.Close()
	invitation := output.InvitationAt(listener.Addr().(*net.TCPAddr), h.config.URL)
	h.config.FallbackURL = invitation.URL
	served, err := server.Open(h.db, h.config)
	if err != nil {
		return err
	}
	invitation.JoinCode, invitation.OrganiserLink, invitation.OpenCode = served.JoinCode(), served.OrganiserLink(), h.config.OpenCode
	invitation.Write(h.console.Out, h.db)
	h.console.Out.Flush()
	return errors.Join(served.Serve(ctx, listener), served.Close())
}

func (h *host) configure(args []string) error {
	setup, maps, setupErr := h.conditions()
	finder := h.newFinder()
	var benchmarks []*admit.Entry
	var enterErr error
	if len(args) > 0 || h.entrants != "" {
		benchmarks, _, enterErr = h.enter(finder, args)
	} else if len(h.defines.Teams()) > 0 {
		enterErr = cli.Usagef("--define can name only a team that is entered on this command line")
	}
	if err := errors.Join(setupErr, enterErr, h.disk.CheckNotInput(h.db)); err != nil {
		return err
	}
	config := &h.config
	config.League = tournaments.League{Teams: teamsOf(benchmarks), Conditions: setup, Rounds: h.rounds, Maps: maps, FreshSeed: h.freshSeed}
	config.Intake, config.Log = finder.Reader, output.NewLog()
	config.Jobs = cmp.Or(h.jobs, runtime.GOMAXPROCS(0))
	// With a thread for each battle and none to spare, a request would wait for the Go
	// scheduler to preempt a battle at each of its steps. The system's is quicker.
	runtime.GOMAXPROCS(config.Jobs + 4)
	if config.OpenCode {
		config.Player = findPlayer(h.console)
	}
	config.Playground = findPlayground(config)
	return nil
}
