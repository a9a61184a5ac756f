package watch

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/mattn/go-shellwords"
)

// Browse opens a file in a browser. BROWSER, if set, is a list of commands in the
// manner of PATH, which are tried in turn. In each, %s stands for the file, and %%
// for a percent sign; with no %s the file comes last.
func Browse(path string) error {
	browsers := os.Getenv("BROWSER")
	switch {
	case browsers != "":
	case !HasDisplay():
		return errors.New("there is no display")
	case runtime.GOOS == "darwin":
		return start([]string{"open", path})
	default:
		return start([]string{"xdg-open", path})
	}
	if isProgram(browsers) {
		return start([]string{browsers, path})
	}
	var failures []error
	for _, browser := range filepath.SplitList(browsers) {
		words, err := browserCommand(browser, path)
		if err == nil {
			err = start(words)
		}
		if err == nil {
			return nil
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

// isProgram lets a program's path hold spaces without quotes.
func isProgram(text string) bool {
	_, err := exec.LookPath(text)
	return err == nil
}

// browserCommand splits the command before it puts the path in, so that no
// character of the path has a meaning.
func browserCommand(browser, path string) ([]string, error) {
	if isProgram(browser) {
		return []string{browser, path}, nil
	}
	words, err := shellwords.Parse(browser)
	if err != nil || len(words) == 0 {
		return nil, fmt.Errorf("%q in BROWSER is not a command", browser)
	}
	placeholders := strings.NewReplacer("%%", "%", "%s", path)
	for i, word := range words {
		words[i] = placeholders.Replace(word)
	}
	if !strings.Contains(strings.ReplaceAll(browser, "%%", ""), "%s") {
		words = append(words, path)
	}
	return words, nil
}

// start waits only a moment. An opener that fails does so at once, and one that
// is the browser itself runs on.
func start(words []string) error {
	command := exec.Command(words[0], words[1:]...)
	if err := command.Start(); err != nil {
		return err
	}
	done := make(chan error, 1)
	go func() { done <- command.Wait() }()
	select {
	case err := <-done:
		if err != nil {
			return fmt.Errorf("%s: %w", words[0], err)
		}
	case <-time.After(2 * time.Second):
	}
	return nil
}
