package compile

// What a robot compiles to depends on its options, the text of its main file, and
// the answers that its folder gives to its include lines. A batch files each result
// under a hash of the first two, with a hash of each answer. To use a result again, it
// puts the same requests to the new robot's folder. That reads just the files that
// compiling would, so a caller that watches its files sees no difference.
//
// If an answer differs, the robots differ. The search then goes on under a key that
// takes in that answer, so robots that share only a main file form a tree, and none is
// compared with all the others.
//
// The main file's name is only stored in the program, and given in a few messages. A copy
// under another name therefore needs no more than a new vm.Program.

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"
	"weak"

	"github.com/rw1g/rw1/lang/internal/expand"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// maxLarge is the most large robots that a batch compiles at a time. It bounds memory
// however many cores there are.
const maxLarge = 4

// Batch is lang.Batch, which documents it.
type Batch struct {
	mutex sync.Mutex
	slots map[digest]*slot
	large chan struct{} // holds a token for each large robot that is being compiled
}

type digest [sha256.Size]byte

// slot is locked while its robot is compiled, so that others with its key wait for that.
type slot struct {
	sync.Mutex
	record *record
}

// record is a result. It keeps neither the program nor any source text in memory.
type record struct {
	name     string // of the main file
	requests []expand.Request
	answers  []digest
	spent    int
	failed   bool
	program  weak.Pointer[vm.Program]
	problems []source.Problem // with no File
	files    []int            // the Index of each problem's File
}

// Robot returns the Program and the Problems of the function [Robot].
func (b *Batch) Robot(path string, data []byte, options Options) (*vm.Program, []source.Problem) {
	main, err := mainFile(path, data, options.Encoding)
	if err != nil {
		return nil, Robot(path, data, options).Problems()
	}
	// fmt prints a map in the order of its keys.
	key := digestOf(fmt.Appendf(nil, "%x %d %t %q", digestOf(data), options.Encoding, options.Strict, options.Defines))
	for {
		folder := expand.NewFolder(main, options.Folder, options.Encoding)
		meter := &source.Meter{Allowance: options.Allowance}
		known, program, fresh := b.lookUp(key, folder, options, meter)
		if fresh != nil {
			return fresh.Program, fresh.Problems()
		}
		difference := known.firstDifference(folder)
		if difference == nil && known.name != main.Name {
			program = known.renamed(program, main.Name)
			if program == nil {
				difference = []byte("/" + main.Name)
			}
		}
		if difference == nil {
			meter.Spend(known.spent)
			return program, known.problemsIn(folder)
		}
		key = digestOf(append(key[:], difference...))
	}
}

// lookUp returns the record under a key with its program, or else compiles the robot.
func (b *Batch) lookUp(key digest, folder *expand.Folder, options Options, meter *source.Meter) (*record, *vm.Program, *Result) {
	s := b.slot(key)
	s.Lock()
	defer s.Unlock()
	if known := s.record; known != nil && meter.Affords(known.spent) {
		if program := known.program.Value(); program != nil || known.failed {
			return known, program, nil
		}
	}
	result := b.run(folder, options, meter)
	if meter.Affords(0) { // or the result depends on the allowance too
		s.record = recordOf(result, folder, meter.Spent)
	}
	return nil, nil, result
}

func (b *Batch) slot(key digest) *slot {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.slots == nil {
		b.slots, b.large = map[digest]*slot{}, make(chan struct{}, maxLarge)
	}
	if b.slots[key] == nil {
		b.slots[key] = &slot{}
	}
	return b.slots[key]
}

func (b *Batch) run(folder *expand.Folder, options Options, meter *source.Meter) *Result {
	meter.OnLarge = func() { b.large <- struct{}{} }
	defer func() {
		if meter.Large() {
			<-b.large
		}
	}()
	return run(folder, options, meter)
}

func recordOf(result *Result, folder *expand.Folder, spent int) *record {
	r := &record{name: folder.Files[0].Name, spent: spent, failed: result.Program == nil, program: weak.Make(result.Program)}
	for _, request := range folder.Requests {
		r.answers = append(r.answers, answerTo(request, folder))
		request.Written = strings.Clone(request.Written) // which is a part of the source
		r.requests = append(r.requests, request)
	}
	for _, problem := range result.Problems() {
		r.files = append(r.files, problem.File.Index)
		problem.File = nil
		r.problems = append(r.problems, problem)
	}
	return r
}

// firstDifference describes the first answer of a folder that is not as recorded, or
// returns nil.
func (r *record) firstDifference(folder *expand.Folder) []byte {
	for i, request := range r.requests {
		if answer := answerTo(request, folder); answer != r.answers[i] {
			return fmt.Appendf(nil, "%d %x", i, answer)
		}
	}
	return nil
}

// renamed returns the record's program with another name for its main file, or nil if
// more than that may depend on the name.
func (r *record) renamed(program *vm.Program, name string) *vm.Program {
	givesName := func(p source.Problem) bool { return strings.Contains(p.Message+p.Hint, r.name) }
	if r.failed || slices.ContainsFunc(r.problems, givesName) {
		return nil
	}
	bytecode := *program.Bytecode()
	bytecode.Files = slices.Clone(bytecode.Files)
	bytecode.Files[0].Name = name
	program, _ = vm.Load(bytecode) // compiling will say what is wrong with the name
	return program
}

func (r *record) problemsIn(folder *expand.Folder) []source.Problem {
	problems := slices.Clone(r.problems)
	for i := range problems {
		problems[i].File = folder.Files[r.files[i]]
	}
	return problems
}

func answerTo(request expand.Request, folder *expand.Folder) digest {
	file, err := folder.Open(request)
	if err != nil {
		return digestOf([]byte(err.Error()))
	}
	return digestOf(fmt.Appendf(nil, "%d %q %t %x", file.Index, file.Name, file.BuiltIn, file.Digest()))
}

func digestOf(data []byte) digest { return sha256.Sum256(data) }
