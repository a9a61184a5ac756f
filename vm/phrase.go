package vm

import "strconv"

// Phrase is what the robots of one battle last said. The zero Phrase is empty,
// and a copy is independent of its original.
type Phrase struct {
	length int
	runes  [MaxString]rune

	indexed bool // the index is built by the first TEST after a SAY
	index   phraseIndex
}

// String returns the phrase.
func (p *Phrase) String() string { return string(p.runes[:p.length]) }

// Clear makes the phrase empty.
func (p *Phrase) Clear() { p.length, p.indexed = 0, false }

// add appends as much of a text as fits.
func (p *Phrase) add(text string) {
	for _, r := range text {
		if p.length < len(p.runes) {
			p.runes[p.length] = r
			p.length++
		}
	}
}

func (p *Phrase) matches(pattern string) bool {
	if !p.indexed {
		p.index.build(p.runes[:p.length])
		p.indexed = true
	}
	return p.index.matches(pattern, p.length)
}

// Say completes the OpSay or OpSayValues that Next has just returned.
func (m *Machine) Say(phrase *Phrase) {
	c := &m.image.commands[m.current]
	phrase.Clear()
	if c.op == OpSay {
		phrase.add(m.program.bytecode.Texts[c.data])
		return
	}
	values := m.image.templates[c.data]
	for i, text := range m.program.bytecode.Templates[c.data].Texts {
		phrase.add(text)
		if i < len(values) {
			var digits [len("-32768")]byte
			phrase.add(string(strconv.AppendInt(digits[:0], int64(m.memory[values[i]]), 10)))
		}
	}
}

// Test completes the OpTest that Next has just returned.
func (m *Machine) Test(phrase *Phrase) {
	c := &m.image.commands[m.current]
	if phrase.matches(m.program.bytecode.Texts[c.data]) {
		m.next = c.target
	}
}
