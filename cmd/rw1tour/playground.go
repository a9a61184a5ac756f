package main

import (
	"cmp"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/playground"
	served "github.com/rw1g/rw1/cmd/internal/playground/contest"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/conditions"
	"github.com/rw1g/rw1/tournaments/server"
)

// findPlayground returns a page with a contest's rules and maps, or nil in a program that was built without one.
func findPlayground(console *cli.Console, config *server.Config) []byte {
	league := config.League
	public := &served.Contest{Title: cmp.Or(config.Title, server.DefaultTitle), Only199: config.Intake.Only199}
	maps := league.Maps
	if len(maps) == 0 {
		maps = []tournaments.Map{tournaments.MapOf("", league.Conditions)}
	}
	for _, m := range maps {
		setup := arena.Setup{Rules: league.Conditions.Rules, Field: m.Field, Terrain: m.Terrain, Width: m.Width, Height: m.Height}
		public.Fields = append(public.Fields, served.Field{Name: m.Name, Conditions: conditions.Encode(setup)})
	}
	page, err := playground.Make(public)
	if err != nil {
		console.Warn("warning: the contest will have no playground: " + err.Error())
	}
	return page
}
