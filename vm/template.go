package vm

// template is a Template whose values are cells.
type template struct {
	runes  []rune // with valueMark where each value stands
	values []cell
}

const valueMark rune = -1

func (l *linker) template(source Template) template {
	t := template{runes: []rune(source.Texts[0])}
	for i, value := range source.Values {
		t.runes = append(append(t.runes, valueMark), []rune(source.Texts[i+1])...)
		t.values = append(t.values, l.locate(value).cell)
	}
	return t
}

// spelling has room for a number that begins at the last place of a phrase.
type spelling [MaxString + len("-32768")]rune

// spell writes as much of the phrase as fits, and returns its length.
func (t *template) spell(phrase *spelling, values *[MaxString]int16) (length int) {
	unused := values[:]
	for _, r := range t.runes {
		if length >= MaxString {
			break
		}
		if r != valueMark {
			phrase[length] = r
			length++
			continue
		}
		// Going through strconv and a string would take several times as long.
		magnitude := uint32(unused[0])
		if unused[0] < 0 {
			phrase[length] = '-'
			length++
			magnitude = -magnitude
		}
		unused = unused[1:]
		length += digitCount(magnitude)
		at := length - 1
		for ; magnitude >= 10; magnitude /= 10 {
			phrase[at] = '0' + rune(magnitude%10)
			at--
		}
		phrase[at] = '0' + rune(magnitude)
	}
	return min(length, MaxString)
}

func digitCount(n uint32) int {
	switch {
	case n < 10:
		return 1
	case n < 100:
		return 2
	case n < 1000:
		return 3
	case n < 10000:
		return 4
	}
	return 5
}
