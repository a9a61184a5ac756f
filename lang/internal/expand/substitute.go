package expand

import (
	"slices"
	"strings"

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
		expanded, rest, ok := m.expandFirst(out, tokens, 0)
		if !ok {
			out = append(out, scan.Token{Span: tokens[0].Span, Kind: scan.Failed})
			return append(out, slices.DeleteFunc(slices.Clone(tokens), func(t scan.Token) bool { return !t.Is("{") && !t.Is("}") })...)
		}
		out, tokens = expanded, rest
	}
	return out
}

// expand appends tokens to out with their macros replaced.
func (m *macros) expand(out, tokens []scan.Token, depth int) (_ []scan.Token, ok bool) {
	ok = true
	for ok && len(tokens) > 0 {
		out, tokens, ok = m.expandFirst(out, tokens, depth)
	}
	return out, ok
}

// expandFirst appends the first token or, if that is a macro, what it and its
// arguments stand for.
func (m *macros) expandFirst(out, tokens []scan.Token, depth int) (_, rest []scan.Token, ok bool) {
	use := tokens[0]
	if !isMacro(use) {
		return append(out, use), tokens[1:], true
	}
	macro := m.current[use.Text]
	if macro == nil {
		m.reportUnknown(use)
		return out, nil, false
	}
	if depth == maxMacroDepth {
		m.report.Fatalf(use.Span, "macros are nested over the limit of %d deep", maxMacroDepth).
			Hintf("does @%s use itself?", source.Short(use.Text))
		return out, nil, false
	}
	arguments, rest, ok := m.arguments(macro, use, tokens[1:])
	if !ok {
		return out, nil, false
	}
	body, ok := m.substitute(macro, use, arguments)
	if !ok {
		return out, nil, false
	}
	out, ok = m.expand(out, body, depth+1)
	if macro.takesBrackets && len(rest) >= 2 && rest[0].Is("(") && rest[1].Is(")") {
		rest = rest[2:]
		if len(out) > 0 {
			out[len(out)-1].Called = true
		}
	}
	return out, rest, ok
}

// arguments splits off the bracketed list that follows the use of a macro.
func (m *macros) arguments(macro *Macro, use scan.Token, tokens []scan.Token) (arguments [][]scan.Token, rest []scan.Token, ok bool) {
	if macro.Parameters == 0 {
		return nil, tokens, true
	}
	depth, start := 0, 1
	for i := 0; i < len(tokens) && tokens[0].Is("("); i++ {
		switch token := tokens[i]; {
		case token.Is("(") || token.Is("[") || token.Is("{"):
			depth++
		case token.Is(")") || token.Is("]") || token.Is("}"):
			depth--
		}
		if depth == 0 && i > 1 || depth == 1 && tokens[i].Is(",") {
			arguments = append(arguments, tokens[start:i])
			start = i + 1
		}
		if depth > 0 {
			continue
		}
		if len(arguments) == macro.Parameters {
			return arguments, tokens[i+1:], m.countWork(use, i)
		}
		m.report.Errorf(use.Span, "@%s takes %d in brackets, not %d", source.Short(macro.Name), macro.Parameters, len(arguments))
		m.countWork(use, i)
		return nil, nil, false
	}
	m.report.Errorf(use.Span, "@%s needs its arguments in brackets, on one line", source.Short(macro.Name))
	return nil, nil, false
}

// substitute returns a macro's body with arguments in place of parameters.
func (m *macros) substitute(macro *Macro, use scan.Token, arguments [][]scan.Token) (body []scan.Token, ok bool) {
	body = make([]scan.Token, 0, len(macro.body))
	for _, token := range macro.body {
		token.Span = use.Span
		replacement := []scan.Token{token}
		if isParameter(token) {
			replacement = argumentFor(token, arguments)
		}
		size := 1
		for _, part := range replacement {
			size += len(part.Text)
		}
		if !m.countWork(use, max(size-1, len(replacement), 1)) {
			return nil, false
		}
		body = append(body, replacement...)
		if len(replacement) > 0 {
			body[len(body)-len(replacement)].Spaced = token.Spaced
		}
	}
	if len(body) > 0 {
		body[0].Spaced = use.Spaced
	}
	return body, true
}

// argumentFor returns what a parameter stands for. Only its first digit is the
// parameter, so that @1_done makes a new name from the argument.
func argumentFor(parameter scan.Token, arguments [][]scan.Token) []scan.Token {
	number := int(parameter.Text[0] - '0')
	if number < 1 || number > len(arguments) {
		return []scan.Token{parameter}
	}
	argument := arguments[number-1]
	if suffix := parameter.Text[1:]; suffix != "" {
		return append(slices.Clip(argument), scan.Token{Span: parameter.Span, Kind: scan.Word, Text: suffix})
	}
	return argument
}

func (m *macros) countWork(use scan.Token, work int) bool {
	m.work += work
	if m.work > maxExpansion {
		m.report.Fatalf(use.Span, "macros expand to over the limit of %d characters", maxExpansion)
		return false
	}
	return m.spend(use, work)
}

// spend takes characters off the allowance, and stops the compiler if it runs out.
func (m *macros) spend(at scan.Token, characters int) bool {
	if m.allowance == nil {
		return true
	}
	*m.allowance -= characters
	if *m.allowance < 0 {
		m.report.Fatalf(at.Span, "with its includes and macros, the robot is over the size that is allowed here")
	}
	return *m.allowance >= 0
}

// joinWords makes one word of words that touch, as they would be had the macros
// been replaced in the text. That is how a macro makes labels of its own.
func joinWords(tokens []scan.Token) []scan.Token {
	joined := tokens[:0]
	for i := 0; i < len(tokens); {
		token, end := tokens[i], i+1
		for token.Kind == scan.Word && end < len(tokens) && tokens[end].Kind == scan.Word && !tokens[end].Spaced {
			end++
		}
		if end > i+1 {
			var text strings.Builder
			for _, part := range tokens[i:end] {
				text.WriteString(part.Text)
			}
			token.Text, token.Span, token.Called = text.String(), token.To(tokens[end-1].Span), tokens[end-1].Called
		}
		joined = append(joined, token)
		i = end
	}
	return joined
}
