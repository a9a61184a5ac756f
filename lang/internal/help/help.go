// Package help describes the words of the language, once, for both the language
// server and the tables of the manual.
//
// The marks [D], [I] and [O] are those of the manual: documented, inferred, ours.
package help

import (
	"fmt"
	"slices"
	"strings"
)

// Group is a table of the manual.
type Group string

// The groups.
const (
	Header     Group = "header"
	Commands   Group = "commands"
	Registers  Group = "registers"
	Statements Group = "statements" // only 2.0 has them
	Extensions Group = "extensions" // only 2.0 has them, and their words are not reserved
)

// Topic is the help for one or more words. Its texts are Markdown.
type Topic struct {
	Group Group
	Words string // apart by spaces
	Forms string
	Cost  string // of a command
	Sets  string // the registers that a command may change
	Text  string
}

// Topics returns all topics in the order of the manual.
func Topics() []Topic { return slices.Concat(header, commands, registers, statements, extensions) }

// About returns the topics of a word, which for LEFT and RIGHT are two.
func About(word string) []Topic {
	return slices.DeleteFunc(Topics(), func(topic Topic) bool {
		return !slices.ContainsFunc(strings.Fields(topic.Words), func(listed string) bool {
			return listed == word || topic.Group != Registers && strings.EqualFold(listed, word)
		})
	})
}

// Markdown returns the topic as an editor shows it.
func (t Topic) Markdown() string {
	text := t.Forms + "\n\n" + strings.NewReplacer(" [D]", "", " [I]", "", " [O]", "").Replace(t.Text)
	if t.Cost != "" {
		text += "\n\nCost: " + t.Cost + "."
	}
	if t.Sets != "" {
		text += " Sets " + t.Sets + "."
	}
	return text
}

// Table returns a group as the manual shows it.
func Table(group Group) string {
	var table strings.Builder
	row := func(cells ...string) {
		if group != Commands {
			cells = []string{cells[0], cells[3]}
		}
		for _, cell := range cells {
			fmt.Fprintf(&table, "| %s ", strings.ReplaceAll(cell, "|", `\|`))
		}
		table.WriteString("|\n")
	}
	titles := map[Group]string{Header: "Line", Commands: "Command", Registers: "Register", Statements: "Statement", Extensions: "Form"}
	row(titles[group], "Cost", "Sets", "Meaning")
	row("---", "---", "---", "---")
	for _, topic := range Topics() {
		if topic.Group == group {
			row(topic.Forms, topic.Cost, topic.Sets, topic.Text)
		}
	}
	return table.String()
}
