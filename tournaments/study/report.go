package study

import (
	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
)

const reportVersion = 1

// Report is what a study found. Its JSON form is that of rw1tour study --json, to which later
// releases may add keys. Counts are sums over the team's robots and over all the battles.
type Report struct {
	Version    int    `json:"version"`
	Team       string `json:"team"`
	Seed       uint64 `json:"seed"`
	SeedString string `json:"seed_string"` // JavaScript rounds a number above 2^53
	Rounds     int    `json:"rounds"`
	Battles    int64  `json:"battles"`
	Complete   bool   `json:"complete"` // or else it was stopped before the last round ended
	Score

	Opponents []Opponent `json:"opponents"` // in the order of the gauntlet
	Maps      []Map      `json:"maps"`      // one without a name, if the gauntlet has none

	Causes          []Deaths `json:"causes"` // the commonest first
	Sides           []Side   `json:"sides"`  // front, right, back and left
	DeathsInHandler int64    `json:"deaths_in_handler"`

	TicksInDraws int64 `json:"ticks_in_draws"` // the part of Total.Ticks

	Total Figures `json:"total"`
	Lines []Line  `json:"lines"` // those that have commands, in the order of Files
	Files []File  `json:"files"`

	// Comparable is false if there were too few wins, losses or seeds to look for Differences.
	Comparable  bool         `json:"comparable"`
	Differences []Difference `json:"differences"` // the strongest first

	TypicalLosses []Loss  `json:"typical_losses"` // the commonest kind first
	Energy        []Curve `json:"energy"`         // for each outcome that occurred
}

// Score is how the team fared in some battles, with the 95% confidence interval of its score.
type Score struct {
	Wins   int64   `json:"wins"`
	Draws  int64   `json:"draws"`
	Losses int64   `json:"losses"`
	Value  float64 `json:"score"`
	Low    float64 `json:"score_low"`
	High   float64 `json:"score_high"`
}

// Opponent is the team's score against one opponent.
type Opponent struct {
	Name string `json:"opponent"`
	Score
}

// Map is the team's score on one map, and where its robots were.
type Map struct {
	Name string `json:"map"`
	Score
	Stood [][]int64 `json:"stood"` // turns that ended in each cell, by row and column
	Died  [][]int64 `json:"died"`
}

// Cause is what destroyed a robot, and who fired the missile or spent the energy.
type Cause struct {
	What arena.Cause `json:"cause"`
	By   string      `json:"by"` // "enemy", "friend" or "self"
}

// Deaths counts the robots that one cause destroyed.
type Deaths struct {
	Cause
	Count    int64 `json:"deaths"`
	InLosses int64 `json:"deaths_in_losses"`
}

// Side counts the missiles that hit the team's robots on one of their sides.
type Side struct {
	Name      string `json:"side"`
	HitsTaken int64  `json:"hits_taken"`
	FatalRuns int64  `json:"fatal_runs"` // hits that began a fatal run; see [Figures]
	Deaths    int64  `json:"deaths"`
}

// File is a source file of the team. Robots that include the same file share it.
type File struct {
	Name   string `json:"file"`   // different for each File
	Source string `json:"source"` // empty if it was stripped
}

// Place is a line of a [File].
type Place struct {
	File   string `json:"file"`
	Number int    `json:"line"`
	Text   string `json:"text"` // the start of its source or, failing that, of its bytecode
}

// Line is a line of source with its figures.
type Line struct {
	Place
	Figures
	Fault string `json:"fault,omitempty"` // the message of its first fault
}

