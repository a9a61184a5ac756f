// Package options has the options that several programs share: how files are
// read, and where and by what rules robots fight.
package options

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/lang"
)

// AddCompiler adds --encoding, --define and --strict.
func AddCompiler(flags *pflag.FlagSet, options *lang.Options) {
	flags.Func("encoding", "read text in the encoding `NAME`, such as cp866 or windows-1251 (default: tell by content)",
		func(name string) (err error) {
			options.Encoding, err = lang.ParseEncoding(name)
			return err
		})
	cli.CompleteWords(flags, "encoding", "utf-8", "utf-16", "cp866", "windows-1251", "koi8-r")
	flags.Func("define", "set the macro or constant `NAME=TEXT` in every robot", func(definition string) error {
		name, text, ok := strings.Cut(definition, "=")
		if !ok {
			return errors.New("want NAME=TEXT")
		}
		if options.Defines == nil {
			options.Defines = map[string]string{}
		}
		options.Defines[strings.TrimPrefix(name, "@")] = text
		return nil
	})
	flags.BoolVar(&options.Strict, "strict", false, "treat the compiler's warnings as errors")
}

// CompilerArgs returns the options of [AddCompiler] that make robots compile to the same code.
func CompilerArgs(options lang.Options) []string {
	var args []string
	var byContent lang.Encoding
	if options.Encoding != byContent {
		args = append(args, "--encoding="+options.Encoding.String())
	}
	for _, name := range slices.Sorted(maps.Keys(options.Defines)) {
		args = append(args, "--define="+name+"="+options.Defines[name])
	}
	return args
}
