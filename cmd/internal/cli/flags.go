package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// SetPath returns the setter of an option that names a file. It refuses the empty
// text that an unset variable of a script leaves.
func SetPath(path *string) func(string) error {
	return func(text string) error {
		if text == "" {
			return errors.New("want a path")
		}
		*path = text
		return nil
	}
}

// SetCount returns the setter of an option that counts from 1 to a limit.
func SetCount(count *int, limit int) func(string) error {
	return func(text string) error {
		number, err := strconv.Atoi(text)
		if err != nil || number < 1 || number > limit {
			return fmt.Errorf("want a whole number within the limit of 1..%d", limit)
		}
		*count = number
		return nil
	}
}

// pathKey is the annotation of an option whose value is a path.
const pathKey = "path"

// MarkPath says that an option's value is a path, and which files completion offers for it.
func MarkPath(command *cobra.Command, name string, files Files) {
	command.Flag(name).Annotations = map[string][]string{pathKey: nil}
	setCompletion(command, name, files.complete)
}

// LookUp returns the option with a long or one-letter name, or nil.
func LookUp(command *cobra.Command, name string) *pflag.Flag {
	if len(name) == 1 {
		return allFlags(command).ShorthandLookup(name)
	}
	return allFlags(command).Lookup(name)
}

// allFlags returns a command's own options, and after them the common ones.
func allFlags(command *cobra.Command) *pflag.FlagSet {
	flags := command.Flags()
	flags.SortFlags = false
	flags.AddFlagSet(command.Root().PersistentFlags())
	return flags
}

// TakesValue reports whether the word after an option is its value.
func TakesValue(flag *pflag.Flag) bool { return flag.NoOptDefVal == "" }

// CheckValue returns an error if the word after an option is another option, which
// means that the value was left out. Such a value can still be given after an =.
func CheckValue(command *cobra.Command, flag *pflag.Flag, word string) error {
	_, isPath := flag.Annotations[pathKey]
	switch {
	case isPath && (isOption(command, word) || strings.HasPrefix(word, "--")):
		return fmt.Errorf("the file name after --%s is missing: %.60s is an option", flag.Name, word)
	case isOption(command, word):
		return fmt.Errorf("the value after --%s is missing: %.60s is an option", flag.Name, word)
	}
	return nil
}

func isOption(command *cobra.Command, word string) bool {
	name, _, _ := strings.Cut(word, "=")
	return isSwitch(command, word) || optionNamed(command, name) != nil
}

// optionNamed returns the option that a word such as --db or -o names, or nil.
func optionNamed(command *cobra.Command, word string) *pflag.Flag {
	if !strings.HasPrefix(word, "-") {
		return nil
	}
	return LookUp(command, strings.TrimLeft(word, "-"))
}

// checkValues applies [CheckValue] to a command line that pflag is to parse.
func checkValues(command *cobra.Command, args []string) error {
	for i := 0; i+1 < len(args) && args[i] != "--"; i++ {
		flag := optionNamed(command, args[i])
		if flag == nil || !TakesValue(flag) {
			continue
		}
		i++
		if err := CheckValue(command, flag, args[i]); err != nil {
			return usageError{err}
		}
	}
	return nil
}
