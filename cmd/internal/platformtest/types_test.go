package platformtest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
)

// Building for each platform would compile every library again, which takes
// minutes. Checking from source needs only the libraries' declarations.
func TestEveryPlatformTypeChecks(t *testing.T) {
	root, err := filepath.Abs("../../..")
	require.NoError(t, err)
	parse := func(files *token.FileSet, path string, source []byte) (*ast.File, error) {
		file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
		if err == nil && !strings.HasPrefix(path, root+string(filepath.Separator)) {
			dropBodies(file)
		}
		return file, err
	}
	for _, platform := range []struct{ system, architecture, tags string }{
		{"windows", "amd64", ""}, {"darwin", "arm64", ""}, {"darwin", "arm64", "window"}, {"js", "wasm", ""},
	} {
		t.Run(platform.system+" "+platform.tags, func(t *testing.T) {
			ours, err := packages.Load(&packages.Config{
				Mode: packages.LoadAllSyntax, Dir: root, ParseFile: parse, BuildFlags: []string{"-tags=" + platform.tags},
				Env: append(os.Environ(), "GOOS="+platform.system, "GOARCH="+platform.architecture, "CGO_ENABLED=0"),
			}, "./...")
			require.NoError(t, err)
			require.NotEmpty(t, ours)
			for _, each := range ours {
				assert.Empty(t, each.Errors, each.PkgPath)
			}
		})
	}
}

// dropBodies leaves errors in a library, such as unused imports, which do not touch its types.
func dropBodies(file *ast.File) {
	for _, declaration := range file.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			function.Body = nil
		}
	}
}