// Figures are what a line did, and what befell robots while it was the last that they had run.
type Figures struct {
	Commands int64 `json:"commands"`
	Ticks    int64 `json:"ticks"` // turns that it ended
	Faults   int64 `json:"faults"`

	EnergySpent  int64 `json:"energy_spent"` // on RADAR and SEND
	EnergyLost   int64 `json:"energy_lost"`  // to missiles and blasts
	EnergyGained int64 `json:"energy_gained"`

	// A run of hits goes on for as long as each comes within 15 ticks of the one before.
	// FatalRuns counts those that began on this line and ended in death on any. A robot that
	// spends its last energy outside a run begins and ends one at once.
	Deaths    int64 `json:"deaths"`
	FatalRuns int64 `json:"fatal_runs"`

	// These three are counted as in an [arena.Status], so one shot's blast can be several hits.
	Shots        int64   `json:"shots"`
	Hits         int64   `json:"hits"`
	FriendlyFire int64   `json:"friendly_fire"`
	Met          Targets `json:"met"`
}

// Targets counts shots by what they met.
type Targets struct {
	Enemy   int64 `json:"enemy"`
	Friend  int64 `json:"friend"`
	Wall    int64 `json:"wall"`
	Stone   int64 `json:"stone"`
	Box     int64 `json:"box"`
	Reactor int64 `json:"reactor"`
	Missile int64 `json:"missile"`
	Nothing int64 `json:"nothing"` // still in flight when the battle ended
}

// Difference is a measure of a battle whose mean is not the same in wins as in losses, by more
// than chance explains. Only battles against the same opponent on the same map are compared,
// and for a share of turns or shots, only those in which the team took about as many turns.
type Difference struct {
	Measure     string  `json:"measure"`
	Label       string  `json:"label"`           // for people; its wording may change
	Place       *Place  `json:"place,omitempty"` // for the measure of a line
	IsShare     bool    `json:"is_share"`        // the means are fractions
	InWins      float64 `json:"in_wins"`
	InLosses    float64 `json:"in_losses"`
	Correlation float64 `json:"correlation"` // with winning
}

// Loss is the shortest of the losses whose turning points have one cause and one line.
//
// A team is behind while it has lost a greater share of its robots than its opponent has.
// The turning point is the start of the fatal run of the robot whose death put it behind for good.
type Loss struct {
	Fixture    tournaments.Fixture `json:"-"`
	Opponent   string              `json:"opponent"`
	Map        string              `json:"map,omitempty"`
	Seed       uint64              `json:"seed"`
	SeedString string              `json:"seed_string"`
	Ticks      int                 `json:"ticks"`
	Alike      int64               `json:"alike"` // losses of this kind, itself included

	TurningPoint int   `json:"turning_point"` // a tick
	Place        Place `json:"place"`         // that was running then
	Robot        int   `json:"robot"`         // its number in the battle
	DiedAt       int   `json:"died_at"`
	Cause

	// Command is left for the caller, who knows the teams' files, to fill in.
	Command string `json:"command"`
}

// Curve is the mean energy of all a team's robots together, at the end of some ticks of the
// battles with one outcome. A battle that is over counts with the energy that it ended with.
type Curve struct {
	Outcome  string    `json:"outcome"` // "win", "draw" or "loss"
	Ticks    []int     `json:"ticks"`
	Team     []float64 `json:"team"`
	Opponent []float64 `json:"opponent"`
}

func (f *Figures) add(other *Figures) {
	f.Commands += other.Commands
	f.Ticks += other.Ticks
	f.Faults += other.Faults
	f.EnergySpent += other.EnergySpent
	f.EnergyLost += other.EnergyLost
	f.EnergyGained += other.EnergyGained
	f.Deaths += other.Deaths
	f.FatalRuns += other.FatalRuns
	f.Shots += other.Shots
	f.Hits += other.Hits
	f.FriendlyFire += other.FriendlyFire
	f.Met.add(&other.Met)
}

func (t *Targets) add(other *Targets) {
	t.Enemy += other.Enemy
	t.Friend += other.Friend
	t.Wall += other.Wall
	t.Stone += other.Stone
	t.Box += other.Box
	t.Reactor += other.Reactor
	t.Missile += other.Missile
	t.Nothing += other.Nothing
}
