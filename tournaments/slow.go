package tournaments

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/rw1g/rw1/tournaments/conditions"
	"github.com/rw1g/rw1/tournaments/internal/parallel"
	"github.com/rw1g/rw1/tournaments/internal/record"
	"github.com/rw1g/rw1/tournaments/internal/slow"
)

// SlowTeam is a team whose battles take far more processor time than those of the other
// teams. Unlike any result, its figures depend on the machine.
type SlowTeam struct {
	Team   Team
	Battle time.Duration // the mean of its battles against teams that are not slow
	Usual  time.Duration // a typical battle of those teams
	Share  float64       // its battles' part of the time so far, from 0 to 1
}

// Cost compares the team's battles with the usual ones, in words.
func (t SlowTeam) Cost() string {
	return fmt.Sprintf("a battle takes %s ms, against the usual %s ms", milliseconds(t.Battle), milliseconds(t.Usual))
}

// milliseconds keeps two significant digits.
func milliseconds(d time.Duration) string {
	unit := time.Nanosecond
	for d >= 100*unit {
		unit *= 10
	}
	return strconv.FormatFloat(float64(d.Round(unit))/float64(time.Millisecond), 'f', -1, 64)
}

// runTimed is [runWorkers], which also looks for slow teams if anyone is to be told of them.
func (r *run) runTimed(ctx context.Context, meter *slow.Meter, workers []*worker, work func(context.Context, *worker) error) error {
	if r.options.Slow == nil {
		return parallel.Run(ctx, workers, work)
	}
	r.meter = meter
	meter.SetLeague(meterKeys(r.league))
	working := len(workers)
	return parallel.Run(ctx, workers, func(ctx context.Context, w *worker) error {
		w.stopwatch = slow.NewStopwatch(ctx)
		defer w.stopwatch.Close()
		if err := work(ctx, w); err != nil {
			return err
		}
		r.mutex.Lock()
		defer r.mutex.Unlock()
		working--
		if working == 0 {
			r.reportSlow(ctx, w, true)
		}
		return nil
	})
}

func meterKeys(league League) (teams, maps []string) {
	for _, team := range league.Teams {
		fingerprint := team.fingerprint()
		teams = append(teams, string(fingerprint[:])+team.Name)
	}
	for _, setup := range league.Setups() {
		maps = append(maps, conditions.Encode(setup))
	}
	return teams, maps
}

// playTimed is [worker.playTask], and tells the meter what the task has cost.
func (r *run) playTimed(ctx context.Context, w *worker, p *part, t task, block *record.Block) error {
	if r.meter == nil {
		return w.playTask(ctx, &p.results.League, t, block)
	}
	cost, err := w.timeTask(ctx, p, t, block)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.meter.Add(slow.Pairing{A: t.pair.a, B: t.pair.b, Map: p.index}, cost)
	return err
}

// reportSlowIfDue is for between tasks, so that its control rounds delay none and count towards none.
func (r *run) reportSlowIfDue(ctx context.Context, w *worker) {
	if r.meter == nil {
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.meter.IsDue() && !r.isReviewing {
		r.reportSlow(ctx, w, false)
	}
}

func (w *worker) timeTask(ctx context.Context, p *part, t task, block *record.Block) (slow.Cost, error) {
	league := &p.results.League
	w.stopwatch.Start(league.Teams[t.pair.a].Name, league.Teams[t.pair.b].Name)
	err := w.playTask(ctx, league, t, block)
	return w.stopwatch.Cost(), err
}

// reportSlow needs the mutex, and releases it during each control round.
func (r *run) reportSlow(ctx context.Context, w *worker, isOver bool) {
	r.isReviewing = true
	defer func() { r.isReviewing = false }()
	control := func(p slow.Pairing) slow.Cost {
		r.mutex.Unlock()
		defer r.mutex.Lock()
		firstRound := task{pair: pair{p.A, p.B}, slots: 1 << r.league.firstSlot()}
		cost, _ := w.timeTask(ctx, r.parts[p.Map], firstRound, new(record.Block)) // the league reports a pair that it cannot play
		return cost
	}
	for _, found := range r.meter.Review(ctx, isOver, control) {
		r.options.Slow(SlowTeam{r.league.Teams[found.Team], found.Battle, found.Usual, found.Share})
	}
}
