package model

import (
	"fmt"
	"sort"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/arena"
)

// TabSheet returns what a tab shows at this tick.
func (d *Debugger) TabSheet(tab Tab) Sheet {
	switch tab {
	case LogTab:
		return d.logSheet(d.log, "nothing yet")
	case FaultsTab:
		return d.logSheet(d.faults, "no faults yet")
	case StackTab:
		return d.stackSheet()
	case MailTab:
		return d.mailSheet()
	}
	return d.commandsSheet()
}

func (d *Debugger) upToNow(entries []entry) []entry {
	return entries[:sort.Search(len(entries), func(i int) bool { return entries[i].Tick > d.reel.Tick() })]
}

func (d *Debugger) logSheet(entries []entry, empty string) Sheet {
	entries = d.upToNow(entries)
	return Sheet{Rows: len(entries), Empty: empty, Row: func(index int) Row {
		e := entries[index]
		return Row{Gutter: strconv.Itoa(e.Tick), Tick: e.Tick, Ran: e.Tick == d.reel.Tick(), Spans: []Span{d.describe(e)}}
	}}
}

func (d *Debugger) describe(e entry) Span {
	switch e.Kind {
	case arena.EventSay:
		return Span{`says "` + e.phrase + `"`, Quoted}
	case arena.EventPrint:
		return Span{fmt.Sprint("prints ", e.Value), Plain}
	case arena.EventDump:
		return Span{"dumps (click to see)", Plain}
	case arena.EventSend:
		return Span{fmt.Sprintf("sends %d to %s", e.Value, d.tag(e.Other)), Plain}
	case arena.EventReceive:
		return Span{fmt.Sprintf("receives %d from %s", e.Value, d.tag(e.Other)), Plain}
	case arena.EventInterrupt:
		return Span{"enters ON HIT", Quiet}
	case arena.EventPickUp:
		return Span{fmt.Sprintf("takes %d missiles", e.Value), Quiet}
	case arena.EventFault:
		return Span{fmt.Sprintf("%s: %v", d.listing.place(e.Address), e.Fault), Alarming}
	}
	return Span{describeHarm(d.reel, e.Event), Alarming}
}

func (d *Debugger) tag(number int) string {
	switch {
	case number == 0:
		return "all"
	case number < 0 || number > len(d.reel.Actors):
		return fmt.Sprintf("%d (no robot)", number)
	}
	return d.reel.Actor(number).Tag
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
			{strconv.Itoa(m.Code), Number}, {fmt.Sprintf(" from %s at %d,%d", d.tag(m.Sender), m.From.Column, m.From.Row), Plain},
		}}
	}}
}
