package duel

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/narrate"
)

const allRobots = "all"

// commentary is what is printed of a battle beside its result.
type commentary struct {
	log      bool
	traced   []int
	profile  bool
	profiled int // or 0 for all robots
}

func (c *commentary) addFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&c.log, "log", false, "print SAY, PRINT, DUMP, radio, faults, hits and deaths")
	flags.Func("trace", "print each command of robot `N` with its tick, source line and registers", func(text string) error {
		number, err := parseRobotNumber(text)
		if !slices.Contains(c.traced, number) {
			c.traced = append(c.traced, number)
		}
		return err
	})
	flags.Func("profile", "print the source with the ticks, energy and missiles spent on each line; =`N` for one robot",
		func(text string) (err error) {
			c.profile = true
			if text != allRobots {
				c.profiled, err = parseRobotNumber(text)
			}
			return err
		})
	flags.Lookup("profile").NoOptDefVal = allRobots
}

func parseRobotNumber(text string) (int, error) {
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 {
		return 0, errors.New("want a robot's number, from 1")
	}
	return number, nil
}

func (c *commentary) check(battle *arena.Battle) error {
	if highest := slices.Max(append([]int{c.profiled}, c.traced...)); highest > battle.Robots() {
		return cli.Usagef("there is no robot %d to trace or profile: the robots are 1..%d", highest, battle.Robots())
	}
	return nil
}

// run plays a battle to its end, with the commentary written to out.
func (c *commentary) run(battle *arena.Battle, out io.Writer) {
	var listeners []func(arena.Event)
	if c.log {
		listeners = append(listeners, narrate.Log(out, battle))
	}
	for _, number := range c.traced {
		listeners = append(listeners, narrate.Trace(out, battle, number))
	}
	var profiler *narrate.Profiler
	if c.profile {
		profiler = narrate.NewProfiler(battle, c.profiled)
		listeners = append(listeners, profiler.Listen)
	}
	if len(listeners) == 0 {
		battle.Run()
		return
	}

	battle.Listen(func(event arena.Event) {
		for _, listen := range listeners {
			listen(event)
		}
	})
	battle.Run()
	if profiler != nil {
		profiler.Write(out)
	}
	fmt.Fprintln(out)
}
