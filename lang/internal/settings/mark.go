package settings

import (
	"math"
	"regexp"
	"slices"
	"sync"

	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// Mark is a "tune LOW..HIGH" in a comment.
type Mark struct {
	source.Span
	Low, High int

	fits bool // both bounds are 16-bit numbers
}

const (
	blanks = `[\t\p{Zs}]*`
	number = `\+?(\p{Pd}?−?(?:0x[[:xdigit:]]+|\d+))`
)

// markPattern also matches a mark that lacks its upper bound or ends in a fraction, so that it can
// be reported. Word processors make an ellipsis of three dots. It is compiled on first use, since
// every program links this package and only a tuning needs it.
var markPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\btune\b[:=]?` + blanks + number + `(?:` + blanks + `(?:\.\.\.?|…)` + blanks + number + `)?(\.\d)?`)
})

// marksIn returns the well-formed marks of a file, and reports the others.
func marksIn(file *source.File, dialect scan.Dialect, report *source.Report) (marks []*Mark) {
	for _, gap := range gapsBetweenTokens(file, dialect) {
		text := gap.Text()
		for _, at := range markPattern().FindAllStringSubmatchIndex(text, -1) {
			span := source.Span{File: file, Start: gap.Start + int32(at[0]), End: gap.Start + int32(at[1])}
			if at[4] < 0 || at[6] >= 0 {
				report.Warnf(span, "this is not a mark for tuning, and is ignored").Hintf("a mark has a range of whole numbers, as in tune 4..20")
				continue
			}
			low, lowFits := Number(text[at[2]:at[3]])
			high, highFits := Number(text[at[4]:at[5]])
			marks = append(marks, &Mark{span, low, high, lowFits && highFits})
		}
	}
	return marks
}

// gapsBetweenTokens returns the comments and blanks of a file.
func gapsBetweenTokens(file *source.File, dialect scan.Dialect) (gaps []source.Span) {
	scanner, gap := scan.New(file, dialect), source.Span{File: file}
	for line := scanner.Line(nil); len(line) > 0; line = scanner.Line(line[:0]) {
		for i := range line {
			gap.End = line[i].Start
			if gap.End > gap.Start+1 {
				gaps = append(gaps, gap)
			}
			gap.Start = line[i].End
		}
	}
	gap.End = int32(len(file.Text))
	return append(gaps, gap)
}

// attach gives each mark to its settings. Both are in the order of the source.
func attach(marks []*Mark, settings []Setting, report *source.Report) {
	for _, mark := range marks {
		after, _ := slices.BinarySearchFunc(settings, mark.Span, func(s Setting, at source.Span) int { return comparePlaces(s.Written, at) })
		first := after
		for first > 0 && settings[first-1].Mark == nil && endsOnLineOf(settings[first-1].Written, mark.Span) {
			first--
			settings[first].Mark = mark
		}
		switch {
		case first == after:
			report.Warnf(mark.Span, "nothing on this line can be tuned, so the mark is ignored").
				Hintf("a mark follows the value of a macro, or of a const that is outside the procedures")
		case !mark.fits:
			report.Errorf(mark.Span, "the range is outside the limit of %d..%d", math.MinInt16, math.MaxInt16)
		case mark.Low > mark.High:
			report.Errorf(mark.Span, "the range is empty").Hintf("put the lower bound first")
		}
	}
}

func endsOnLineOf(value, mark source.Span) bool {
	return value.File == mark.File && value.After().Line() == mark.Line()
}
