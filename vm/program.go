package vm

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"sync"
)

// Program is verified bytecode, ready to run. It never changes, and is safe for
// concurrent use.
type Program struct {
	bytecode Bytecode

	// These are worked out on first use.
	image       func() *image
	lines       func() [][]string // of each file
	fingerprint func() [sha256.Size]byte
}

// Load verifies bytecode and returns it as a Program. The Program keeps the slices
// inside it, which must not be changed afterwards.
func Load(bytecode Bytecode) (*Program, error) {
	if err := bytecode.verify(); err != nil {
		return nil, fmt.Errorf("invalid bytecode: %w", err)
	}
	return newProgram(bytecode), nil
}

func newProgram(bytecode Bytecode) *Program {
	p := &Program{bytecode: bytecode}
	p.image = sync.OnceValue(func() *image { return link(&p.bytecode) })
	p.lines = sync.OnceValue(func() [][]string {
		lines := make([][]string, len(p.bytecode.Files))
		for i, file := range p.bytecode.Files {
			lines[i] = strings.Split(file.Text, "\n")
		}
		return lines
	})
	p.fingerprint = sync.OnceValue(func() [sha256.Size]byte {
		var w writer
		w.behaviour(&p.bytecode)
		return sha256.Sum256(w.data)
	})
	return p
}

// Bytecode returns the program's data, for reading only.
func (p *Program) Bytecode() *Bytecode { return &p.bytecode }

// Name returns the name that the robot gives itself. Like all of a robot's
// text, it may hold anything, control characters included.
func (p *Program) Name() string { return p.bytecode.Name }

// Strip returns the program without its source text and labels. Line numbers
// and the names of files and variables stay, for faults and DUMP.
func (p *Program) Strip() *Program {
	stripped := p.bytecode
	stripped.Labels = nil
	stripped.Files = nil
	for _, file := range p.bytecode.Files {
		stripped.Files = append(stripped.Files, File{Name: file.Name})
	}
	return newProgram(stripped)
}

// Fingerprint identifies how the program plays. It covers the code, its data
// and the mounts, and leaves out names, author, picture and source.
func (p *Program) Fingerprint() [sha256.Size]byte { return p.fingerprint() }

// SourceLine is the line behind an instruction.
type SourceLine struct {
	File string
	Line int    // from 1
	Text string // empty if the program was stripped
}

// SourceLine returns the line behind the instruction at an address, or the zero
// SourceLine if the program does not say.
func (p *Program) SourceLine(address int) SourceLine {
	if address < 0 || address >= len(p.bytecode.Positions) {
		return SourceLine{}
	}
	at := p.bytecode.Positions[address]
	line := SourceLine{File: p.bytecode.Files[at.File].Name, Line: at.Line}
	if lines := p.lines()[at.File]; at.Line <= len(lines) {
		line.Text = lines[at.Line-1]
	}
	return line
}
