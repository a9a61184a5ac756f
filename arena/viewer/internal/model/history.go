package model

import (
	"sort"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/render"
)

// marksPerTick bounds the memory of a battle in which everyone is always being
// hit. Deaths are marked regardless.
const marksPerTick = 4

// History is a summary of a whole battle, for the timeline and the feed.
type History struct {
	Energy     [][]int32 // by side and tick
	MostEnergy int
	Marks      []Mark // in order

	ticks []int // that have marks
}

// Mark is a hit, a blast or a death.
type Mark struct {
	Kind        arena.EventKind
	Tick, Robot int
	Wordings    []string // from the fullest to the briefest
}

func newHistory(playback *render.Playback) *History {
	h := &History{Energy: make([][]int32, len(playback.Sides))}
	cursor := playback.Fork()
	marked := 0 // in this tick
	record := func(event arena.Event) {
		minor := event.Kind == arena.EventHit || event.Kind == arena.EventBlast
		if event.Kind == arena.EventDeath || minor && marked < marksPerTick {
			wordings := playback.Describe(cursor.Battle(), event, nil)
			h.Marks = append(h.Marks, Mark{event.Kind, event.Tick, event.Robot, wordings})
			marked++
		}
	}
	h.addEnergy(playback, cursor.Battle())
	for !cursor.Battle().Over() {
		marked = 0
		cursor.Step(record)
		if marked > 0 {
			h.ticks = append(h.ticks, cursor.Battle().Tick())
		}
		h.addEnergy(playback, cursor.Battle())
	}
	return h
}

func (h *History) addEnergy(playback *render.Playback, battle *arena.Battle) {
	for i, side := range playback.Sides {
		total := 0
		for _, member := range side.Members {
			total += battle.Machine(member.Number).Energy()
		}
		h.Energy[i] = append(h.Energy[i], int32(total))
		h.MostEnergy = max(h.MostEnergy, total)
	}
}

// Feed returns the marks up to the tick on display.
func (m *Model) Feed() []Mark {
	marks := m.History.Marks
	return marks[:sort.Search(len(marks), func(i int) bool { return marks[i].Tick > m.Tick() })]
}
