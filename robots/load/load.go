package load

import (
	"errors"
	"fmt"
	"io"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

// maxTextSize is the limit of a list or a map.
const maxTextSize = 1 << 20

// Loader reads files for one job, such as a battle or a contest. It keeps the
// listings of the folders that it has searched, so take a new one after files have
// been added or renamed. The zero Loader is ready. It is not safe for concurrent use.
type Loader struct {
	// Options go to the compiler, with Folder set for each robot. Their Encoding
	// also holds for lists and maps.
	Options lang.Options

	// Warn, unless nil, is given warnings and notices. They hold strangers' text.
	Warn func(message string)

	// Jobs is the most robots that [Loader.Preload] loads at a time. Zero means one on
	// each core.
	Jobs int

	// Batch compiles the robots, so that each different one is compiled once. If it is
	// nil, the Loader makes its own. Several Loaders may share one.
	Batch *lang.Batch

	listings finder
	queue    *queue // while it preloads
}

func (l *Loader) batch() *lang.Batch {
	if l.Batch == nil {
		l.Batch = new(lang.Batch)
	}
	return l.Batch
}

func (l *Loader) finder() finder {
	if l.listings == nil {
		l.listings = finder{}
	}
	return l.listings
}

func (l *Loader) warn(format string, args ...any) {
	if l.Warn != nil {
		l.Warn(fmt.Sprintf(format, args...))
	}
}

// Map reads a map.
func (l *Loader) Map(file File) (*arena.Field, error) {
	text, err := l.readText(file)
	if err != nil {
		return nil, err
	}
	field, err := arena.ParseMap(file.String(), text)
	if err != nil {
		return nil, &LocatedError{err}
	}
	return field, nil
}

func (l *Loader) readText(file File) (string, error) {
	data, err := readFile(file, maxTextSize)
	if err != nil {
		return "", err
	}
	if vm.IsCompiled(data) {
		return "", fmt.Errorf("%v: this is a compiled robot, not text", file)
	}
	return l.decode(file, data)
}

func (l *Loader) decode(file File, data []byte) (string, error) {
	text, err := lang.Decode(data, l.encodingOf(file))
	if err != nil {
		return "", fmt.Errorf("%v: %w", file, err)
	}
	return text, nil
}

// encodingOf keeps a chosen encoding away from the bundled files, which are UTF-8.
func (l *Loader) encodingOf(file File) lang.Encoding {
	var byContent lang.Encoding
	if file.Bundled() {
		return byContent
	}
	return l.Options.Encoding
}

var errTooLarge = errors.New("the file is over the limit")

func tooLarge(file File, limit int) error {
	return fmt.Errorf("%v: %w of %d MiB", file, errTooLarge, limit>>20)
}

// readFile stops with an error just past limit bytes, so endless input is refused too.
func readFile(file File, limit int) ([]byte, error) {
	open, err := file.Folder.FS.Open(file.Name)
	if err != nil {
		return nil, fmt.Errorf("%v: %w", file, withoutPath(err))
	}
	defer open.Close()
	data, err := io.ReadAll(io.LimitReader(open, int64(limit)+1))
	if err != nil {
		return nil, fmt.Errorf("%v: %w", file, withoutPath(err))
	}
	if len(data) > limit {
		return nil, tooLarge(file, limit)
	}
	return data, nil
}
