package duel

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/robots/load"
)

// Parse reads a command line, lists included, and sets the program's flags. It
// goes on after a problem, so that --help can be answered whatever else is wrong.
func (d *Duel) Parse(args []string) error {
	d.Args = append(d.Args, args...)
	// Lists are text too, so their encoding must be known before any is read.
	if name, given := lastValue(args, "--encoding"); given {
		if err := d.set(load.Item{Option: "encoding", Value: name}); err != nil {
			return err
		}
	}
	items, listErr := d.loader.Arguments(load.CommandLine{
		Args: args, Folder: d.Disk.Working(), TakesValue: d.takesValue, Expand: expand,
	})
	problems := asUsageErrors(listErr)
	for _, item := range items {
		switch {
		case item.Robot != nil:
			d.robots = append(d.robots, entrant{file: *item.Robot, lists: item.Origin.Lists(), team: d.team})
		case item.Supplies == nil:
			problems = append(problems, d.set(item))
		case len(d.robots) > 0:
			d.robots[len(d.robots)-1].supplies = item.Supplies
		case listErr == nil:
			problems = append(problems, misuse(item, fmt.Errorf("-%d/%d must follow the robot that it is for",
				item.Supplies.Energy, item.Supplies.Missiles)))
		}
	}
	return errors.Join(problems...)
}

func lastValue(args []string, option string) (value string, given bool) {
	for i, arg := range args {
		name, attached, isAttached := strings.Cut(arg, "=")
		if !strings.EqualFold(name, option) {
			continue
		}
		if isAttached {
			value, given = attached, true
		} else if i+1 < len(args) {
			value, given = args[i+1], true
		}
	}
	return value, given
}

// expand carries out wildcards, and marks a replay, which would otherwise be taken for a robot.
func expand(arg string) []string {
	words := files.ExpandMarked(arg)
	for i, word := range words {
		if !strings.HasPrefix(word, "@") && files.IsReplay(word) {
			words[i] = "--" + replayOption + "=" + word
		}
	}
	return words
}

func (d *Duel) takesValue(option, word string) (bool, error) {
	flag := cli.LookUp(d.flags, option)
	if flag == nil {
		return false, fmt.Errorf("unknown option %.60s%s", word, d.suggest(option))
	}
	return cli.TakesValue(flag), nil
}

// suggest names the option that begins most like an unknown one, if any does.
func (d *Duel) suggest(unknown string) (hint string) {
	longest := 1
	d.flags.VisitAll(func(flag *pflag.Flag) {
		for longest < len(unknown) && strings.HasPrefix(flag.Name, unknown[:longest+1]) {
			longest++
			hint = "; did you mean --" + flag.Name + "?"
		}
	})
	return hint
}

func (d *Duel) set(item load.Item) error {
	flag := cli.LookUp(d.flags, item.Option)
	switch {
	case item.Attached:
	case !cli.TakesValue(flag):
		item.Value = flag.NoOptDefVal
	default:
		if err := cli.CheckValue(d.flags, flag, item.Value); err != nil {
			return misuse(item, err)
		}
	}
	if flag.Name == "map" {
		d.findMap = item.Origin.FindMap
	}
	err := d.flags.Set(flag.Name, item.Value)
	if err == nil {
		return nil
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		err = invalid.Unwrap()
	}
	return misuse(item, fmt.Errorf("--%s %.60s: %w", flag.Name, item.Value, err))
}

// misuse returns a wrong option as a usage error, or as bad input if it is in a list.
func misuse(item load.Item, err error) error {
	if item.Origin.InList() {
		return item.Origin.Wrap(err)
	}
	return cli.Usagef("%w", err)
}

// asUsageErrors does what misuse does for the loader's joined problems.
func asUsageErrors(joined error) []error {
	all, ok := joined.(interface{ Unwrap() []error })
	if !ok {
		return nil
	}
	var problems []error
	for _, err := range all.Unwrap() {
		if _, isOption := err.(*load.OptionError); isOption { //nolint:errorlint // one in a list is wrapped
			err = cli.Usagef("%w", err)
		}
		problems = append(problems, err)
	}
	return problems
}
