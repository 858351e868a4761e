// Command systems type-checks the program for Windows and macOS. It reads only the declarations of
// dependencies, so it takes seconds where a first cross-compilation takes minutes.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/packages"
)

func main() {
	failed := false
	// The window on macOS needs cgo, and so a Mac.
	for _, target := range [][3]string{{"windows", "amd64", "release,desktop,production"}, {"darwin", "arm64", ""}} {
		for _, err := range check(target[0], target[1], target[2]) {
			fmt.Fprintf(os.Stderr, "%s: %v\n", target[0], err)
			failed = true
		}
	}
	if failed {
		os.Exit(1)
	}
}

func check(system, arch, tags string) (errs []error) {
	root, err := os.Getwd()
	if err != nil {
		return []error{err}
	}
	loaded, err := packages.Load(&packages.Config{
		Mode:       packages.LoadAllSyntax&^packages.NeedTypesInfo | packages.NeedModule,
		Env:        append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=0"),
		BuildFlags: []string{"-tags", tags},
		ParseFile: func(files *token.FileSet, name string, source []byte) (*ast.File, error) {
			file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
			if err == nil && !strings.HasPrefix(name, root+string(filepath.Separator)) {
				for _, declaration := range file.Decls {
					if function, ok := declaration.(*ast.FuncDecl); ok {
						function.Body = nil
					}
				}
			}
			return file, err
		},
	}, "./app")
	if err != nil {
		return []error{err}
	}
	for pkg := range packages.Postorder(loaded) {
		for _, err := range pkg.Errors {
			// Without its bodies, a dependency has type errors of our making.
			if err.Kind != packages.TypeError || pkg.Module != nil && pkg.Module.Main {
				errs = append(errs, err)
			}
		}
	}
	return errs
}
