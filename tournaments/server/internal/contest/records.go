package contest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/rw1g/rw1/tournaments/internal/database"
	"github.com/rw1g/rw1/vm"
)

// The keys of the records, which docs/database.md describes.
const (
	settingsKey    = "settings"
	organiserKey   = "organiser"
	entrantPattern = "entrant/*"
)

func entrantKey(id int) string          { return fmt.Sprint("entrant/", id) }
func teamKey(id int) string             { return fmt.Sprint("team/", id) }
func uploadKey(id, version int) string  { return fmt.Sprint("upload/", id, "/", version) }
func receiptKey(id, version int) string { return fmt.Sprint("receipt/", id, "/", version) }

// storedTeam has each different program once. They are kept compiled, so that a team
// plays on as it was admitted, whatever a later compiler would make of its source.
type storedTeam struct {
	Programs [][]byte `json:"programs"`
	Robots   []int    `json:"robots"` // indexes into Programs
}

func encodeTeam(robots []*vm.Program) []byte {
	var team storedTeam
	for i, program := range robots {
		if first := slices.Index(robots, program); first < i {
			team.Robots = append(team.Robots, team.Robots[first])
			continue
		}
		team.Robots = append(team.Robots, len(team.Programs))
		team.Programs = append(team.Programs, program.Encode())
	}
	return encode(team)
}

func (e *Entrant) hasRobots(robots []*vm.Program) bool {
	return bytes.Equal(encodeTeam(e.robots), encodeTeam(robots))
}

func (t storedTeam) decode() (robots []*vm.Program, err error) {
	programs := make([]*vm.Program, len(t.Programs))
	for i, file := range t.Programs {
		programs[i], err = vm.Decode(file)
		if err != nil {
			return nil, err
		}
	}
	for _, index := range t.Robots {
		if index < 0 || index >= len(programs) {
			return nil, database.Damaged("a robot is missing")
		}
		robots = append(robots, programs[index])
	}
	return robots, nil
}

func encode[Value any](value Value) []byte {
	data, _ := json.Marshal(value) // the records hold nothing that can fail to encode
	return data
}

func readRecord[Value any](records *database.Records, key string) (value Value, _ error) {
	data, err := records.Get(key)
	if err != nil {
		return value, err
	}
	if err := json.Unmarshal(data, &value); err != nil {
		return value, database.Damaged(fmt.Sprintf("the contest's record %s is missing or malformed", key))
	}
	return value, nil
}

// loadState returns the zero State for a database that holds no contest.
func loadState(records *database.Records) (*State, error) {
	if keys, err := records.Keys("*"); err != nil || len(keys) == 0 {
		return &State{}, err
	}
	settings, err := readRecord[Settings](records, settingsKey)
	if err != nil {
		return nil, err
	}
	keys, err := records.Keys(entrantPattern)
	if err != nil {
		return nil, err
	}
	state := &State{Settings: settings}
	for _, key := range keys {
		entrant, err := loadEntrant(records, key)
		if err != nil {
			return nil, err
		}
		state.Entrants = append(state.Entrants, entrant)
	}
	slices.SortFunc(state.Entrants, func(a, b *Entrant) int { return cmp.Compare(a.ID, b.ID) })
	return state, nil
}

func loadEntrant(records *database.Records, key string) (*Entrant, error) {
	entrant, err := readRecord[Entrant](records, key)
	entrant.nameKey = nameKey(entrant.Name)
	if err != nil || entrant.Entered == 0 {
		return &entrant, err
	}
	team, err := readRecord[storedTeam](records, teamKey(entrant.ID))
	if err != nil {
		return nil, err
	}
	entrant.robots, err = team.decode()
	return &entrant, err
}
