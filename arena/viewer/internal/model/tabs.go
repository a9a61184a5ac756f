package model

import (
	"fmt"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rw1g/rw1/arena"
)

// TabSheet returns what a tab of this width shows at this tick.
func (d *Debugger) TabSheet(tab Tab, columns int) Sheet {
	switch tab {
	case LogTab:
		return d.logSheet(d.log, columns, "nothing yet")
	case FaultsTab:
		return d.logSheet(d.faults, columns, "no faults yet")
	case StackTab:
		return d.stackSheet()
	case MailTab:
		return d.mailSheet()
	}
	return d.commandsSheet()
}

func (d *Debugger) upToNow(entries []entry) []entry {
	return entries[:sort.Search(len(entries), func(i int) bool { return entries[i].tick > d.reel.Tick() })]
}

func (d *Debugger) logSheet(entries []entry, columns int, empty string) Sheet {
	entries = d.upToNow(entries)
	return Sheet{Rows: len(entries), Empty: empty, Row: func(index int) Row {
		e := entries[index]
		span := Span{e.text(columns - GutterColumns), e.tone()}
		return Row{Gutter: strconv.Itoa(e.tick), Tick: e.tick, Ran: e.tick == d.reel.Tick(), Spans: []Span{span}}
	}}
}

// text returns the fullest wording that fits some columns, or else the briefest.
func (e entry) text(columns int) string {
	for _, text := range e.wordings {
		if utf8.RuneCountInString(text) <= columns {
			return text
		}
	}
	return e.wordings[len(e.wordings)-1]
}

func (e entry) tone() Tone {
	switch e.kind {
	case arena.EventSay:
		return Quoted
	case arena.EventInterrupt, arena.EventPickUp:
		return Quiet
	case arena.EventFault, arena.EventHit, arena.EventDeath:
		return Alarming
	}
	return Plain
}

// stackSheet shows where each RET would go, the next one first.
func (d *Debugger) stackSheet() Sheet {
	stack := d.reel.Battle().Machine(d.number).Stack()
	return Sheet{Rows: len(stack), Empty: "the return stack is empty", Row: func(index int) Row {
		depth := len(stack) - index
		address := stack[depth-1]
		return d.addressRow(depth, address, strings.TrimSpace(d.listing.text(d.listing.rowOf[address])))
	}}
}

func (d *Debugger) commandsSheet() Sheet {
	commands := d.commandsOf(d.reel.Tick())
	return Sheet{Rows: len(commands), Empty: "no commands in this tick", Row: func(index int) Row {
		return d.addressRow(index+1, int(commands[index]), d.listing.program.Disassemble(int(commands[index])))
	}}
}

func (d *Debugger) addressRow(number, address int, text string) Row {
	return Row{Gutter: strconv.Itoa(number), Spans: []Span{{d.listing.place(address) + "  ", Quiet}, {string(ExpandTabs(text)), Plain}}}
}

func (d *Debugger) mailSheet() Sheet {
	messages := d.reel.Battle().Mailbox(d.number)
	return Sheet{Rows: len(messages), Empty: "the mailbox is empty", Row: func(index int) Row {
		m := messages[index]
		return Row{Gutter: strconv.Itoa(m.Tick), Tick: m.Tick, Spans: []Span{
			{strconv.Itoa(m.Code), Number}, {fmt.Sprintf(" from %s at %d,%d", d.reel.TagOf(m.Sender), m.From.Column, m.From.Row), Plain},
		}}
	}}
}
