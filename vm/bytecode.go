package vm

// The limits of a program and of its machine.
const (
	MaxCommands = 65535 // instructions, not counting the closing OpEnd
	MaxCells    = 32767 // variables and array cells together
	MaxString   = 255   // characters in a name, phrase or pattern
	StackSize   = 256   // return addresses
	ShotSize    = 16    // cells that OpShot writes
	TurnLength  = 10    // commands in a turn
	MaxCases    = 65535 // in all the switches of a program together
	MaxFreeCase = 1023  // OpSwitch takes a tick for a value above this, or below 0
)

// FirstLabelValue is the value that stands for JumpTable[0] in [OpGotoValue].
// It lies far from the numbers that robots count with, so that a jump to a
// counter or to an unset variable is a fault and not a surprise.
const FirstLabelValue = 16384

// Bytecode is a compiled robot as plain data.
type Bytecode struct {
	Header

	// Code ends with an OpEnd. An address is an index into it.
	Code       []Instruction
	Start      uint16 // address of the first command to run
	Handler    uint16 // address that ON HIT names, if HasHandler
	HasHandler bool

	// Preserved is how many of the last Variables the interrupt saves and
	// restores along with X Y D N K. They are for a compiler's temporaries and
	// locals, and there are none without a handler.
	Preserved int

	Variables []string   // names; a compiler's temporary has none
	Arrays    []Array    // declared arrays
	Texts     []string   // phrases and patterns
	Lists     [][]int16  // initialisers of OpFill
	Templates []Template // phrases of OpSayValues
	JumpTable []uint16   // addresses that OpGotoValue can reach
	Switches  [][]Case   // the cases of each OpSwitch, in rising order

	Files     []File     // the main source file first
	Positions []Position // one for each instruction, or none at all
	Labels    []Label    // for people; the machine needs none
}

// Header is what a robot says about itself.
type Header struct {
	Name     string
	Author   string
	Color    uint32 // 0xRRGGBB, if HasColor
	HasColor bool
	Image    [8][8]uint8 // EGA colours 0..15 by row and column, if HasImage
	HasImage bool
	Mounts   [4]Device // indexed by Side
}

// Side is one of a robot's four sides, clockwise.
type Side uint8

// The sides, with the numbers that robots use for them.
const (
	Front Side = iota
	Right
	Back
	Left
)

// String returns the side's name in lower case.
func (s Side) String() string { return [...]string{"front", "right", "back", "left"}[s&3] }

// Device is what a mount holds.
type Device uint8

// The devices.
const (
	NoDevice Device = iota
	Eye
	Gun
)

// Instruction is one command. Fields that its Op does not use are zero.
type Instruction struct {
	Op        Op
	Dst, A, B Operand
	Target    uint16 // address to jump to
	Data      uint16 // index into Texts, Lists, Templates or Switches
}

// Operand is a number, register or variable. If Indexed, it is instead the
// element of an array which that number, register or variable selects. The zero
// Operand is the number 0.
type Operand struct {
	Kind    OperandKind
	Indexed bool
	Value   int16  // the number, the Register, or an index into Variables
	Array   uint16 // index into Arrays, if Indexed
}

// OperandKind says how to read [Operand.Value].
type OperandKind uint8

// The kinds of operand.
const (
	KindNumber OperandKind = iota
	KindRegister
	KindVariable
)

// Register is one of the machine's named cells.
type Register uint8

// The registers. A program can write the first five.
const (
	X Register = iota
	Y
	D
	N
	K
	R // a random number
	T // the tick
	E // energy
	M // missiles
	I // the robot's number
	S // the depth of the return stack

	registerCount
)

// String returns the register's letter.
func (r Register) String() string {
	if r >= registerCount {
		return "?"
	}
	return "XYDNKRTEMIS"[r : r+1]
}

// Array is a run of cells. The machine indexes it as one row, whatever its
// dimensions; the last dimension varies fastest.
type Array struct {
	Name       string
	Dimensions []int
	Initial    []int16 // the first cells before tick 1; the rest are 0
}

// Size returns the number of cells, or MaxCells+1 if there are too many.
func (a Array) Size() int {
	size := 1
	for _, length := range a.Dimensions {
		size = min(size*min(length, MaxCells+1), MaxCells+1)
	}
	return size
}

// Template is a phrase with values in it: Texts[0], Values[0], Texts[1] and so
// on. There is one text more than there are values, and no value is Indexed.
type Template struct {
	Texts  []string
	Values []Operand
}

// Case is a range of values for which an OpSwitch goes to one address.
type Case struct {
	Low, High int16
	Target    uint16
}

// File is a source file of the robot.
type File struct {
	Name string // relative to the robot's folder, with forward slashes
	Text string // UTF-8 with "\n" line ends; empty once stripped
}

// Position is the source line that an instruction came from.
type Position struct {
	File int // index into Files
	Line int // from 1
}

// Label is a name that the author gave to an address.
type Label struct {
	Name      string
	Address   uint16
	Procedure bool // names a procedure and not a place in one
}
