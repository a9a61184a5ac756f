package expand

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// expandLine replaces the macros in a line. The result is valid until the next call.
func (m *macros) expandLine(line []scan.Token) []scan.Token {
	if !slices.ContainsFunc(line, isMacro) {
		return line
	}
	m.noteUses(line)
	m.buffer = m.expandEach(m.buffer[:0], line)
	return joinWords(m.buffer)
}

// expandEach is expand for what the author wrote. At the first use that fails it
// gives a Failed token, and of the rest only the braces, so that they still pair up.
func (m *macros) expandEach(out, tokens []scan.Token) []scan.Token {
	for len(tokens) > 0 {
		if !isMacro(tokens[0]) {
			out, tokens = append(out, tokens[0]), tokens[1:]
			continue
		}
		expanded, rest, ok := m.expandUse(out, tokens, 0)
		if !ok {
			out = append(out, scan.Token{Span: tokens[0].Span, Kind: scan.Failed})
			return append(out, slices.DeleteFunc(slices.Clone(tokens), func(t scan.Token) bool { return !t.Is("{") && !t.Is("}") })...)
		}
		out, tokens = expanded, rest
	}
	return out
}

// expansion is what one use of a macro with arguments gave.
type expansion struct {
	use    []scan.Token // with its arguments
	result []scan.Token
	work   int
	calls  int // macros.calls before it
}

// expand appends tokens to out with their macros replaced.
//
// Tables are filled by macros that repeat their argument, within one another. So a
// use that is the same as the one before gets a copy of that one's result, for the
// same charge. One that would pass a limit is expanded, to find where it does.
func (m *macros) expand(out, tokens []scan.Token, depth int) (_ []scan.Token, ok bool) {
	var last expansion
	for len(tokens) > 0 {
		switch length := len(last.use); {
		case !isMacro(tokens[0]):
			out, tokens = append(out, tokens[0]), tokens[1:]
		case length > 1 && length <= len(tokens) && slices.Equal(tokens[:length], last.use) && last.calls == m.calls && m.affords(last.work):
			m.countWork(&tokens[0], last.work)
			out, tokens = append(out, last.result...), tokens[length:]
		default:
			use, start, work, calls := tokens, len(out), m.work, m.calls
			out, tokens, ok = m.expandUse(out, tokens, depth)
			if !ok {
				return out, false
			}
			last = expansion{use: use[:len(use)-len(tokens)], result: out[start:], work: m.work - work, calls: calls}
		}
	}
	return out, true
}

// expandUse appends what the macro at the start of some tokens, with its arguments,
// stands for.
func (m *macros) expandUse(out, tokens []scan.Token, depth int) (_, rest []scan.Token, ok bool) {
	use := &tokens[0]
	macro := m.current[use.Text]
	if macro == nil {
		m.reportUnknown(use)
		return out, nil, false
	}
	if macro.Definition.File == nil {
		m.applied[use.Text] = true
	}
	if depth == maxMacroDepth {
		m.report.Fatalf(use.Span, "macros are nested over the limit of %d deep", maxMacroDepth).
			Hintf("does @%s use itself?", source.Short(use.Text))
		return out, nil, false
	}
	rest, ok = m.splitArguments(macro, use, tokens[1:])
	if !ok {
		return out, nil, false
	}
	body, ok := m.substitute(m.bodies[depth][:0], macro, use)
	if !ok {
		return out, nil, false
	}
	m.bodies[depth] = body
	out, ok = m.expand(out, body, depth+1)
	if macro.takesBrackets && len(rest) >= 2 && rest[0].Is("(") && rest[1].Is(")") {
		rest = rest[2:]
		m.calls++
		if len(out) > 0 {
			out[len(out)-1].Called = true
		}
	}
	return out, rest, ok
}

