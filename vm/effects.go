package vm

// Effects is what an operation does beyond reading and writing its operands. A
// compiler's analyses take it from here, so that they cannot disagree with the machine.
type Effects struct {
	Flow   Flow
	Reads  RegisterSet
	Sets   RegisterSet // whenever there is an enemy
	MaySet RegisterSet // includes Sets
}

// Effects returns the operation's effects, which for an unknown one are none.
func (op Op) Effects() Effects {
	if op >= opCount {
		return Effects{}
	}
	row := &ops[op]
	return Effects{Flow: row.flow, Reads: row.reads, Sets: row.sets, MaySet: row.sets | row.maySet}
}

// Flow says which command runs after another.
type Flow uint8

// The kinds of flow.
const (
	FlowNext    Flow = iota // the next one
	FlowBranch              // the next one or Target
	FlowCheck               // the next one, or Target if it faults
	FlowJump                // Target
	FlowCall                // Target, and the next one when that returns
	FlowReturn              // the address on top of the stack
	FlowRestart             // Bytecode.Start
	FlowValue               // any in Bytecode.JumpTable
	FlowSwitch              // Target or the target of any case
)

// RegisterSet has the bit 1<<r set for each register r in it.
type RegisterSet uint16

// Has reports whether a register is in the set.
func (s RegisterSet) Has(r Register) bool { return s&(1<<r) != 0 }

const (
	positionRegisters RegisterSet = 1<<X | 1<<Y
	radarRegisters                = positionRegisters | 1<<D | 1<<N
	readingRegisters              = radarRegisters | 1<<K
	allRegisters      RegisterSet = 1<<registerCount - 1
)

// fields is a set of the fields of an Instruction.
type fields uint16

const (
	usesDst     fields = 1 << iota // Dst is written
	usesElement                    // Dst is an element that stands for its array
	usesA
	usesB
	usesTarget
	usesText
	usesList
	usesTemplate
	usesCases

	usesData = usesText | usesList | usesTemplate | usesCases
)

func (f fields) has(other fields) bool { return f&other != 0 }

// ops describes every operation once, for the verifier, the file format, the
// disassembler, the fast path and the compiler.
var ops = [opCount]struct {
	name                string
	uses                fields
	free                bool
	flow                Flow
	reads, sets, maySet RegisterSet
	deed                Deed // if it only acts on the world, whatever the mounts
}{
	OpMove:             {name: "move", uses: usesDst | usesA},
	OpNegate:           {name: "neg", uses: usesDst | usesA},
	OpAdd:              {name: "add", uses: usesDst | usesA | usesB},
	OpSubtract:         {name: "sub", uses: usesDst | usesA | usesB},
	OpMultiply:         {name: "mul", uses: usesDst | usesA | usesB},
	OpDivide:           {name: "div", uses: usesDst | usesA | usesB},
	OpModulo:           {name: "mod", uses: usesDst | usesA | usesB},
	OpAnd:              {name: "and", uses: usesDst | usesA | usesB},
	OpOr:               {name: "or", uses: usesDst | usesA | usesB},
	OpXor:              {name: "xor", uses: usesDst | usesA | usesB},
	OpShiftLeft:        {name: "shl", uses: usesDst | usesA | usesB},
	OpShiftRight:       {name: "shr", uses: usesDst | usesA | usesB},
	OpIfEqual:          {name: "if.eq", uses: usesA | usesB | usesTarget, flow: FlowBranch},
	OpIfNotEqual:       {name: "if.ne", uses: usesA | usesB | usesTarget, flow: FlowBranch},
	OpIfLess:           {name: "if.lt", uses: usesA | usesB | usesTarget, flow: FlowBranch},
	OpIfLessOrEqual:    {name: "if.le", uses: usesA | usesB | usesTarget, flow: FlowBranch},
	OpIfGreater:        {name: "if.gt", uses: usesA | usesB | usesTarget, flow: FlowBranch},
	OpIfGreaterOrEqual: {name: "if.ge", uses: usesA | usesB | usesTarget, flow: FlowBranch},
	OpGoto:             {name: "goto", uses: usesTarget, free: true, flow: FlowJump},
	OpCall:             {name: "call", uses: usesTarget, free: true, flow: FlowCall},
	OpReturn:           {name: "ret", free: true, flow: FlowReturn},
	OpPop:              {name: "pop"},
	OpEnd:              {name: "end", free: true, flow: FlowRestart},
	OpDeclare:          {name: "def", uses: usesElement, free: true},
	OpFill:             {name: "fill", uses: usesElement | usesList},
	OpShot:             {name: "shot", uses: usesElement, reads: allRegisters},
	OpLeft:             {name: "left"},
	OpRight:            {name: "right"},
	OpStep:             {name: "step", deed: DeedStep},
	OpAct:              {name: "act", uses: usesA, maySet: readingRegisters},
	OpRadar:            {name: "radar", uses: usesA, sets: radarRegisters, deed: DeedRadar},
	OpSpy:              {name: "spy", sets: readingRegisters, deed: DeedSpy},
	OpSay:              {name: "say", uses: usesText},
	OpTest:             {name: "test", uses: usesText | usesTarget, flow: FlowBranch},
	OpSend:             {name: "send", uses: usesA | usesB},
	OpReceive:          {name: "recv", uses: usesDst, sets: 1 << N, maySet: positionRegisters | 1<<K},
	OpPrint:            {name: "print", uses: usesA},
	OpDump:             {name: "dump", uses: usesA},
	OpGotoValue:        {name: "goto.val", uses: usesA, free: true, flow: FlowValue},
	OpSayValues:        {name: "say.val", uses: usesTemplate},
	OpCheckIndex:       {name: "check", uses: usesA | usesB | usesTarget, free: true, flow: FlowCheck},
	OpSwitch:           {name: "switch", uses: usesA | usesTarget | usesCases, free: true, flow: FlowSwitch},
}
