package database

import (
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// failLocks makes every file lock of this goroutine fail, as on a network disk. Its
// thread is never unlocked, so the thread and its seccomp filter end with the goroutine.
func failLocks(t *testing.T, errno syscall.Errno) {
	const (
		load, jumpIfEqual, finish = syscall.BPF_LD | syscall.BPF_ABS, syscall.BPF_JMP | syscall.BPF_JEQ, syscall.BPF_RET
		callNumber, secondArg     = 0, 24
		fail, allow               = 0x00050000, 0x7fff0000
		noNewPrivileges, filtered = 38, 2
	)
	filter := []syscall.SockFilter{
		{Code: load, K: callNumber}, {Code: jumpIfEqual, K: syscall.SYS_FCNTL, Jf: 3},
		{Code: load, K: secondArg}, {Code: jumpIfEqual, K: syscall.F_SETLK, Jf: 1},
		{Code: finish, K: fail | uint32(errno)}, {Code: finish, K: allow},
	}
	program := syscall.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	runtime.LockOSThread()
	_, _, err := syscall.Syscall6(syscall.SYS_PRCTL, noNewPrivileges, 1, 0, 0, 0, 0)
	require.Zero(t, err)
	_, _, err = syscall.Syscall(syscall.SYS_PRCTL, syscall.PR_SET_SECCOMP, filtered, uintptr(unsafe.Pointer(&program)))
	require.Zero(t, err)
}

func TestADiskWithoutLocksIsNamed(t *testing.T) {
	db, path := create(t)
	require.NoError(t, db.Close())
	for _, errno := range []syscall.Errno{syscall.ENOLCK, syscall.ENOSYS, syscall.EOPNOTSUPP} {
		t.Run(errno.Error(), func(t *testing.T) {
			failLocks(t, errno)
			for _, open := range []func(string) (*DB, error){Open, OpenWriter} {
				_, err := open(path)
				assert.ErrorIs(t, err, errNoLocks)
			}
			left, _ := os.ReadDir(filepath.Dir(path))
			assert.Len(t, left, 1)
		})
	}
}
