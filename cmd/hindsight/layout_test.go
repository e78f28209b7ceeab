package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

const projectRoot = "../.."

// layers ranks the top-level code folders. A folder may import only those of a lower rank.
func layers() map[string]int {
	return map[string]int{"cmd": 6, "render": 5, "netcode": 4, "game": 3, "maps": 2, "physics": 1, "config": 0, "assets": 0}
}

func topFolder(path string) string {
	top, _, _ := strings.Cut(path, "/")
	return top
}

// importsByFile reads every Go file of the project, whatever its build tags.
func importsByFile(t *testing.T) map[string][]string {
	t.Helper()
	imports := map[string][]string{}
	must(t, fs.WalkDir(os.DirFS(projectRoot), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), projectRoot+"/"+path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		imports[path] = nil
		for _, spec := range file.Imports {
			imports[path] = append(imports[path], strings.Trim(spec.Path.Value, `"`))
		}
		return nil
	}))
	return imports
}

func TestTopLevelCodeFoldersAreTheListedOnes(t *testing.T) {
	found := map[string]bool{}
	for file := range importsByFile(t) {
		found[topFolder(file)] = true
	}
	if got, want := slices.Sorted(maps.Keys(found)), slices.Sorted(maps.Keys(layers())); !slices.Equal(got, want) {
		t.Errorf("there is code in %v, want %v", got, want)
	}
}

func TestImportsPointDownOnly(t *testing.T) {
	rank := layers()
	for file, imports := range importsByFile(t) {
		for _, path := range imports {
			inner, ours := strings.CutPrefix(path, "hindsight/")
			if from, to := topFolder(file), topFolder(inner); ours && from != to && rank[to] >= rank[from] {
				t.Errorf("%s imports %s", file, path)
			}
		}
	}
}

func TestOnlyRenderImportsEbitengine(t *testing.T) {
	importers := map[string]string{}
	for file, imports := range importsByFile(t) {
		if slices.ContainsFunc(imports, func(path string) bool { return strings.HasPrefix(path, "github.com/hajimehoshi/ebiten") }) {
			importers[topFolder(file)] = file
		}
	}
	if len(importers) != 1 || importers["render"] == "" {
		t.Errorf("Ebitengine is imported by %v", importers)
	}
}
