package compile_test

// These tests of a batch start goroutines. The others are in package lang, which is too
// slow to test under the race detector.

import (
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang/internal/compile"
	"github.com/rw1g/rw1/vm"
)

// The robots are large enough to wait for one another, and differ only in an include.
func TestBatchCompilesEachRobotOnce(t *testing.T) {
	const variants, copies = 6, 3
	var batch compile.Batch
	var programs [variants * copies]*vm.Program
	var compilers sync.WaitGroup
	for i := range programs {
		files := fstest.MapFS{
			"a.rwi": {Data: fmt.Appendf(nil, "a() { print %d } //%s", i%variants, strings.Repeat("-", 300_000))},
		}
		compilers.Go(func() {
			programs[i], _ = batch.Robot(fmt.Sprintf("%d/r.rw1", i), []byte("robot \"r\"\n+a.rwi\nmain() { call a }"), compile.Options{Folder: files})
		})
	}
	compilers.Wait()
	different := map[*vm.Instruction]bool{}
	for i, program := range programs {
		require.NotNil(t, program)
		assert.Same(t, &programs[i%variants].Bytecode().Code[0], &program.Bytecode().Code[0])
		different[&program.Bytecode().Code[0]] = true
	}
	assert.Len(t, different, variants)
}

// blockingFS counts those who open last.rwi, and makes them wait.
type blockingFS struct {
	fs.FS
	arrived *atomic.Int32
	proceed chan struct{}
}

func (b blockingFS) Open(name string) (fs.File, error) {
	if name == "last.rwi" {
		b.arrived.Add(1)
		<-b.proceed
	}
	return b.FS.Open(name)
}

func TestBatchCompilesFourLargeRobotsAtATime(t *testing.T) {
	const robots = 7
	for size, want := range map[int]int32{250 << 10: robots, 260 << 10: 4} {
		synctest.Test(t, func(t *testing.T) {
			files := fstest.MapFS{"first.rwi": {Data: []byte("//" + strings.Repeat("-", size) + "\nunused() {}")}, "last.rwi": {}}
			folder := blockingFS{files, new(atomic.Int32), make(chan struct{})}
			var batch compile.Batch
			var compilers sync.WaitGroup
			for i := range robots {
				compilers.Go(func() {
					source := fmt.Appendf(nil, "robot \"r%d\"\nmain() { step }\n+first.rwi\n+last.rwi\n", i)
					program, _ := batch.Robot("r.rw1", source, compile.Options{Folder: folder})
					assert.NotNil(t, program)
				})
			}
			synctest.Wait()
			assert.Equal(t, want, folder.arrived.Load(), "robots of %d characters", size)
			close(folder.proceed)
			compilers.Wait()
		})
	}
}
