package summary

import (
	"slices"

	"github.com/rw1g/rw1/tournaments/admit"
)

// Receipts is the verdicts on the entrants of a contest.
type Receipts struct {
	Entrants []Receipt `json:"entrants"`
}

// Receipt is the verdict on one entrant. None of its arrays is null.
type Receipt struct {
	Name     string   `json:"name"`
	Admitted bool     `json:"admitted"`
	Problems []string `json:"problems"`
	Ignored  []string `json:"ignored"` // the files' names

	// IgnoredReasons says why, in the order of Ignored.
	IgnoredReasons []string `json:"ignored_reasons"`
	Warnings       []string `json:"warnings"`

	// The rest describes an admitted team.
	List   string   `json:"list,omitempty"`
	Robots []Robot  `json:"robots"`
	Sizes  Sizes    `json:"sizes,omitzero"`
	SameAs []string `json:"same_as"` // the other teams with its bytecode
}

// Robot is a member of an admitted team.
type Robot struct {
	File   string `json:"file"`
	Name   string `json:"name"`
	Author string `json:"author"`
}

// Sizes is how much of each quota a team takes.
type Sizes struct {
	Bytes    int `json:"bytes"`
	Files    int `json:"files"`
	Commands int `json:"commands"`
	Cells    int `json:"cells"`
}

// OfReceipts summarises the receipts of one contest.
func OfReceipts(receipts []admit.Receipt) Receipts {
	groups := map[string][]string{}
	for _, group := range admit.SameBytecode(receipts) {
		for _, name := range group {
			groups[name] = group
		}
	}
	summary := Receipts{Entrants: []Receipt{}}
	for _, receipt := range receipts {
		summary.Entrants = append(summary.Entrants, ofReceipt(receipt, groups[receipt.Name]))
	}
	return summary
}

func ofReceipt(r admit.Receipt, sameBytecode []string) Receipt {
	receipt := Receipt{
		Name: r.Name, Admitted: r.Admitted(), List: r.List,
		Problems: append([]string{}, r.Problems...), Warnings: append([]string{}, r.Warnings...),
		Ignored: []string{}, IgnoredReasons: []string{}, Robots: []Robot{},
		Sizes:  Sizes{Bytes: r.Usage.Bytes, Files: r.Usage.Files, Commands: r.Usage.Commands, Cells: r.Usage.Cells},
		SameAs: slices.DeleteFunc(append([]string{}, sameBytecode...), func(name string) bool { return name == r.Name }),
	}
	for _, file := range r.Ignored {
		receipt.Ignored = append(receipt.Ignored, file.Name)
		receipt.IgnoredReasons = append(receipt.IgnoredReasons, file.Reason)
	}
	for _, robot := range r.Robots {
		receipt.Robots = append(receipt.Robots, Robot(robot))
	}
	return receipt
}
