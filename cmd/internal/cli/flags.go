package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

// Switches are the original's -gr, -dm and -f2.
var Switches = []string{"-gr", "-dm", "-f2"}

// IsSwitch reports whether a word is one of [Switches], in any letter case.
func IsSwitch(word string) bool { return slices.Contains(Switches, strings.ToLower(word)) }

// IgnoreCase is the normalisation that makes option names the same in any letter case.
func IgnoreCase(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	return pflag.NormalizedName(strings.ToLower(name))
}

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

// SetText is [SetPath] for any other text.
func SetText(value *string) func(string) error {
	return func(text string) error {
		*value = strings.TrimSpace(text)
		if *value == "" {
			return errors.New("want some text")
		}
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

// LookUp returns the option with a long or one-letter name, or nil.
func LookUp(flags *pflag.FlagSet, name string) *pflag.Flag {
	if len(name) == 1 {
		return flags.ShorthandLookup(name)
	}
	return flags.Lookup(name)
}

// TakesValue reports whether the word after an option is its value.
func TakesValue(flag *pflag.Flag) bool { return flag.NoOptDefVal == "" }

// CheckValue returns an error if the word after an option is another option, which
// means that the value was left out. Such a value can still be given after an =.
func CheckValue(flags *pflag.FlagSet, flag *pflag.Flag, word string) error {
	switch {
	case IsPath(flag) && (isOption(flags, word) || strings.HasPrefix(word, "--")):
		return fmt.Errorf("the file name after --%s is missing: %.60s is an option", flag.Name, word)
	case isOption(flags, word):
		return fmt.Errorf("the value after --%s is missing: %.60s is an option", flag.Name, word)
	}
	return nil
}

func isOption(flags *pflag.FlagSet, word string) bool {
	name, _, _ := strings.Cut(word, "=")
	return IsSwitch(word) || optionNamed(flags, name) != nil
}

// optionNamed returns the option that a word such as --db or -o names, or nil.
func optionNamed(flags *pflag.FlagSet, word string) *pflag.Flag {
	if !strings.HasPrefix(word, "-") {
		return nil
	}
	return LookUp(flags, strings.TrimLeft(word, "-"))
}

// CheckValues applies [CheckValue] to a command line that pflag is to parse.
func CheckValues(flags *pflag.FlagSet, args []string) error {
	for i := 0; i+1 < len(args) && args[i] != "--"; i++ {
		flag := optionNamed(flags, args[i])
		if flag == nil || !TakesValue(flag) {
			continue
		}
		i++
		if err := CheckValue(flags, flag, args[i]); err != nil {
			return usageError{err}
		}
	}
	return nil
}
