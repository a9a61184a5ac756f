package study

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/vm"
)

// totals is the sum of the records so far. No part of it may depend on their order.
type totals struct {
	study  Study
	source *source

	score     tally
	opponents []tally
	maps      []mapTotals

	lines        []Figures
	ticksInDraws int64
	firstFaults  map[int]firstFault // by line
	deaths       deathTotals

	contrasts contrasts
	losses    lossKinds
	energy    energyTotals
}

type mapTotals struct {
	name        string
	score       tally
	stood, died grid
}

// firstFault is a line's first fault in the first battle in which it had one.
type firstFault struct {
	battle int
	fault  vm.Fault
}

func newTotals(study Study, source *source) *totals {
	gauntlet := study.Gauntlet
	t := &totals{
		study: study, source: source, opponents: make([]tally, len(gauntlet.Opponents)),
		lines: make([]Figures, len(source.lines)), firstFaults: map[int]firstFault{},
		deaths: deathTotals{causes: map[Cause]Deaths{}}, contrasts: newContrasts(gauntlet, source), losses: lossKinds{},
	}
	for _, setup := range (tournaments.League{Conditions: gauntlet.Conditions, Maps: gauntlet.Maps}).Setups() {
		t.maps = append(t.maps, mapTotals{stood: newGrid(setup.Size()), died: newGrid(setup.Size())})
	}
	for i, m := range gauntlet.Maps {
		t.maps[i].name = m.Name
	}
	return t
}

func (t *totals) addPair(pair *[2]record) {
	fixture := pair[0].fixture
	t.score.add(pair)
	t.opponents[fixture.Opponent].add(pair)
	t.maps[fixture.Map].score.add(pair)
	for i := range pair {
		r := &pair[i]
		t.addLines(r)
		t.maps[fixture.Map].addPlaces(r)
		t.deaths.add(r)
		t.contrasts.add(r)
		t.losses.add(r)
		t.energy.add(r)
	}
}

func (t *totals) addLines(r *record) {
	for _, line := range r.reached {
		t.lines[line].add(&r.lines[line].Figures)
	}
	if r.outcome == draw {
		t.ticksInDraws += r.total.Ticks
	}
	for _, f := range r.firstFaults {
		if first, known := t.firstFaults[f.line]; !known || r.number < first.battle {
			t.firstFaults[f.line] = firstFault{r.number, f.fault}
		}
	}
}

func (m *mapTotals) addPlaces(r *record) {
	for _, at := range r.stood {
		m.stood.add(at)
	}
	for _, d := range r.deaths {
		m.died.add(d.at)
	}
}

func (t *totals) report() *Report {
	gauntlet := t.study.Gauntlet
	seed, battles := gauntlet.Conditions.Seed, t.score.battles()
	report := &Report{
		Version: reportVersion, Team: t.study.Team.Name, Seed: seed, SeedString: strconv.FormatUint(seed, 10),
		Rounds: t.study.Rounds, Battles: battles, Complete: battles == int64(t.study.Rounds)*int64(gauntlet.BattlesPerRound()),
		Score:  t.score.report(len(t.opponents) * len(t.maps)),
		Causes: t.deaths.commonestFirst(), Sides: t.deaths.namedSides(), DeathsInHandler: t.deaths.inHandler,
		TicksInDraws: t.ticksInDraws, Files: t.source.files, TypicalLosses: t.typicalLosses(), Energy: t.energy.curves(),
	}
	report.Differences, report.Comparable = t.contrasts.differences()
	for i, opponent := range gauntlet.Opponents {
		report.Opponents = append(report.Opponents, Opponent{opponent.Name, t.opponents[i].report(len(t.maps))})
	}
	for i := range t.maps {
		m := &t.maps[i]
		report.Maps = append(report.Maps, Map{m.name, m.score.report(len(t.opponents)), m.stood, m.died})
	}
	for i, place := range t.source.lines {
		line := Line{Place: place, Figures: t.lines[i]}
		if first, faulted := t.firstFaults[i]; faulted {
			line.Fault = first.fault.String()
		}
		report.Lines = append(report.Lines, line)
		report.Total.add(&line.Figures)
	}
	return report
}

// grid has a count for each cell of a field, by row and column.
type grid [][]int64

func newGrid(width, height int) grid {
	return slices.Collect(slices.Chunk(make([]int64, width*height), width))
}

func (g grid) add(at arena.Point) { g[at.Row][at.Column]++ }

// deathTotals counts deaths by all but their lines and cells.
type deathTotals struct {
	causes    map[Cause]Deaths
	sides     [sideCount]Side
	inHandler int64
}

func (t *deathTotals) add(r *record) {
	for side, hits := range r.hitsTaken {
		t.sides[side].HitsTaken += hits
	}
	for _, d := range r.deaths {
		deaths := t.causes[d.cause]
		deaths.Cause = d.cause
		deaths.Count++
		if r.outcome == loss {
			deaths.InLosses++
		}
		t.causes[d.cause] = deaths

		if d.first.side != noSide {
			t.sides[d.first.side].FatalRuns++
		}
		if d.last.side != noSide {
			t.sides[d.last.side].Deaths++
		}
		if d.inHandler {
			t.inHandler++
		}
	}
}

func (t *deathTotals) commonestFirst() []Deaths {
	causes := slices.AppendSeq([]Deaths{}, maps.Values(t.causes))
	slices.SortFunc(causes, func(a, b Deaths) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.What, b.What), cmp.Compare(a.By, b.By))
	})
	return causes
}

func (t *deathTotals) namedSides() []Side {
	sides := t.sides
	for side := range sides {
		sides[side].Name = strings.ToLower(vm.Side(side).String())
	}
	return sides[:]
}
