package source

import (
	"cmp"
	"fmt"
	"slices"
)

// MaxProblems is the most errors, and the most warnings, that one run reports.
const MaxProblems = 20

// Problem is an error or a warning.
type Problem struct {
	Span
	WholeFile bool // the span names only the file
	Warning   bool
	Message   string
	Hint      string
}

// Hintf adds advice to a problem. Like [Problem.Suggest], it does nothing to
// the nil that a full report returns.
func (p *Problem) Hintf(format string, args ...any) {
	if p != nil {
		p.Hint = fmt.Sprintf(format, args...)
	}
}

// Report collects problems. It drops those past MaxProblems, which also bounds
// the time that spelling hints take.
type Report struct {
	Strict bool // warnings count as errors

	errors, warnings []*Problem
	stopped          bool
}

// Errorf records an error.
func (r *Report) Errorf(at Span, format string, args ...any) *Problem {
	return r.add(&r.errors, at, format, args)
}

// Fatalf records an error after which the rest of the source makes no sense.
func (r *Report) Fatalf(at Span, format string, args ...any) *Problem {
	problem := r.Errorf(at, format, args...)
	r.stopped = true
	return problem
}

// Warnf records a warning.
func (r *Report) Warnf(at Span, format string, args ...any) *Problem {
	return r.add(&r.warnings, at, format, args)
}

func (r *Report) add(list *[]*Problem, at Span, format string, args []any) *Problem {
	if r.stopped || len(*list) > MaxProblems {
		return nil
	}
	problem := &Problem{Span: at, Message: fmt.Sprintf(format, args...), Warning: list == &r.warnings && !r.Strict}
	// A macro or an include can bring one mistake up many times.
	if slices.ContainsFunc(*list, func(p *Problem) bool { return p.Span == at && p.Message == problem.Message }) {
		return nil
	}
	*list = append(*list, problem)
	return problem
}

// Failed reports whether there was an error, strictness aside.
func (r *Report) Failed() bool { return len(r.errors) > 0 }

// ErrorCount returns the number of errors so far, strictness aside.
func (r *Report) ErrorCount() int { return len(r.errors) }

// Stopped reports whether there is no point in reading on.
func (r *Report) Stopped() bool { return r.stopped || len(r.errors) > MaxProblems }

// Errors returns the errors in the order of the source.
func (r *Report) Errors() []Problem {
	if r.Strict && !r.Failed() {
		return listed(r.warnings)
	}
	return listed(r.errors)
}

// Warnings returns the warnings in the order of the source.
func (r *Report) Warnings() []Problem { return listed(r.warnings) }

func listed(problems []*Problem) []Problem {
	list := make([]Problem, len(problems))
	for i, problem := range problems {
		list[i] = *problem
	}
	slices.SortStableFunc(list, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File.Index, b.File.Index), cmp.Compare(a.Start, b.Start))
	})
	if len(list) > MaxProblems {
		list = list[:MaxProblems]
		list[MaxProblems-1].Message += fmt.Sprintf(" (and more: only %d are shown)", MaxProblems)
	}
	return list
}

// Short cuts a name from the source to a length that suits a message.
func Short(name string) string {
	const longest = 40
	count := 0
	for i := range name {
		count++
		if count > longest {
			return name[:i] + "..."
		}
	}
	return name
}
