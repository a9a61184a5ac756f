package vm

import "fmt"

// Fault is why a command did nothing. The zero Fault means that it worked.
type Fault struct {
	cause faultCause
	value int16 // the index, side or label that was wrong
	size  int16 // of the array or dimension
}

type faultCause uint8

const (
	noFault faultCause = iota
	faultIndex
	faultShot
	faultDivision
	faultSide
	faultStackEmpty
	faultStackFull
	faultLabel
)

// Occurred reports whether there was a fault.
func (f Fault) Occurred() bool { return f.cause != noFault }

// String describes the fault to the robot's author.
func (f Fault) String() string {
	switch f.cause {
	case faultIndex:
		return fmt.Sprintf("index %d is outside 0..%d", f.value, int(f.size)-1)
	case faultShot:
		return fmt.Sprintf("SHOT needs %d cells from index %d, and the array has %d", ShotSize, f.value, f.size)
	case faultDivision:
		return "division by zero"
	case faultSide:
		return fmt.Sprintf("side %d is outside 0..3", f.value)
	case faultStackEmpty:
		return "the return stack is empty"
	case faultStackFull:
		return fmt.Sprintf("the return stack is full (%d addresses)", StackSize)
	case faultLabel:
		return fmt.Sprintf("%d is not a label", f.value)
	}
	return "no fault"
}
