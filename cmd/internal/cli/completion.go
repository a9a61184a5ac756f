package cli

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/robots"
)

func writeCompletion(program *cobra.Command, shell string) error {
	out := program.OutOrStdout()
	switch strings.ToLower(shell) {
	case "bash":
		return program.GenBashCompletionV2(out, true)
	case "zsh":
		return program.GenZshCompletion(out)
	case "fish":
		return program.GenFishCompletion(out, true)
	case "powershell", "pwsh":
		return program.GenPowerShellCompletionWithDesc(out)
	}
	return Usagef("--completion knows bash, zsh, fish and powershell, not %q", shell)
}

// prepareCompletion rewrites a shell's request, whose last word is the one being
// completed, so that cobra can parse the words before it.
func prepareCompletion(program *cobra.Command, request []string) []string {
	before, last := request[1:len(request)-1], request[len(request)-1]
	command, _, err := program.Find(before)
	if err != nil {
		return request
	}
	before = slices.DeleteFunc(slices.Clone(before), func(word string) bool {
		return len(word) > len("-o") && word[0] == '-' && word[1] != '-' // such as -gr and -10/50
	})
	// Cobra completes an option's value only if it parses flags, and lets a command
	// offer its switches beside the options only if it does not.
	command.DisableFlagParsing = strings.HasPrefix(last, "-") && !strings.Contains(last, "=")
	return slices.Concat(request[:1], before, []string{last})
}

// CompleteWords has completion offer some words as an option's value.
func CompleteWords(command *cobra.Command, name string, words ...string) {
	setCompletion(command, name, func(_ *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
		return offer(words, prefix, cobra.ShellCompDirectiveNoFileComp)
	})
}

func setCompletion(command *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := command.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err) // the program names an option that it does not have
	}
}

// CompleteArguments has completion offer files as a command's arguments. Where
// lists are among them, a word that begins with @ completes to a list.
func CompleteArguments(command *cobra.Command, files Files) {
	command.ValidArgsFunction = func(command *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
		switch {
		case strings.HasPrefix(prefix, "-"):
			return offer(switchesOf(command), prefix, cobra.ShellCompDirectiveNoFileComp)
		case strings.HasPrefix(prefix, "@") && slices.Contains(files.Extensions, ".txt"):
			lists := Files{Extensions: []string{".txt"}, Bundled: true}.candidates(prefix[1:])
			for i := range lists {
				lists[i] = "@" + lists[i]
			}
			return offer(lists, prefix, cobra.ShellCompDirectiveNoFileComp)
		}
		return files.complete(command, args, prefix)
	}
}

// Files says which files fit in a place on the command line. Folders always do.
// Cobra's own filter by extension works only in bash and zsh, and takes no other words.
type Files struct {
	Extensions []string
	Bundled    bool     // the bundled files with those extensions fit too
	Words      []string // as do these
}

// complete leaves it to the shell if nothing fits, since only that understands ~ and variables.
func (f Files) complete(_ *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
	return offer(f.candidates(prefix), prefix, cobra.ShellCompDirectiveDefault)
}

func (f Files) candidates(prefix string) []string {
	words := slices.Clone(f.Words)
	folder, base := filepath.Split(prefix)
	entries, _ := os.ReadDir(folder + ".") // what cannot be listed offers nothing
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, base) || name != Printable(name) || base == "" && name[0] == '.' {
			continue
		}
		if info, err := os.Stat(folder + name); err == nil && info.IsDir() {
			words = append(words, folder+name+"/")
		} else if f.fits(name) {
			words = append(words, folder+name)
		}
	}
	if f.Bundled {
		words = append(words, f.bundledNames()...)
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func (f Files) fits(name string) bool {
	return slices.Contains(f.Extensions, strings.ToLower(path.Ext(name)))
}

func (f Files) bundledNames() []string {
	var names []string
	for _, pattern := range [...]string{"*", "*/*"} {
		files, _ := fs.Glob(robots.FS, pattern) // the patterns are well formed
		for _, file := range files {
			if f.fits(file) {
				names = append(names, strings.TrimSuffix(path.Base(file), path.Ext(file)))
			}
		}
	}
	return names
}

// offer returns the words that begin with a prefix, or else the directive for none.
func offer(words []string, prefix string, ifNone cobra.ShellCompDirective) ([]string, cobra.ShellCompDirective) {
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.HasPrefix(word, prefix) })
	goesOn := func(word string) bool { return strings.HasSuffix(word, "/") || strings.HasSuffix(word, "=") }
	switch {
	case len(words) == 0:
		return nil, ifNone
	case slices.ContainsFunc(words, goesOn):
		return words, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
	return words, cobra.ShellCompDirectiveNoFileComp
}
