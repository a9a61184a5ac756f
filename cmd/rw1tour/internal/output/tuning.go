package output

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/tunable"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/summary"
	"github.com/rw1g/rw1/tournaments/tune"
)

// Tuned is a tuning with its result.
type Tuned struct {
	Tuning      tune.Tuning
	Constants   []tunable.Constant // the Tuning's parameters
	Result      *tune.Result
	Interrupted bool
}

// WriteTuning prints what a tuning found, as text or JSON.
func (f Format) WriteTuning(out io.Writer, t Tuned) error {
	r := t.Result
	if f.JSON {
		return cli.WriteJSON(out, summary.OfTuning(t.Tuning, r, t.Interrupted))
	}
	fmt.Fprintf(out, "%s\n\n", cli.Printable(t.headline()))
	scores := cli.NewTable("lr")
	scores.Add("", "Score", "95% interval")
	scores.Add("Original", cli.Percent(r.Baseline.Value), percentSpan(r.Baseline))
	scores.Add("Tuned", cli.Percent(r.Score.Value), percentSpan(r.Score))
	scores.Add("Difference", cli.Points(r.Gain.Value), span(r.Gain))
	scores.Write(out)
	fmt.Fprintf(out, "\nThe search played %s. These scores are from %d more for each team,\non seeds that the search never saw.\n",
		cli.Count(r.Battles-2*r.CheckBattles, "battle"), r.CheckBattles)
	if len(r.Effects) > 0 {
		fmt.Fprintln(out)
		t.writeConstants(out)
	}
	if defines := t.defines(); len(defines) > 0 && t.ahead() {
		fmt.Fprintf(out, "\nTo play these values without changing the source, add these options to a command:\n  %s\n", cli.Printable(cli.ShellCommand(defines...)))
	}
	return nil
}

// ahead reports whether the tuned team led in the check. If it did not, the gains that the search
// expected were not real, and its values are not worth offering.
func (t Tuned) ahead() bool { return t.Result.Gain.Value > 0 }

func percentSpan(score tournaments.Estimate) string {
	return fmt.Sprintf("%.1f to %.1f", 100*score.Low, 100*score.High)
}

func (t Tuned) headline() string {
	name, r := t.Tuning.Original.Name, t.Result
	switch {
	case len(r.Effects) == 0:
		return "No result: the search was stopped before it had learned anything."
	case r.Better():
		return fmt.Sprintf("Better: the tuned %s scores %.1f points more than the original.", name, 100*r.Gain.Value)
	case len(t.defines()) == 0:
		return fmt.Sprintf("No gain: the search found no better values for %s than those that it has.", name)
	case r.Gain.High < 0:
		return fmt.Sprintf("No gain: the tuned %s scores less than the original, so keep the values that it has.", name)
	}
	return fmt.Sprintf("No gain: the tuned %s differs from the original by no more than chance could explain.", name)
}

// writeConstants lists first those that matter most.
func (t Tuned) writeConstants(out io.Writer) {
	order := make([]int, len(t.Constants))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(t.Result.Effects[b].Spread, t.Result.Effects[a].Spread) })

	table := cli.NewTable("lrrrrrrl")
	table.Add("Constant", "Range", "Was", "Tuned", "Gain", "Matters", "About as good")
	for _, i := range order {
		c, effect := t.Constants[i], t.Result.Effects[i]
		was, gain, value := "", "", t.Result.Values[c.Name]
		if c.HasOriginal {
			was = strconv.Itoa(c.Start)
		}
		if t.ahead() && c.HasOriginal && c.Start != value && c.Low <= c.Start && c.Start <= c.High {
			gain = fmt.Sprintf("%+.1f", 100*effect.Gain)
		}
		table.Add(c.Name, bounds(c.Low, c.High), was, strconv.Itoa(value), gain, fmt.Sprintf("%.1f", 100*effect.Spread), bounds(effect.Low, effect.High))
	}
	table.Write(out)
	fmt.Fprintln(out, "\nGain is the points that the old value would now cost, and Matters is what the worst value in the")
	fmt.Fprintln(out, "range would cost. Both are rougher than the scores above.")
	if names := t.movedToAnEnd(); len(names) > 0 && t.Result.Better() {
		fmt.Fprintf(out, "A wider range may do better for what has moved to an end: %s.\n", cli.Printable(strings.Join(names, ", ")))
	}
}

// movedToAnEnd leaves out a choice of two values, which is always at an end.
func (t Tuned) movedToAnEnd() (names []string) {
	for _, c := range t.Constants {
		value := t.Result.Values[c.Name]
		if (value == c.Low || value == c.High) && c.High-c.Low > 1 && !c.Has(value) {
			names = append(names, c.Name)
		}
	}
	return names
}

func bounds(low, high int) string {
	if low == high {
		return strconv.Itoa(low)
	}
	return fmt.Sprintf("%d..%d", low, high)
}

// defines returns the options that set the constants which have changed.
func (t Tuned) defines() (words []string) {
	for _, c := range t.Constants {
		if value := t.Result.Values[c.Name]; !c.Has(value) {
			words = append(words, "--define", fmt.Sprintf("%s:%s=%d", t.Tuning.Original.Name, c.Name, value))
		}
	}
	return words
}
