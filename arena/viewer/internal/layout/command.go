package layout

// Command is something that a key or a button does.
type Command int

// The commands.
const (
	NoCommand Command = iota
	Play
	PlayBackwards
	StepForward
	StepBack
	SkipForward
	SkipBack
	ToStart
	ToEnd
	NextEvent
	PreviousEvent
	Faster
	Slower
	ZoomIn
	ZoomOut
	ZoomToFit
	PanUp
	PanLeft
	PanDown
	PanRight
	Follow
	NextRobot
	PreviousRobot
	NextBreakpoint
	PreviousBreakpoint
	NextTab
	PageUp
	PageDown
	Recompile
	CloseDebugger
	Dismiss
	Help
)
