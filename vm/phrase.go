package vm

// Phrase is what the robots of one battle last said. The zero Phrase is empty,
// and a copy is independent of its original.
type Phrase struct {
	length int
	runes  spelling

	// A phrase with values is spelled out only when something reads it. Until then
	// template is not nil, and runes is out of date.
	template *template
	values   [MaxString]int16

	// Robots often say or test the same text over and over. These point to texts of
	// programs, which never change.
	said    *[]rune // nil for a phrase with values
	tested  *[]rune // the last pattern
	matched bool

	indexed bool // the index is built by the first TEST that needs it
	index   phraseIndex
}

// String returns the phrase.
func (p *Phrase) String() string {
	if p.template == nil {
		return string(p.runes[:p.length])
	}
	var runes spelling
	return string(runes[:p.template.spell(&runes, &p.values)])
}

// Clear makes the phrase empty.
func (p *Phrase) Clear() {
	p.length, p.indexed = 0, false
	p.template, p.said, p.tested = nil, nil, nil
}

func (p *Phrase) set(text *[]rune) {
	if text != p.said {
		p.Clear()
		p.length, p.said = copy(p.runes[:], *text), text
	}
}

// Say completes the OpSay or OpSayValues that Next has just returned.
func (m *Machine) Say(phrase *Phrase) {
	c := &m.image.commands[m.current]
	if c.op == OpSay {
		phrase.set(&m.image.texts[c.data])
		return
	}
	phrase.Clear()
	phrase.template = &m.image.templates[c.data]
	for i, at := range phrase.template.values {
		phrase.values[i] = m.memory[at]
	}
}

// Test completes the OpTest that Next has just returned.
func (m *Machine) Test(phrase *Phrase) {
	if phrase.template != nil {
		phrase.length = phrase.template.spell(&phrase.runes, &phrase.values)
		phrase.template = nil
	}
	c := &m.image.commands[m.current]
	if pattern := &m.image.texts[c.data]; pattern != phrase.tested {
		phrase.tested, phrase.matched = pattern, phrase.matches(*pattern)
	}
	if phrase.matched {
		m.next = c.target
	}
}
