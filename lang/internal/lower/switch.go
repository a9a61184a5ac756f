package lower

import (
	"cmp"
	"math"
	"slices"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
)

func (l *lowerer) switchStatement(s *ast.Switch) {
	end := l.newLabel()
	entries, otherwise := make([]*ast.Symbol, len(s.Cases)), end
	for i, c := range s.Cases {
		entries[i] = l.newLabel()
		if c.Default {
			otherwise = entries[i]
		}
	}
	var ways []ast.Way
	if !l.dropping() {
		ways = l.waysOf(s, entries)
	}
	l.choose(s.Value, ways, otherwise)
	l.breakTo = end
	for i, c := range s.Cases {
		l.place(entries[i])
		l.statements(c.Body)
		l.jump(end)
	}
	l.place(end)
}

// writtenWay is a way with the place of its case.
type writtenWay struct {
	ast.Way
	at source.Span
}

// waysOf returns the ranges of a switch in rising order, and reports those that
// are empty or overlap.
func (l *lowerer) waysOf(s *ast.Switch, entries []*ast.Symbol) []ast.Way {
	var written []writtenWay
	for i, c := range s.Cases {
		for _, values := range c.Ranges {
			if way, ok := l.wayOf(values, entries[i]); ok {
				written = append(written, way)
			}
		}
	}
	slices.SortStableFunc(written, func(a, b writtenWay) int { return cmp.Compare(a.Low, b.Low) })
	var ways []ast.Way
	var previous writtenWay
	for _, way := range written {
		if len(ways) > 0 && way.Low <= previous.High {
			l.reportOverlap(way.Low, previous.at, way.at)
			continue
		}
		if last := len(ways) - 1; last >= 0 && way.To == previous.To && way.Low-1 == previous.High {
			ways[last].High = way.High
		} else {
			ways = append(ways, way.Way)
		}
		previous = way
	}
	return ways
}

func (l *lowerer) wayOf(values ast.Range, to *ast.Symbol) (way writtenWay, ok bool) {
	way.To, way.at = to, values.Low.Where()
	way.Low, ok = l.constant(values.Low, "a case")
	way.High = way.Low
	if ok && values.High != nil {
		way.at = way.at.To(values.High.Where())
		way.High, ok = l.constant(values.High, "a case")
	}
	if ok && way.Low > way.High {
		l.Errorf(way.at, "the range %d..%d is empty", way.Low, way.High).Hintf("the lower value comes first")
		return way, false
	}
	return way, ok
}

// reportOverlap blames the case that stands later.
func (l *lowerer) reportOverlap(value int16, first, second source.Span) {
	if first.File == second.File && second.Start < first.Start {
		first, second = second, first
	}
	l.Errorf(second, "the value %d is already in the case on %s", value, first.SeenFrom(second))
}

// choose jumps to the way that holds an expression's value.
func (l *lowerer) choose(e ast.Expr, ways []ast.Way, otherwise *ast.Symbol) {
	l.deliver(e, func(value ast.Expr) {
		if constant, ok := ast.Constant(value); ok {
			l.decided = true
			l.jump(cmp.Or(wayFor(constant, ways), otherwise))
			return
		}
		if l.dropping() {
			return
		}
		for _, way := range ways {
			l.reference(way.To)
		}
		l.emit(&ast.Dispatch{Span: l.at, Value: value, Ways: ways, Default: l.reference(otherwise).Symbol})
		l.live = false
	})
}

func wayFor(value int16, ways []ast.Way) *ast.Symbol {
	i, _ := slices.BinarySearchFunc(ways, value, func(way ast.Way, value int16) int { return cmp.Compare(way.High, value) })
	if i < len(ways) && ways[i].Low <= value {
		return ways[i].To
	}
	return nil
}

// repeat lays out the most copies that can run. With a count that varies, it first
// jumps to the copy from which so many are left.
func (l *lowerer) repeat(s *ast.Repeat) {
	limit, what := s.Count, "the count of a repeat with one operand"
	if s.Most != nil {
		limit, what = s.Most, "the second operand of a repeat"
	}
	most, ok := l.constant(limit, what)
	if ok && most < 0 {
		l.Errorf(limit.Where(), "%s must be 0 or more, not %d", what, most)
	}
	if !ok || most < 0 {
		return
	}
	end, labels := l.newLabel(), l.contents.ownLabels(s)
	expansion := &ast.Expansion{Span: s.Span, Parent: l.origin}
	ways := l.waysIntoCopies(expansion, int(most))
	if s.Most != nil {
		l.choose(s.Count, ways, end)
	}
	l.origin, l.breakTo, l.decided = expansion, end, true
	for _, way := range slices.Backward(ways) {
		l.continueTo = l.newLabel()
		l.place(way.To)
		if l.live && !l.report.Stopped() {
			l.copyLabels(labels)
			l.statements(s.Body)
		}
		l.place(l.continueTo)
	}
	l.place(end)
}

// waysIntoCopies returns a way for each count from 1. The last takes all greater ones.
func (l *lowerer) waysIntoCopies(expansion *ast.Expansion, most int) []ast.Way {
	l.countIn(expansion, most)
	ways := make([]ast.Way, most)
	for i := range ways {
		ways[i] = ast.Way{Low: int16(i + 1), High: int16(i + 1), To: l.newLabel()}
	}
	if most > 0 {
		ways[most-1].High = math.MaxInt16
	}
	return ways
}
