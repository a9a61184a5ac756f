package model

// Pane is one of the debugger's scrolling lists.
type Pane int

// The panes.
const (
	SourcePane Pane = iota
	MemoryPane
	TabPane
	PaneCount
)

// Tab is what the [TabPane] shows.
type Tab int

// The tabs.
const (
	LogTab Tab = iota
	FaultsTab
	StackTab
	MailTab
	CommandsTab
	TabCount
)

func (t Tab) String() string { return [...]string{"Log", "Faults", "Stack", "Mail", "Tick"}[t] }

// List is the contents of a pane. Its rows are made on demand, since there may be
// far more than are in view.
type List struct {
	Rows  int
	Row   func(index int) Row
	Empty string // what to say if there are no rows
}

// Row is a line of fixed-width text.
type Row struct {
	Gutter     string
	Spans      []Span
	Tick       int // that a click goes to, or 0
	Heading    bool
	Ran, Next  bool // it was run in this tick; it is the next to run
	Faulted    bool
	Died       bool // it is the last that a dead robot ran
	Breakpoint bool
	NeverRun   bool // it has instructions, and the whole battle runs none
	Fold       Fold
}

// Fold says whether a row names an array, and whether its cells are shown.
type Fold uint8

// The states of folding.
const (
	NoFold Fold = iota
	Folded
	Unfolded
)

// Span is a run of text of one kind.
type Span struct {
	Text string
	Kind SpanKind
}

// SpanKind is what a span is, which decides its colour.
type SpanKind uint8

// The kinds of span.
const (
	Plain SpanKind = iota
	Secondary
	Comment
	Keyword
	Number
	Quoted
	Changed
	Alert
	SpanKindCount
)

// GutterColumns is the width in characters of a pane's line numbers and ticks.
const GutterColumns = 6

// Extent is how much a pane has room for.
type Extent struct{ Rows, Columns int }

// List returns what a pane of this width shows at this tick.
func (d *Debugger) List(pane Pane, columns int) List {
	switch pane {
	case SourcePane:
		return d.sourceList()
	case MemoryPane:
		return d.memory.list(d, columns)
	}
	return d.TabList(d.Tab, columns)
}

// FirstRow returns the row at the top of a pane.
func (d *Debugger) FirstRow(pane Pane) int { return d.firstRows[pane] }

// Scroll moves a pane by some rows. It stops following the robot until the next
// pause or step.
func (d *Debugger) Scroll(pane Pane, rows int) {
	d.firstRows[pane] += rows
	d.following[pane] = false
}

// ShowTab changes the tab.
func (d *Debugger) ShowTab(tab Tab) {
	d.Tab = tab
	d.firstRows[TabPane] = 0
	d.following[TabPane] = true
}

// UpdateScroll keeps a pane within its rows, with the running line and the newest
// entry of the log in view.
func (d *Debugger) UpdateScroll(pane Pane, extent Extent) {
	first, rows := d.firstRows[pane], d.List(pane, extent.Columns).Rows
	switch {
	case !d.following[pane]:
	case pane == SourcePane:
		if row, margin := d.currentRow(), extent.Rows/8; row < first+margin || row >= first+extent.Rows-margin {
			first = row - extent.Rows/2
		}
	case pane == TabPane && (d.Tab == LogTab || d.Tab == FaultsTab):
		first = rows
	}
	d.firstRows[pane] = max(min(first, rows-extent.Rows), 0)
}
