package model

import (
	"fmt"
	"sort"

	"github.com/rw1g/rw1/arena"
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
	Kind         arena.EventKind
	Thing        arena.Thing
	Tick         int
	Robot, Other int
}

func newHistory(reel *stage.Reel) *History {
	h := &History{Energy: make([][]int32, len(reel.Sides))}
	cursor, marked := reel.Fork(), 0
	note := func(event arena.Event) {
		minor := event.Kind == arena.EventHit || event.Kind == arena.EventBlast
		if event.Kind == arena.EventDeath || minor && marked < marksPerTick {
			h.Marks = append(h.Marks, Mark{event.Kind, event.Thing, event.Tick, event.Robot, event.Other})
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

// Describe says what happened to the robot of a mark in the feed.
func (m *Model) Describe(mark Mark) string {
	return describeHarm(m.Reel, arena.Event{Kind: mark.Kind, Thing: mark.Thing, Robot: mark.Robot, Other: mark.Other})
}

// describeHarm words a hit, a blast or a death that the reel has reached.
func describeHarm(reel *stage.Reel, event arena.Event) string {
	switch {
	case event.Kind == arena.EventDeath:
		return "dies: " + reel.Death(reel.Battle().Robot(event.Robot))
	case event.Kind == arena.EventBlast:
		return fmt.Sprint("blows up a ", event.Thing)
	case event.Thing == arena.Missile:
		return "is hit by " + reel.Harm("missile", event.Robot, event.Other)
	}
	return "is hit by " + reel.Harm(event.Thing.String()+" blast", event.Robot, event.Other)
}
