package vm

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// Bounds on the tables that the rules do not limit. They keep a small hostile file
// from decoding into a large value.
const (
	maxDimensions = 16
	maxFiles      = 1024
	maxLabels     = 1 << 19
	maxLine       = 1 << 24
	maxTable      = math.MaxUint16 + 1
	maxJumpTable  = math.MaxInt16 - FirstLabelValue + 1
)

// verify checks everything that the machine, and any reader of a loaded
// program, relies on without checking again.
func (b *Bytecode) verify() error {
	for _, check := range []func() error{b.verifyHeader, b.verifyMemory, b.verifyTables, b.verifyCode, b.verifySwitches, b.verifySource} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (b *Bytecode) verifyHeader() error {
	if b.Color > 0xFFFFFF {
		return fmt.Errorf("colour %X is not RRGGBB", b.Color)
	}
	for _, row := range b.Image {
		if slices.Max(row[:]) > 15 {
			return errors.New("the image has a colour above 15")
		}
	}
	if slices.Max(b.Mounts[:]) > Gun {
		return errors.New("a mount holds an unknown device")
	}
	return verifyStrings(b.Name, b.Author)
}

func (b *Bytecode) verifyMemory() error {
	tooMany := fmt.Errorf("more than the limit of %d variable and array cells", MaxCells)
	cells := len(b.Variables)
	if cells > MaxCells {
		return tooMany
	}
	if b.Preserved < 0 || b.Preserved > len(b.Variables) || b.Preserved > 0 && !b.HasHandler {
		return fmt.Errorf("the interrupt cannot preserve %d variables", b.Preserved)
	}
	for _, array := range b.Arrays {
		if n := len(array.Dimensions); n < 1 || n > maxDimensions || slices.Min(array.Dimensions) < 1 {
			return fmt.Errorf("array %q needs 1 to %d dimensions, each at least 1", array.Name, maxDimensions)
		}
		cells += array.Size()
		if cells > MaxCells {
			return tooMany
		}
		if len(array.Initial) > array.Size() {
			return fmt.Errorf("array %q has more initial values than cells", array.Name)
		}
	}
	return nil
}

func (b *Bytecode) verifyTables() error {
	if max(len(b.Texts), len(b.Lists), len(b.Templates)) > maxTable {
		return fmt.Errorf("a table has more than %d entries", maxTable)
	}
	if len(b.JumpTable) > maxJumpTable {
		return fmt.Errorf("more than the limit of %d labels used as values", maxJumpTable)
	}
	for _, list := range b.Lists {
		if len(list) > MaxCells {
			return fmt.Errorf("an initialiser has more than %d values", MaxCells)
		}
	}
	for _, template := range b.Templates {
		if err := b.verifyTemplate(template); err != nil {
			return err
		}
	}
	return verifyStrings(b.Texts...)
}

func (b *Bytecode) verifyTemplate(template Template) error {
	if len(template.Texts) != len(template.Values)+1 || len(template.Values) > MaxString {
		return errors.New("a phrase's texts and values do not alternate")
	}
	for _, value := range template.Values {
		if value.Indexed {
			return errors.New("a phrase holds an array element")
		}
		if err := b.verifyOperand(value); err != nil {
			return err
		}
	}
	return verifyStrings(strings.Join(template.Texts, ""))
}

func (b *Bytecode) verifyCode() error {
	if len(b.Code) > MaxCommands+1 {
		return fmt.Errorf("more than the limit of %d commands", MaxCommands)
	}
	// A closing END is what keeps the next address of every other command valid.
	if len(b.Code) == 0 || b.Code[len(b.Code)-1].Op != OpEnd {
		return errors.New("the code does not close with END")
	}
	if err := b.verifyAddresses(b.Start, b.Handler); err != nil {
		return err
	}
	for address, instruction := range b.Code {
		if err := b.verifyInstruction(instruction); err != nil {
			return fmt.Errorf("command %d (%v): %w", address, instruction.Op, err)
		}
	}
	return b.verifyAddresses(b.JumpTable...)
}

func (b *Bytecode) verifyInstruction(in Instruction) error {
	if in.Op >= opCount {
		return errors.New("unknown operation")
	}
	if in != in.withoutUnusedFields() {
		return errors.New("a field that the operation does not use is set")
	}
	for _, operand := range [...]Operand{in.Dst, in.A, in.B} {
		if err := b.verifyOperand(operand); err != nil {
			return err
		}
	}
	uses, data := ops[in.Op].uses, int(in.Data)
	switch {
	case uses.has(usesDst) && !in.Dst.writable():
		return errors.New("the target cannot be written")
	case uses.has(usesElement) && !in.Dst.Indexed:
		return errors.New("the operand is not an array")
	case (in.Op == OpDeclare || in.Op == OpFill) && (in.Dst.Kind != KindNumber || in.Dst.Value != 0):
		return errors.New("the operand is not the first element of an array")
	case uses.has(usesText) && data >= len(b.Texts),
		uses.has(usesList) && data >= len(b.Lists),
		uses.has(usesTemplate) && data >= len(b.Templates):
		return fmt.Errorf("there is no table entry %d", data)
	case uses.has(usesList) && len(b.Lists[data]) > b.Arrays[in.Dst.Array].Size():
		return errors.New("more values than the array has cells")
	}
	return b.verifyAddresses(in.Target)
}

// verifySwitches requires the nth OpSwitch to use the nth table. With no table
// shared, visiting every instruction's cases takes time linear in the file's size.
func (b *Bytecode) verifySwitches() error {
	tables, total := 0, 0
	for address, in := range b.Code {
		if !ops[in.Op].uses.has(usesCases) {
			continue
		}
		if int(in.Data) != tables || tables == len(b.Switches) {
			return fmt.Errorf("command %d (%v): it does not have the next table of cases", address, in.Op)
		}
		if err := b.verifyCases(b.Switches[tables]); err != nil {
			return fmt.Errorf("command %d (%v): %w", address, in.Op, err)
		}
		total += len(b.Switches[tables])
		tables++
	}
	switch {
	case tables < len(b.Switches):
		return errors.New("a table of cases belongs to no command")
	case total > MaxCases:
		return fmt.Errorf("more than the limit of %d cases", MaxCases)
	}
	return nil
}

func (b *Bytecode) verifyCases(cases []Case) error {
	for i, c := range cases {
		if c.Low > c.High || i > 0 && cases[i-1].High >= c.Low {
			return errors.New("the cases overlap or are out of order")
		}
		if err := b.verifyAddresses(c.Target); err != nil {
			return err
		}
	}
	return nil
}

func (in Instruction) withoutUnusedFields() Instruction {
	uses, used := ops[in.Op].uses, Instruction{Op: in.Op}
	if uses.has(usesDst | usesElement) {
		used.Dst = in.Dst
	}
	if uses.has(usesA) {
		used.A = in.A
	}
	if uses.has(usesB) {
		used.B = in.B
	}
	if uses.has(usesTarget) {
		used.Target = in.Target
	}
	if uses.has(usesData) {
		used.Data = in.Data
	}
	return used
}

func (o Operand) writable() bool {
	return o.Indexed || o.Kind == KindVariable || o.Kind == KindRegister && o.Value <= int16(K)
}

func (b *Bytecode) verifyOperand(o Operand) error {
	switch value := int(o.Value); {
	case o.Kind > KindVariable:
		return fmt.Errorf("unknown kind of operand %d", o.Kind)
	case o.Kind == KindRegister && (value < 0 || value >= int(registerCount)):
		return fmt.Errorf("there is no register %d", value)
	case o.Kind == KindVariable && (value < 0 || value >= len(b.Variables)):
		return fmt.Errorf("there is no variable %d", value)
	case o.Indexed && int(o.Array) >= len(b.Arrays), !o.Indexed && o.Array != 0:
		return fmt.Errorf("there is no array %d", o.Array)
	}
	return nil
}

func (b *Bytecode) verifyAddresses(addresses ...uint16) error {
	for _, address := range addresses {
		if int(address) >= len(b.Code) {
			return fmt.Errorf("address %d is outside the code", address)
		}
	}
	return nil
}

func (b *Bytecode) verifySource() error {
	if len(b.Files) > maxFiles || len(b.Labels) > maxLabels {
		return fmt.Errorf("more than %d source files or %d labels", maxFiles, maxLabels)
	}
	if len(b.Positions) != 0 && len(b.Positions) != len(b.Code) {
		return errors.New("the line table does not match the code")
	}
	for _, at := range b.Positions {
		if at.File < 0 || at.File >= len(b.Files) || at.Line < 1 || at.Line > maxLine {
			return fmt.Errorf("there is no line %d in source file %d", at.Line, at.File)
		}
	}
	for _, label := range b.Labels {
		if err := b.verifyAddresses(label.Address); err != nil {
			return err
		}
	}
	return nil
}

func verifyStrings(texts ...string) error {
	for _, text := range texts {
		if !utf8.ValidString(text) {
			return errors.New("a string is not UTF-8")
		}
		if utf8.RuneCountInString(text) > MaxString {
			return fmt.Errorf("a string is over the limit of %d characters", MaxString)
		}
	}
	return nil
}
