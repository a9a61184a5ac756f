package vm

import (
	"fmt"
	"strconv"
	"strings"
)

// Disassemble returns the instruction at an address as one line, such as
// "if.eq N, 6 -> 12". Names and strings that hold control characters are quoted.
// It panics if the address is outside the code.
func (p *Program) Disassemble(address int) string {
	b := &p.bytecode
	in := b.Code[address]
	uses := ops[in.Op].uses

	var parts []string
	switch {
	case in.Op == OpDeclare || in.Op == OpFill:
		parts = append(parts, printableName(b.Arrays[in.Dst.Array].Name, int(in.Dst.Array)))
	case uses.has(usesDst | usesElement):
		parts = append(parts, b.formatOperand(in.Dst))
	}
	if uses.has(usesA) {
		parts = append(parts, b.formatOperand(in.A))
	}
	if uses.has(usesB) {
		parts = append(parts, b.formatOperand(in.B))
	}
	switch {
	case uses.has(usesText):
		parts = append(parts, strconv.Quote(b.Texts[in.Data]))
	case uses.has(usesList):
		parts = append(parts, formatList(b.Lists[in.Data]))
	case uses.has(usesTemplate):
		parts = append(parts, b.formatTemplate(b.Templates[in.Data])...)
	case uses.has(usesCases):
		parts = append(parts, "cases: "+strconv.Itoa(len(b.Switches[in.Data])), "else")
	}

	text := strings.TrimSpace(in.Op.String() + " " + strings.Join(parts, ", "))
	if uses.has(usesTarget) {
		text += " -> " + strconv.Itoa(int(in.Target))
	}
	return text
}

func (b *Bytecode) formatOperand(o Operand) string {
	var text string
	switch o.Kind {
	case KindNumber:
		text = strconv.Itoa(int(o.Value))
	case KindRegister:
		text = Register(o.Value).String()
	case KindVariable:
		text = printableName(b.Variables[o.Value], int(o.Value))
	}
	if o.Indexed {
		return printableName(b.Arrays[o.Array].Name, int(o.Array)) + "[" + text + "]"
	}
	return text
}

func (b *Bytecode) formatTemplate(template Template) []string {
	var parts []string
	for i, text := range template.Texts {
		if text != "" {
			parts = append(parts, strconv.Quote(text))
		}
		if i < len(template.Values) {
			parts = append(parts, b.formatOperand(template.Values[i]))
		}
	}
	return parts
}

func formatList(values []int16) string {
	const shown = 8
	if len(values) > shown {
		return fmt.Sprintf("%v and %d more", values[:shown], len(values)-shown)
	}
	return fmt.Sprint(values)
}

func printableName(name string, index int) string {
	if name == "" {
		return "$" + strconv.Itoa(index)
	}
	if quoted := strconv.Quote(name); len(quoted) != len(name)+len(`""`) {
		return quoted
	}
	return name
}
