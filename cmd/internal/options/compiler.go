// Package options has the options that several programs share: how files are
// read, and where and by what rules robots fight.
package options

import (
	"maps"
	"slices"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/lang"
)

// AddCompiler adds --encoding, --define and --strict, which set some options. The
// defines that are for one team are only in the result.
func AddCompiler(flags *pflag.FlagSet, options *lang.Options) *Defines {
	flags.Func("encoding", "read text in the encoding `NAME`, such as cp866 or windows-1251 (default: tell by content)",
		func(name string) (err error) {
			options.Encoding, err = lang.ParseEncoding(name)
			return err
		})
	cli.CompleteWords(flags, "encoding", "utf-8", "utf-16", "cp866", "windows-1251", "koi8-r")
	defines := newDefines(options)
	flags.Func("define", "set the macro or constant `NAME=TEXT` in every robot, or with TEAM:NAME=TEXT in one team", defines.add)
	flags.BoolVar(&options.Strict, "strict", false, "treat the compiler's warnings as errors")
	return defines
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

// TeamArgs returns what [CompilerArgs] lacks for a team that has its own options, unless they are nil.
func TeamArgs(team string, own *lang.Options, common lang.Options) (args []string) {
	if own == nil {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(own.Defines)) {
		if text, isCommon := common.Defines[name]; !isCommon || text != own.Defines[name] {
			args = append(args, "--define="+team+":"+name+"="+own.Defines[name])
		}
	}
	return args
}