// splitArguments sets m.arguments to the bracketed list that follows the use of a macro.
func (m *macros) splitArguments(macro *Macro, use *scan.Token, tokens []scan.Token) (rest []scan.Token, ok bool) {
	m.arguments = m.arguments[:0]
	if macro.Parameters == 0 {
		return tokens, true
	}
	depth, start := 0, 1
	for i := 0; i < len(tokens) && tokens[0].Is("("); i++ {
		switch token := &tokens[i]; {
		case token.Is("(") || token.Is("[") || token.Is("{"):
			depth++
		case token.Is(")") || token.Is("]") || token.Is("}"):
			depth--
		}
		if depth == 0 && i > 1 || depth == 1 && tokens[i].Is(",") {
			m.arguments = append(m.arguments, tokens[start:i])
			start = i + 1
		}
		if depth > 0 {
			continue
		}
		if len(m.arguments) == macro.Parameters {
			return tokens[i+1:], m.countWork(use, i)
		}
		m.report.Errorf(use.Span, "@%s takes %d in brackets, not %d", source.Short(macro.Name), macro.Parameters, len(m.arguments))
		m.countWork(use, i)
		return nil, false
	}
	m.report.Errorf(use.Span, "@%s needs its arguments in brackets, on one line", source.Short(macro.Name))
	return nil, false
}

// substitute fills an empty buffer with a macro's body, with m.arguments in place of
// parameters.
func (m *macros) substitute(body []scan.Token, macro *Macro, use *scan.Token) (_ []scan.Token, ok bool) {
	body = slices.Grow(body, len(macro.body))
	for i := range macro.body {
		token, start := &macro.body[i], len(body)
		body = m.appendReplacement(body, token, use.Span)
		size := 0
		for j := start; j < len(body); j++ {
			size += len(body[j].Text)
		}
		if !m.countWork(use, max(size, len(body)-start, 1)) {
			return nil, false
		}
		if len(body) > start {
			body[start].Spaced = token.Spaced
		}
	}
	if len(body) > 0 {
		body[0].Spaced = use.Spaced
	}
	return body, true
}

// appendReplacement appends what a token of a macro's body stands for at a use. Only
// the first digit of a parameter is its number, so that @1_done makes a new name from
// the argument.
func (m *macros) appendReplacement(body []scan.Token, token *scan.Token, use source.Span) []scan.Token {
	if !isParameter(token) || token.Text[0] == '0' || int(token.Text[0]-'0') > len(m.arguments) {
		body = append(body, *token)
		body[len(body)-1].Span = use
		return body
	}
	body = append(body, m.arguments[token.Text[0]-'1']...)
	if suffix := token.Text[1:]; suffix != "" {
		body = append(body, scan.Token{Span: use, Kind: scan.Word, Text: suffix})
	}
	return body
}

func (m *macros) affords(work int) bool { return m.work+work <= maxExpansion && m.meter.Affords(work) }

func (m *macros) countWork(use *scan.Token, work int) bool {
	m.work += work
	if m.work > maxExpansion {
		m.report.Fatalf(use.Span, "macros expand to over the limit of %d characters", maxExpansion)
		return false
	}
	return m.spend(use, work)
}

// spend counts characters, and stops the compiler if the allowance runs out.
func (m *macros) spend(at *scan.Token, characters int) bool {
	ok := m.meter.Spend(characters)
	if !ok {
		m.report.Fatalf(at.Span, "with its includes and macros, the robot is over the size that is allowed here")
	}
	return ok
}

// joinWords makes one word of words that touch, as they would be had the macros
// been replaced in the text. That is how a macro makes labels of its own.
func joinWords(tokens []scan.Token) []scan.Token {
	var lastText string // which a table repeats, and need not be allocated again
	text, kept := make([]byte, 0, 64), 0
	for i := 0; i < len(tokens); kept++ {
		end := i + 1
		for tokens[i].Kind == scan.Word && end < len(tokens) && tokens[end].Kind == scan.Word && !tokens[end].Spaced {
			end++
		}
		if kept < i {
			tokens[kept] = tokens[i]
		}
		if end > i+1 {
			text = text[:0]
			for part := i; part < end; part++ {
				text = append(text, tokens[part].Text...)
			}
			if string(text) != lastText {
				lastText = string(text)
			}
			token, last := &tokens[kept], &tokens[end-1]
			token.Text, token.Span, token.Called = lastText, token.To(last.Span), last.Called
		}
		i = end
	}
	return tokens[:kept]
}
