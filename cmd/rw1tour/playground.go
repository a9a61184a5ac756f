package main

import (
	"cmp"

	"github.com/rw1g/rw1/cmd/internal/playground"
	served "github.com/rw1g/rw1/cmd/internal/playground/contest"
	"github.com/rw1g/rw1/tournaments/conditions"
	"github.com/rw1g/rw1/tournaments/server"
)

// findPlayground returns a page with a contest's rules and maps, or nil in a program that was built without one.
func findPlayground(config *server.Config) []byte {
	options, quotas := config.Intake.Loader.Options, config.Intake.Quotas
	public := &served.Contest{Title: cmp.Or(config.Title, server.DefaultTitle), Intake: served.Intake{
		Defines: options.Defines, Strict: options.Strict, Only199: config.Intake.Only199, Commands: quotas.Commands, Cells: quotas.Cells,
	}}
	for _, setup := range config.League.Setups() {
		public.Fields = append(public.Fields, served.Field{Conditions: conditions.Encode(setup)}) // which leaves the seed out
	}
	for i, m := range config.League.Maps {
		public.Fields[i].Name = m.Name
	}
	page, err := playground.Make(public)
	if err != nil {
		config.Log.Warn("the contest has no playground", "cause", err)
	}
	return page
}
