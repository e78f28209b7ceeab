package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// maxMethods keeps any one type in netcode from coming to own everything.
const maxMethods = 40

// oversized returns the method count of each of a package's types that has more than maxMethods.
// Unexported methods count, and so do promoted ones: embedding does not make a type smaller.
func oversized(t *testing.T, fset *token.FileSet, files []*ast.File, imports types.Importer) map[string]int {
	t.Helper()
	pkg, err := (&types.Config{Importer: imports}).Check(files[0].Name.Name, fset, files, nil)
	must(t, err)
	found := map[string]int{}
	for _, name := range pkg.Scope().Names() {
		declared, ok := pkg.Scope().Lookup(name).(*types.TypeName)
		if !ok {
			continue
		}
		// A pointer to an interface has no methods, while one to any other type has them all.
		count := max(types.NewMethodSet(declared.Type()).Len(), types.NewMethodSet(types.NewPointer(declared.Type())).Len())
		if count > maxMethods {
			found[name] = count
		}
	}
	return found
}

// listedPackage is a package as go list describes it.
type listedPackage struct {
	ImportPath, Dir string
	Export          string // the file with its compiled types
	GoFiles         []string
	DepOnly         bool
}

// listPackages returns the packages that match a pattern, and their dependencies, by import path.
func listPackages(t *testing.T, pattern string) map[string]listedPackage {
	t.Helper()
	out, err := exec.Command("go", "list", "-deps", "-export", "-json=ImportPath,Dir,Export,GoFiles,DepOnly", pattern).Output()
	must(t, err)
	listed := map[string]listedPackage{}
	for stream := json.NewDecoder(bytes.NewReader(out)); stream.More(); {
		var p listedPackage
		must(t, stream.Decode(&p))
		listed[p.ImportPath] = p
	}
	return listed
}

func TestNoTypeInNetcodeHasOverFortyMethods(t *testing.T) {
	listed, fset := listPackages(t, "hindsight/netcode/..."), token.NewFileSet()
	imports := importer.ForCompiler(fset, "gc", func(path string) (io.ReadCloser, error) { return os.Open(listed[path].Export) })
	checked := 0
	for _, p := range listed {
		if p.DepOnly || len(p.GoFiles) == 0 {
			continue
		}
		checked++
		var files []*ast.File
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(fset, filepath.Join(p.Dir, name), nil, 0)
			must(t, err)
			files = append(files, file)
		}
		for name, count := range oversized(t, fset, files, imports) {
			t.Errorf("%s.%s has %d methods, want at most %d", p.ImportPath, name, count, maxMethods)
		}
	}
	if checked == 0 {
		t.Error("no package was found")
	}
}

func TestTheMethodLimitCatchesOneMethodTooManyEvenBehindEmbedding(t *testing.T) {
	var source strings.Builder
	source.WriteString("package p; type full struct{}; type over struct{ *full }; func (over) oneMore() {}\n")
	for i := range maxMethods {
		fmt.Fprintf(&source, "func (*full) m%d() {}\n", i)
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "p.go", source.String(), 0)
	must(t, err)
	if got, want := oversized(t, fset, []*ast.File{file}, nil), map[string]int{"over": maxMethods + 1}; !maps.Equal(got, want) {
		t.Errorf("found %v, want %v", got, want)
	}
}
