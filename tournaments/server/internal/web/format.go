package web

import (
	"fmt"
	"html/template"
	"time"

	"github.com/rw1g/rw1/tournaments/internal/present"
)

var formatters = template.FuncMap{
	"bytes":      inBytes,
	"count":      present.Count[int],
	"date":       date,
	"duration":   duration,
	"grouped":    present.Grouped,
	"inputDate":  inputDate,
	"legible":    present.Legible,
	"lines":      present.LegibleLines,
	"percent":    present.Percent,
	"shareOf":    func(part, whole int64) float64 { return float64(part) / float64(max(whole, 1)) },
	"timeZoneOf": func(t time.Time) string { return t.Local().Format("MST") },
}

func inBytes(size int) string {
	switch {
	case size >= 1000<<10:
		return fmt.Sprintf("%.3g MiB", float64(size)/(1<<20))
	case size >= 1<<10:
		return fmt.Sprintf("%.3g KiB", float64(size)/(1<<10))
	}
	return present.Count(size, "byte")
}

// date is in the server's time zone, since without a script the reader's is not known.
func date(t time.Time) string { return t.Local().Format("2 Jan 2006, 15:04 MST") }

// inputLayout is the value of an input of the type datetime-local.
const inputLayout = "2006-01-02T15:04"

func inputDate(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Local().Format(inputLayout)
}

// parseDate takes the value of such an input, with or without seconds, or a time with its zone.
func parseDate(text string) (time.Time, error) {
	for _, layout := range [...]string{inputLayout, inputLayout + ":05", time.RFC3339} {
		if t, err := time.ParseInLocation(layout, text, time.Local); err == nil {
			return t, nil
		}
	}
	return time.Time{}, badRequest("Give a date and a time, such as 2031-05-20T16:00.")
}

type timeUnit struct {
	Name   string
	Length time.Duration
}

// timeUnits are those of a schedule, largest first.
var timeUnits = []timeUnit{{"day", 24 * time.Hour}, {"hour", time.Hour}, {"minute", time.Minute}}

// duration writes a length of time in its two largest units.
func duration(d time.Duration) string {
	for i, unit := range timeUnits {
		if d < unit.Length {
			continue
		}
		text := present.Count(int(d/unit.Length), unit.Name)
		if rest := d % unit.Length; i+1 < len(timeUnits) && rest >= timeUnits[i+1].Length {
			text += " " + present.Count(int(rest/timeUnits[i+1].Length), timeUnits[i+1].Name)
		}
		return text
	}
	return "under a minute"
}
