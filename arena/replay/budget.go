package replay

import (
	"fmt"
	"strings"

	"github.com/rw1g/rw1/vm"
)

// The limits on what a file unpacks to. A few compressed bytes can stand for
// gigabytes, and a byte of a program's tables for hundreds in memory. These
// admit 64 different robots, each with the most commands and a 1 MiB source.
const (
	maxPartSize   = 4 << 20 // of one program or map
	maxNameSize   = 64 << 10
	maxLoadedSize = 576 << 20
)

func checkSize(what string, size uint64, limit int) error {
	if size > uint64(limit) {
		return fmt.Errorf("%w: %s is over the limit of %d KiB", ErrTooLarge, what, limit>>10)
	}
	return nil
}

// budget adds up the memory that a replay's programs take once loaded. Its
// weights decide which files open, so they may fall but never rise.
type budget int64

func (b *budget) spend(program *vm.Program, encodedSize int) error {
	const perCommand, perTable, perByte, perEntry = 84, 200, 40, 16
	code := program.Bytecode()
	tables := len(code.Texts) + len(code.Lists) + len(code.Templates) + len(code.Arrays)
	textBytes, entries := 0, len(code.Variables)+2*len(code.Labels)
	for _, text := range code.Texts {
		textBytes += len(text)
	}
	for _, template := range code.Templates {
		entries += len(template.Texts) + len(template.Values)
	}
	for _, list := range code.Lists {
		entries += len(list) / perEntry
	}
	for _, cases := range code.Switches {
		entries += 2 + len(cases)/2
	}
	for _, file := range code.Files {
		entries += strings.Count(file.Text, "\n")
	}
	*b += budget(encodedSize + perCommand*len(code.Code) + perTable*tables + perByte*textBytes + perEntry*entries)
	if *b > maxLoadedSize {
		return fmt.Errorf("%w: its programs need more than the limit of %d MiB of memory", ErrTooLarge, maxLoadedSize>>20)
	}
	return nil
}
