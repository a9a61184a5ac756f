package main

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/output"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/progress"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/study"
	"github.com/rw1g/rw1/tournaments/study/explain"
)

// leadIn is how many ticks before a turning point the viewer opens.
const leadIn = 5

const studyUsage = `
Usage: rw1tour study TEAM [--against ENTRY...] [OPTION]...

Plays TEAM against a pool, or else the bundled league, and tells why it loses: how its robots
die, which lines of source fire, hit and take the time, and what differs between its wins and
losses. It ends with a few typical losses, and the commands that show them. TEAM is a list or
a robot.`

const studyExamples = `
  rw1tour study mine.txt                              against the bundled league
  rw1tour study mine.txt --against rivals             against every team in a folder
  rw1tour study mine.txt --html study.html            with annotated source, energy and a heat map
  rw1tour study mine.txt --maps open,maze --json      every figure, on two maps`

func newStudy(console *cli.Console) *cobra.Command {
	s := new(studier)
	command := &cobra.Command{
		Use: "study", Short: "tell why a team loses", Long: studyUsage, Example: studyExamples,
		RunE: s.run,
	}
	flags := command.Flags()
	s.against.addFlag(flags, "play against the entries that follow (default: the bundled league)")
	flags.Func("rounds", "play `N` rounds of two battles an opponent (default: about 2000 battles in all)",
		cli.SetCount(&s.rounds, tournaments.MaxRounds))
	s.addFlags(command, console)
	flags.BoolVar(&s.format.JSON, "json", false, "print JSON, with the figures of every line")
	flags.Func("html", "also write a web page to `FILE`", cli.SetPath(&s.html))
	cli.MarkPath(flags, "html", cli.Files{Extensions: []string{".html"}})
	return command
}

type studier struct {
	challenge
	rounds int
	format output.Format
	html   string
}

func (s *studier) run(_ *cobra.Command, args []string) error {
	gauntlet, err := s.read(args)
	if err != nil {
		return err
	}
	if err := s.checkPage(); err != nil {
		return err
	}
	s.announceSeed()
	plan := study.Study{Team: s.team.Team, Gauntlet: gauntlet, Rounds: s.rounds, Jobs: s.jobs}
	report, err := playStudy(plan)
	if report == nil {
		return err
	}
	for i, loss := range report.TypicalLosses {
		report.TypicalLosses[i].Command = s.viewCommand(loss)
	}
	if err := s.write(plan, report); err != nil {
		return err
	}
	if errors.Is(err, context.Canceled) {
		return cli.ErrInterrupted
	}
	return err
}

// write gives both outputs their chance, since the battles may have taken long.
func (s *studier) write(plan study.Study, report *study.Report) error {
	printErr := s.format.WriteStudy(s.console.Out, report)
	pageErr := s.writePage(plan, report)
	return errors.Join(printErr, pageErr)
}

func playStudy(plan study.Study) (*study.Report, error) {
	ctx, stop := cli.Interruptible()
	defer stop()
	bar := progress.New()
	defer bar.Clear()
	plan.Progress = func(played, total int64) { bar.Show("Battles", played, total) }
	return plan.Play(ctx)
}

// viewCommand returns the command that debugs a loss from just before its turning point.
func (s *studier) viewCommand(loss study.Loss) string {
	opponent := s.pool[loss.Fixture.Opponent]
	first, second := side{s.team.Team.Name, s.team}, side{opponent.Team.Name, opponent}
	if first.name == second.name {
		second.name = "other-" + second.name // or they would be one side
	}
	if loss.Fixture.Second {
		first, second = second, first
	}
	args := s.battleArgs(first, second, loss.Fixture.Map, loss.Seed)
	start := []string{"--at", strconv.Itoa(max(loss.TurningPoint-leadIn, 0)), "--debug", strconv.Itoa(loss.Robot)}
	return cli.ShellCommand(slices.Concat([]string{"rw1view"}, args, start)...)
}

// checkPage refuses a page that could not be written, before any time is spent on battles.
func (s *studier) checkPage() error {
	if s.html == "" {
		return nil
	}
	if err := s.disk.Check(files.Output{Path: s.html, Kind: files.Page}); err != nil {
		return err
	}
	return files.CheckWritable(s.html)
}

func (s *studier) writePage(plan study.Study, report *study.Report) error {
	if s.html == "" {
		return nil
	}
	page, err := explain.Page(plan, report)
	if err != nil {
		return err
	}
	return s.disk.Write(files.Output{Path: s.html, Kind: files.Page, Data: page})
}
