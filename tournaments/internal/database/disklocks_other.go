//go:build !unix

package database

// checkDiskLocks has nothing to add where SQLite does not use POSIX locks.
func checkDiskLocks(string) error { return nil }
