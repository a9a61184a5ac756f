package study

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/vm"
)

// longestText is how much of a line a [Place] keeps, since a line can be as long as its file.
const longestText = 200

// source numbers the lines of a team that have commands. Elsewhere in this package,
// a line is an index into lines.
type source struct {
	files  []File
	lines  []Place // by file, and then by line number
	lineAt [][]int // by the robot's index in the team, and then by address
}

func newSource(team tournaments.Team) *source {
	s := new(source)
	files := fileSet{indexOf: map[fileKey]int{}, named: map[string]bool{}}
	positions := make([][]vm.Position, len(team.Robots)) // by robot and address, in the team's files
	texts := map[vm.Position]string{}
	for i, program := range team.Robots {
		positions[i] = files.locate(program)
		maps.Copy(texts, textsOf(program, positions[i]))
	}
	s.files = files.list

	sorted := slices.SortedFunc(maps.Keys(texts), comparePositions)
	for _, at := range sorted {
		s.lines = append(s.lines, Place{File: s.files[at.File].Name, Number: at.Line, Text: texts[at]})
	}
	for _, ofRobot := range positions {
		lineAt := make([]int, len(ofRobot))
		for address, at := range ofRobot {
			lineAt[address], _ = slices.BinarySearchFunc(sorted, at, comparePositions)
		}
		s.lineAt = append(s.lineAt, lineAt)
	}
	return s
}

func comparePositions(a, b vm.Position) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
}

// textsOf returns the source of each of a program's lines or, failing that, its bytecode.
func textsOf(program *vm.Program, positions []vm.Position) map[vm.Position]string {
	texts := map[vm.Position]string{}
	for address, at := range positions {
		text, seen := texts[at]
		written := program.SourceLine(address).Text
		switch {
		case !seen:
			text = cmp.Or(strings.TrimSpace(written), program.Disassemble(address))
		case written == "":
			text += "; " + program.Disassemble(address)
		}
		texts[at] = fmt.Sprintf("%.*s", longestText, text)
	}
	return texts
}

// fileSet gathers the different files of a team's robots.
type fileSet struct {
	list    []File
	indexOf map[fileKey]int
	named   map[string]bool
}

// fileKey tells files apart. Stripped files of one name are known to be the same only
// if their programs are.
type fileKey struct {
	vm.File
	strippedFrom [sha256.Size]byte
}

// locate adds a program's files, and returns the position of each of its commands in the
// set. A program without line numbers gets a file with one command to a line.
func (s *fileSet) locate(program *vm.Program) []vm.Position {
	bytecode := program.Bytecode()
	positions := make([]vm.Position, len(bytecode.Code))
	if len(bytecode.Positions) == 0 {
		file := s.add(vm.File{Name: program.Name()}, program)
		for address := range positions {
			positions[address] = vm.Position{File: file, Line: address + 1}
		}
		return positions
	}
	indexes := make([]int, len(bytecode.Files))
	for i, file := range bytecode.Files {
		indexes[i] = s.add(file, program)
	}
	for address, at := range bytecode.Positions {
		positions[address] = vm.Position{File: indexes[at.File], Line: at.Line}
	}
	return positions
}

func (s *fileSet) add(file vm.File, program *vm.Program) int {
	key := fileKey{File: file}
	if file.Text == "" {
		key.strippedFrom = program.Fingerprint()
	}
	if _, known := s.indexOf[key]; !known {
		s.indexOf[key] = len(s.list)
		s.list = append(s.list, File{Name: s.takeName(file.Name), Source: file.Text})
	}
	return s.indexOf[key]
}

// takeName numbers a name that another file has already.
func (s *fileSet) takeName(name string) string {
	unused := name
	for n := 2; s.named[unused]; n++ {
		unused = fmt.Sprintf("%s (%d)", name, n)
	}
	s.named[unused] = true
	return unused
}
