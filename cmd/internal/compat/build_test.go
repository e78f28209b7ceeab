//go:build compat

package compat

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const projectRoot = "../../.."

// build is a source tree and the binary made from it.
type build struct{ source, binary string }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// tool runs a developer's program in a folder, and returns its standard output.
func tool(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command(program, args...)
	// With -trimpath, Go's build cache knows a release again in another temporary folder.
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &stderr, append(os.Environ(), "CGO_ENABLED=0", "GOFLAGS=-trimpath -buildvcs=false")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return string(out)
}

// findCommit says what to do if a repository lacks a release's commit.
func findCommit(repository, commit string) error {
	out, err := exec.Command("git", "-C", repository, "cat-file", "-e", commit+"^{commit}").CombinedOutput()
	if err != nil {
		return fmt.Errorf("the release %.7s is not in the git history here. In a shallow clone, run 'git fetch --unshallow'; "+
			"a source archive has no history, so clone the project. Git says: %w: %s", commit, err, out)
	}
	return nil
}

// checkOut copies a commit's files into a temporary folder.
func checkOut(t *testing.T, commit string) string {
	t.Helper()
	must(t, findCommit(projectRoot, commit))
	dir, archive := t.TempDir(), filepath.Join(t.TempDir(), "source.tar")
	tool(t, projectRoot, "git", "archive", "--output", archive, commit)
	tool(t, dir, "tar", "-xf", archive)
	return dir
}

func compile(t *testing.T, source string) build {
	t.Helper()
	b := build{source: absolute(t, source), binary: filepath.Join(t.TempDir(), "hindsight")}
	tool(t, source, "go", "build", "-o", b.binary, "./cmd/hindsight")
	return b
}

func absolute(t *testing.T, path string) string {
	t.Helper()
	path, err := filepath.Abs(path)
	must(t, err)
	return path
}

// files returns the files of the source tree that match a pattern. There must be some.
func (b build) files(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(b.source, pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("the release has no %s: %v", pattern, err)
	}
	return paths
}

func (b build) builtinMaps(t *testing.T) (names []string) {
	t.Helper()
	for _, path := range b.files(t, "maps/builtin/*.toml") {
		names = append(names, strings.TrimSuffix(filepath.Base(path), ".toml"))
	}
	return names
}

func TestAShallowCloneIsToldHowToGetTheReleases(t *testing.T) {
	clone := t.TempDir()
	tool(t, ".", "git", "clone", "--quiet", "--depth=1", "--no-checkout", "file://"+absolute(t, projectRoot), clone)
	if err := findCommit(clone, releases()[0]); err == nil || !strings.Contains(err.Error(), "git fetch --unshallow") {
		t.Errorf("got %v", err)
	}
}
