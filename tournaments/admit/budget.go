package admit

// A league holds all its programs in memory, but the organiser's entries have no
// default quotas, since one robot may be as large as the rules allow. So each robot
// has a share of memory, which a full league of bundled champions stays within, and
// what outsized teams take beyond their shares comes out of one budget.
//
// When the budget runs out, the folder that has taken the most gets a ceiling, at
// half the size of its largest team. Its outsized teams above that are refused, those
// still to come included, and the compiler gives up early on a large source there. Its
// smaller teams play, and so do other folders' teams.

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/rw1g/rw1/robots/load"
)

const (
	robotShare     = 384 << 10
	robotAllowance = 200_000  // characters, of which the champion takes 67,000
	outsizedBudget = 96 << 20 // twelve robots with the most commands
)

type budget struct {
	quotas   Quotas
	spent    int
	accounts []*account
}

// account is the outsized teams of one folder.
type account struct {
	folder  *load.Folder
	ceiling int
	spent   int
	charges []charge
	paidFor map[string]bool // robots, by name
}

type charge struct {
	entry  *Entry
	amount int
}

// charge accounts for a compiled entry of a folder. It refuses and returns the
// entries that no longer fit, which may be earlier ones.
func (b *budget) charge(entry *Entry, folder *load.Folder) (refused []*Entry) {
	// A quota of commands is the organiser's own choice of how large a team may be.
	excess := entry.usage.memory - robotShare*entry.usage.robots - memoryPerCommand*b.quotas.Commands
	if !entry.valid() || excess <= 0 {
		return nil
	}
	a := b.accountOf(folder)
	if !a.addRobots(entry) {
		excess = 0
	}
	a.charges = append(a.charges, charge{entry, excess})
	a.spent += excess
	b.spent += excess

	refused = b.enforceCeiling(a)
	for b.spent > outsizedBudget {
		a = slices.MaxFunc(b.accounts, func(x, y *account) int { return cmp.Compare(x.spent, y.spent) })
		largest := slices.MaxFunc(a.charges, func(x, y charge) int { return cmp.Compare(x.entry.usage.memory, y.entry.usage.memory) })
		a.ceiling = largest.entry.usage.memory / 2
		refused = append(refused, b.enforceCeiling(a)...)
	}
	return refused
}

// allowance returns nil unless an entry's folder has a ceiling.
func (b *budget) allowance(entry *Entry) *allowance {
	if !slices.ContainsFunc(b.accounts, func(a *account) bool { return a.folder == entry.File.Folder && a.ceiling < math.MaxInt }) {
		return nil
	}
	different := map[load.File]bool{}
	for _, member := range entry.members {
		different[*member.Robot] = true
	}
	return &allowance{left: robotAllowance * len(different), refusal: b.refusal()}
}

func (b *budget) refusal() error {
	return fmt.Errorf("the team is outsized, and such teams in its folder are over their quota of %s of memory; a quota of commands can allow for more%s",
		inMiB(outsizedBudget), b.quotas.setting("commands"))
}

func (b *budget) accountOf(folder *load.Folder) *account {
	if i := slices.IndexFunc(b.accounts, func(a *account) bool { return a.folder == folder }); i >= 0 {
		return b.accounts[i]
	}
	a := &account{folder: folder, ceiling: math.MaxInt, paidFor: map[string]bool{}}
	b.accounts = append(b.accounts, a)
	return a
}

// addRobots reports whether any is new. Teams of the same robots share their memory.
func (a *account) addRobots(entry *Entry) bool {
	before := len(a.paidFor)
	for _, member := range entry.members {
		a.paidFor[member.Robot.Name] = true
	}
	return len(a.paidFor) > before
}

func (b *budget) enforceCeiling(a *account) (refused []*Entry) {
	var kept []charge
	for _, c := range a.charges {
		if c.entry.usage.memory <= a.ceiling {
			kept = append(kept, c)
			continue
		}
		c.entry.addProblem(fmt.Errorf("%v: %w", c.entry.File, b.refusal()))
		refused = append(refused, c.entry)
		a.spent -= c.amount
		b.spent -= c.amount
	}
	a.charges = kept
	if len(refused) > 0 {
		clear(a.paidFor) // their robots are let go, and would be compiled anew
	}
	return refused
}
