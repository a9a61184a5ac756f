package engine

import (
	"bytes"
	"errors"
	"path"
	"slices"

	"github.com/rw1g/rw1/cmd/internal/playground/contest"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit"
)

// File is a file of a team. It has text, unless it is a compiled robot.
type File struct {
	Name     string `json:"name"` // relative, with forward slashes
	Text     string `json:"text"`
	Bytecode []byte `json:"bytecode,omitempty"`
}

func (f File) data() []byte {
	if f.Bytecode != nil {
		return f.Bytecode
	}
	return []byte(f.Text)
}

// Team is some files, or else the name of a bundled list or robot.
type Team struct {
	Name    string `json:"name"`
	Files   []File `json:"files,omitempty"`
	Bundled string `json:"bundled,omitempty"`
}

func (t Team) equal(other Team) bool {
	sameFile := func(a, b File) bool {
		return a.Name == b.Name && a.Text == b.Text && bytes.Equal(a.Bytecode, b.Bytecode)
	}
	return t.Name == other.Name && t.Bundled == other.Bundled && slices.EqualFunc(t.Files, other.Files, sameFile)
}

// admission is the entry of the latest team on one side, so that an unchanged team is not compiled again.
type admission struct {
	team  Team
	entry *admit.Entry
}

func (a *admission) of(team Team, reader *admit.Reader) *admit.Entry {
	if a.entry == nil || !a.team.equal(team) {
		*a = admission{team, enter(team, reader)}
	}
	return a.entry
}

func enter(team Team, reader *admit.Reader) *admit.Entry {
	if team.Bundled == "" {
		files := map[string][]byte{}
		for _, file := range team.Files {
			files[file.Name] = file.data()
		}
		return reader.Enter(admit.Upload(team.Name, files))[0]
	}
	read := reader.Robot
	if path.Ext(team.Bundled) == ".txt" {
		read = reader.List
	}
	entry := read(load.Bundle().File(team.Bundled))
	reader.Admit([]*admit.Entry{entry})
	return entry
}

func (e *Engine) intake() contest.Intake {
	if e.Contest == nil {
		return contest.Intake{}
	}
	return e.Contest.Intake
}

// reader is for an opponent, so it admits what either the contest or the defaults would.
func (e *Engine) reader() *admit.Reader {
	intake := e.intake()
	rules, _ := e.baseConditions() // a battle reports the error
	return &admit.Reader{
		Loader: &load.Loader{Options: lang.Options{Defines: intake.Defines}}, Deathmatch: rules.Rules.Deathmatch,
		Quotas: admit.Quotas{Commands: max(intake.Commands, admit.DefaultCommands), Cells: max(intake.Cells, admit.DefaultCells)},
	}
}

func (e *Engine) admitOwn(team Team) *admit.Entry {
	intake, reader := e.intake(), e.reader()
	reader.Only199, reader.Loader.Options.Strict = intake.Only199, intake.Strict
	reader.Quotas = admit.Quotas{Commands: intake.Commands, Cells: intake.Cells}
	return e.own.of(team, reader)
}

// Problem is a reason why a team cannot play.
type Problem struct {
	Text     string `json:"text"`
	Compiler bool   `json:"compiler"` // the language server reports it too
}

func problemsOf(entry *admit.Entry) (problems []Problem) {
	for _, err := range entry.Problems {
		_, fromCompiler := errors.AsType[lang.Diagnostics](err)
		problems = append(problems, Problem{err.Error(), fromCompiler})
	}
	return problems
}
