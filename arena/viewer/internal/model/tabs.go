package model

import (
	"fmt"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rw1g/rw1/arena"
)

// TabList returns what a tab of this width shows at this tick.
func (d *Debugger) TabList(tab Tab, columns int) List {
	switch tab {
	case LogTab:
		return d.logList(d.log, columns, "nothing yet")
	case FaultsTab:
		return d.logList(d.faults, columns, "no faults yet")
	case StackTab:
		return d.stackList()
	case MailTab:
		return d.mailList()
	}
	return d.commandsList()
}

func (d *Debugger) upToNow(entries []entry) []entry {
	return entries[:sort.Search(len(entries), func(i int) bool { return entries[i].tick > d.playback.Tick() })]
}

func (d *Debugger) logList(entries []entry, columns int, empty string) List {
	entries = d.upToNow(entries)
	return List{Rows: len(entries), Empty: empty, Row: func(index int) Row {
		e := entries[index]
		span := Span{e.text(columns - GutterColumns), e.spanKind()}
		return Row{Gutter: strconv.Itoa(e.tick), Tick: e.tick, Ran: e.tick == d.playback.Tick(), Spans: []Span{span}}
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

func (e entry) spanKind() SpanKind {
	switch e.kind {
	case arena.EventSay:
		return Quoted
	case arena.EventInterrupt, arena.EventPickUp:
		return Secondary
	case arena.EventFault, arena.EventHit, arena.EventDeath:
		return Alert
	}
	return Plain
}

// stackList shows where each RET would go, the next one first.
func (d *Debugger) stackList() List {
	stack := d.playback.Battle().Machine(d.number).Stack()
	return List{Rows: len(stack), Empty: "the return stack is empty", Row: func(index int) Row {
		depth := len(stack) - index
		address := stack[depth-1]
		return d.addressRow(depth, address, strings.TrimSpace(d.listing.text(d.listing.rowOf[address])))
	}}
}

func (d *Debugger) commandsList() List {
	commands := d.commandsOf(d.playback.Tick())
	return List{Rows: len(commands), Empty: "no commands in this tick", Row: func(index int) Row {
		return d.addressRow(index+1, int(commands[index]), d.listing.program.Disassemble(int(commands[index])))
	}}
}

func (d *Debugger) addressRow(number, address int, text string) Row {
	return Row{Gutter: strconv.Itoa(number), Spans: []Span{{d.listing.place(address) + "  ", Secondary}, {string(ExpandTabs(text)), Plain}}}
}

func (d *Debugger) mailList() List {
	messages := d.playback.Battle().Mailbox(d.number)
	return List{Rows: len(messages), Empty: "the mailbox is empty", Row: func(index int) Row {
		m := messages[index]
		return Row{Gutter: strconv.Itoa(m.Tick), Tick: m.Tick, Spans: []Span{
			{strconv.Itoa(m.Code), Number}, {fmt.Sprintf(" from %s at %d,%d", d.playback.TagOf(m.Sender), m.From.Column, m.From.Row), Plain},
		}}
	}}
}
