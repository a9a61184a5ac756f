package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// The scripts take the program's name and the words to offer. After an @ they
// offer file names.
const (
	bashCompletion = `_%[1]s() {
    local word=$2
    COMPREPLY=()
    if [[ $word == @* ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "${word#@}")
        COMPREPLY=("${COMPREPLY[@]/#/@}")
    elif [[ $word == -* || $COMP_CWORD == 1 ]]; then
        mapfile -t COMPREPLY < <(compgen -W '%[2]s' -- "$word" | if [[ $word == -* ]]; then cat; else grep -v '^-'; fi)
    fi
}
complete -o default -F _%[1]s %[1]s
`
	zshCompletion = `#compdef %[1]s
_%[1]s() {
    if compset -P '@'; then
        _files
    elif [[ $PREFIX == -* ]]; then
        compadd -- %[2]s
    else
        local -a all=(%[2]s)
        (( CURRENT == 2 )) && compadd -- ${all:#-*}
        _files
    fi
}
if [[ $funcstack[1] == _%[1]s ]]; then _%[1]s "$@"; else compdef _%[1]s %[1]s; fi
`
)

func (f *Flags) writeCompletion(out io.Writer) error {
	words := slices.Clone(f.Words)
	f.VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden {
			words = append(words, "--"+flag.Name)
		}
	})
	switch f.shell {
	case "bash":
		fmt.Fprintf(out, bashCompletion, f.program(), strings.Join(words, " "))
	case "zsh":
		fmt.Fprintf(out, zshCompletion, f.program(), strings.Join(words, " "))
	case "fish":
		for _, word := range words {
			fmt.Fprintln(out, "complete -c", f.program(), fishRule(word))
		}
	default:
		return Usagef("--completion knows bash, zsh and fish, not %q", f.shell)
	}
	return nil
}

func fishRule(word string) string {
	if name, long := strings.CutPrefix(word, "--"); long {
		return "-l " + name
	}
	if name, short := strings.CutPrefix(word, "-"); short {
		return "-o " + name
	}
	return "-n __fish_use_subcommand -a " + word
}
