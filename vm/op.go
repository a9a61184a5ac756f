package vm

import "strconv"

// Op is the operation of an [Instruction].
type Op uint8

// The operations, with the fields of [Instruction] that each one uses. Their
// numbers are stored in .rw0 files, so new ones go at the end.
const (
	OpMove             Op = iota // Dst = A
	OpNegate                     // Dst = -A
	OpAdd                        // Dst = A + B
	OpSubtract                   // Dst = A - B
	OpMultiply                   // Dst = A * B
	OpDivide                     // Dst = A / B
	OpModulo                     // Dst = A MOD B
	OpAnd                        // Dst = A & B
	OpOr                         // Dst = A | B
	OpXor                        // Dst = A ^ B
	OpShiftLeft                  // Dst = A << B
	OpShiftRight                 // Dst = A >> B
	OpIfEqual                    // go to Target if A == B
	OpIfNotEqual                 // go to Target if A != B
	OpIfLess                     // go to Target if A < B
	OpIfLessOrEqual              // go to Target if A <= B
	OpIfGreater                  // go to Target if A > B
	OpIfGreaterOrEqual           // go to Target if A >= B
	OpGoto                       // go to Target
	OpCall                       // push the next address and go to Target
	OpReturn                     // pop an address and go there
	OpPop                        // drop an address
	OpEnd                        // go to Bytecode.Start
	OpDeclare                    // DEF of the array Dst belongs to; does nothing
	OpFill                       // fill the array Dst belongs to with Lists[Data], then zeros
	OpShot                       // store the registers in the 16 cells from the element Dst
	OpLeft                       // turn left
	OpRight                      // turn right
	OpStep                       // step ahead
	OpAct                        // work the device on side A
	OpRadar                      // find the nearest thing of type A
	OpSpy                        // copy the nearest enemy's registers
	OpSay                        // say Texts[Data]
	OpTest                       // go to Target if the phrase matches Texts[Data]
	OpSend                       // send the code A to robot B
	OpReceive                    // take a message, whose code goes to Dst
	OpPrint                      // log A
	OpDump                       // log all variables, A to a row
	OpGotoValue                  // go to the label whose value is A; see FirstLabelValue
	OpSayValues                  // say Templates[Data]
	OpCheckIndex                 // unless 0 <= A < B, fault and go to Target
	OpSwitch                     // go to the case of Switches[Data] that holds A, or else to Target

	opCount
)

// String returns the operation's mnemonic.
func (op Op) String() string {
	if op >= opCount {
		return "op" + strconv.Itoa(int(op))
	}
	return ops[op].name
}

// Free reports whether the turn goes on after the operation. After [OpSwitch] it
// does so only for a value from 0 to [MaxFreeCase].
func (op Op) Free() bool { return op < opCount && ops[op].free }

// Jumps reports whether the operation uses [Instruction.Target].
func (op Op) Jumps() bool { return op < opCount && ops[op].uses.has(usesTarget) }

// Apply returns what an operation from [OpMove] to [OpShiftRight] stores, so
// that a compiler folds constants exactly as the machine would. It reports
// false for a division by zero and for any other operation.
func (op Op) Apply(a, b int16) (int16, bool) {
	switch op {
	case OpMove:
		return a, true
	case OpNegate:
		return -a, true
	case OpAdd:
		return a + b, true
	case OpSubtract:
		return a - b, true
	case OpMultiply:
		return a * b, true
	case OpDivide:
		if b != 0 {
			return a / b, true
		}
	case OpModulo:
		if b != 0 {
			return a % b, true
		}
	case OpAnd:
		return a & b, true
	case OpOr:
		return a | b, true
	case OpXor:
		return a ^ b, true
	case OpShiftLeft:
		return a << (b & 15), true
	case OpShiftRight:
		return a >> (b & 15), true
	}
	return 0, false
}

// Holds reports whether an operation from [OpIfEqual] to [OpIfGreaterOrEqual]
// jumps. It is false for any other.
func (op Op) Holds(a, b int16) bool {
	switch op {
	case OpIfEqual:
		return a == b
	case OpIfNotEqual:
		return a != b
	case OpIfLess:
		return a < b
	case OpIfLessOrEqual:
		return a <= b
	case OpIfGreater:
		return a > b
	case OpIfGreaterOrEqual:
		return a >= b
	}
	return false
}
