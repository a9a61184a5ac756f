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
// Every call gets a new vm.Program, and only the slices inside it are shared. Callers tell
// programs apart by pointer, which must not depend on timing or on the garbage collector.
// The main file's name is only stored in the program, and given in a few messages, so
// a copy under another name can share the code too.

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
	defines  []string // those that were used
	spent    int
	failed   bool
	programs weakPrograms
	problems []source.Problem // with no File
	files    []int            // the Index of each problem's File
}

// weakPrograms are the programs that share some code, which is in memory while any of them is.
type weakPrograms struct {
	mutex    sync.Mutex
	pointers []weak.Pointer[vm.Program]
}

func (w *weakPrograms) add(program *vm.Program) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.pointers = append(w.pointers, weak.Make(program))
}

// latest returns the last one that is still in memory, or nil.
func (w *weakPrograms) latest() *vm.Program {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for i, pointer := range slices.Backward(w.pointers) {
		if program := pointer.Value(); program != nil {
			return program
		}
		w.pointers = w.pointers[:i]
	}
	return nil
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
			options.reportUse(fresh.UsedDefines)
			return fresh.Program, fresh.Problems()
		}
		difference := known.firstDifference(folder)
		if difference == nil {
			if copied, ok := known.copyAs(program, main.Name); ok {
				meter.Spend(known.spent)
				options.reportUse(known.defines)
				return copied, known.problemsIn(folder)
			}
			difference = []byte("/" + main.Name)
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
		if program := known.programs.latest(); program != nil || known.failed {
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
	r := &record{name: folder.Files[0].Name, spent: spent, failed: result.Program == nil}
	r.programs.add(result.Program)
	for _, name := range result.UsedDefines {
		r.defines = append(r.defines, strings.Clone(name)) // which is a part of the source
	}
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

// copyAs returns a new program with the code of the record's, if that has one, and with a
// name for its main file. It reports false if more than that may depend on the name.
func (r *record) copyAs(program *vm.Program, name string) (_ *vm.Program, ok bool) {
	givesName := func(p source.Problem) bool { return strings.Contains(p.Message+p.Hint, r.name) }
	if r.failed {
		return nil, name == r.name
	}
	if name != r.name && slices.ContainsFunc(r.problems, givesName) {
		return nil, false
	}
	bytecode := *program.Bytecode()
	bytecode.Files = slices.Clone(bytecode.Files)
	bytecode.Files[0].Name = name
	copied, err := vm.Load(bytecode)
	if err != nil {
		return nil, false // compiling will say what is wrong with the name
	}
	r.programs.add(copied)
	return copied, true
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
