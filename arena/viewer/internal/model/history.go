package model

import (
	"sort"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/describe"
	"github.com/rw1g/rw1/arena/internal/stage"
)

// marksPerTick bounds the memory of a battle in which everyone is always being
// hit. Deaths are marked regardless.
const marksPerTick = 4

// History is the outline of a whole battle.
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

func newHistory(reel *stage.Reel) *History {
	h := &History{Energy: make([][]int32, len(reel.Sides))}
	cursor, marked := reel.Fork(), 0
	note := func(event arena.Event) {
		minor := event.Kind == arena.EventHit || event.Kind == arena.EventBlast
		if event.Kind == arena.EventDeath || minor && marked < marksPerTick {
			wordings := describe.Event(cursor.Battle(), event, reel.TagOf, nil)
			h.Marks = append(h.Marks, Mark{event.Kind, event.Tick, event.Robot, wordings})
			marked++
		}
	}
	for h.addEnergy(reel, cursor.Battle()); !cursor.Battle().Over(); marked = 0 {
		if cursor.Step(note); marked > 0 {
			h.ticks = append(h.ticks, cursor.Battle().Tick())
		}
		h.addEnergy(reel, cursor.Battle())
	}
	return h
}

func (h *History) addEnergy(reel *stage.Reel, battle *arena.Battle) {
	for i, side := range reel.Sides {
		total := 0
		for _, member := range side.Members {
			total += battle.Machine(member.Number).Energy()
		}
		h.Energy[i], h.MostEnergy = append(h.Energy[i], int32(total)), max(h.MostEnergy, total)
	}
}

// Feed returns the marks up to the tick on show.
func (m *Model) Feed() []Mark {
	marks := m.History.Marks
	return marks[:sort.Search(len(marks), func(i int) bool { return marks[i].Tick > m.Tick() })]
}
