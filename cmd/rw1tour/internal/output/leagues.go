package output

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/summary"
)

// WriteLeagues prints a list of stored leagues.
func (f Format) WriteLeagues(out io.Writer, leagues []tournaments.StoredLeague) error {
	switch {
	case f.JSON:
		return cli.WriteJSON(out, summary.OfStoredLeagues(leagues))
	case f.CSV:
		return csv.NewWriter(out).WriteAll(leaguesAsCSV(summary.OfStoredLeagues(leagues)))
	case len(leagues) == 0:
		_, err := fmt.Fprintln(out, "The database holds no league.")
		return err
	}
	table := cli.NewTable("lllrrllr")
	table.Add("ID", "Name", "Started", "Teams", "Rounds", "Seed", "Maps", "Battles")
	for _, l := range leagues {
		seed, battles := strconv.FormatUint(l.Seed, 10), whole(l.Battles)
		if l.FreshSeed {
			seed += " (fresh)"
		}
		if !l.Complete() {
			battles = fmt.Sprintf("only %d of %s", l.Stored, battles)
		}
		table.Add(l.ID, cmp.Or(l.Name, "-"), l.Started.Format("2006-01-02 15:04"), strconv.Itoa(len(l.Teams)), strconv.Itoa(l.Rounds),
			seed, cmp.Or(strings.Join(l.Maps, ","), "-"), battles)
	}
	table.Write(out)
	return nil
}

func leaguesAsCSV(leagues []summary.StoredLeague) [][]string {
	rows := [][]string{{"id", "name", "started", "teams", "maps", "rounds", "seed", "fresh_seed", "battles", "complete"}}
	for _, l := range leagues {
		rows = append(rows, []string{
			l.ID, spreadsheetText(l.Name), l.Started, strconv.Itoa(l.Teams), spreadsheetText(strings.Join(l.Maps, ",")),
			strconv.Itoa(l.Rounds), l.SeedString, strconv.FormatBool(l.FreshSeed), whole(l.Battles), strconv.FormatBool(l.Complete),
		})
	}
	return rows
}
