//go:build mutants

package mutants

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const projectRoot = "../../.."

// fault is a deliberate bug, and the check that must notice it.
type fault struct {
	name string
	// In the file, old must occur exactly once. It is replaced by new.
	file, old, new string
	noticedBy      check
}

// check is a test, or a subtest, and its package.
type check struct{ pkg, test string }

var (
	errStale     = errors.New("the fault no longer applies")
	errUnbuilt   = errors.New("the check did not run")
	errUnnoticed = errors.New("the fault went unnoticed")
)

func TestEveryFaultIsNoticed(t *testing.T) {
	passes := map[check]bool{}
	for _, f := range faults() {
		t.Run(f.name, func(t *testing.T) {
			// A check that always fails would notice anything.
			if !passes[f.noticedBy] {
				if out, err := f.noticedBy.run(t); err != nil || !strings.Contains(out, "--- PASS") {
					t.Fatalf("%v does not pass without the fault: %v\n%s", f.noticedBy, err, out)
				}
				passes[f.noticedBy] = true
			}
			complaint, err := f.try(t)
			if err != nil {
				t.Fatal(err)
			}
			t.Logf("%s: %.200s", f.noticedBy.test, complaint)
		})
	}
}

// This takes a moment, so it is the one to run after a change to the code.
func TestNoFaultIsStale(t *testing.T) {
	for _, f := range faults() {
		if _, err := f.writeOverlay(t.TempDir()); err != nil {
			t.Errorf("%s: %v", f.name, err)
		}
	}
}

func TestAFaultThatProvesNothingIsAnError(t *testing.T) {
	const file, old = "netcode/internal/deque/deque.go", "\npackage deque\n"
	deque := check{"netcode/internal/deque", "Test.*"}
	for want, f := range map[error]fault{
		errStale:     {file: file, old: "no such text", noticedBy: deque},
		errUnbuilt:   {file: file, old: old, new: old + "not Go\n", noticedBy: deque},
		errUnnoticed: {file: file, old: old, new: old + "// harmless\n", noticedBy: deque},
	} {
		if _, err := f.try(t); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

// try runs the fault's check with the fault in place, and returns the check's first complaint.
func (f fault) try(t *testing.T) (string, error) {
	overlay, err := f.writeOverlay(t.TempDir())
	if err != nil {
		return "", err
	}
	out, err := f.noticedBy.run(t, "-overlay", overlay)
	switch {
	case err == nil:
		return "", fmt.Errorf("%w by %v", errUnnoticed, f.noticedBy)
	case !strings.Contains(out, "--- FAIL"):
		return "", fmt.Errorf("%w: %w\n%s", errUnbuilt, err, out)
	}
	return firstComplaint(out), nil
}

// firstComplaint finds a line in a test's output that says what was wanted, if there is one.
func firstComplaint(out string) string {
	return regexp.MustCompile(`(?m)\w+_test\.go:\d+: .*\bwant\b.*$`).FindString(out)
}

// writeOverlay writes the faulty file into a folder, and returns the path of the overlay that names it.
func (f fault) writeOverlay(dir string) (string, error) {
	original, err := filepath.Abs(filepath.Join(projectRoot, f.file))
	if err != nil {
		return "", err
	}
	source, err := os.ReadFile(original)
	if err != nil {
		return "", fmt.Errorf("%w: %w", errStale, err)
	}
	if n := strings.Count(string(source), f.old); n != 1 {
		return "", fmt.Errorf("%w: %s has %q %d times, and not once", errStale, f.file, f.old, n)
	}
	faulty, overlay := filepath.Join(dir, "faulty.go"), filepath.Join(dir, "overlay.json")
	index, err := json.Marshal(map[string]map[string]string{"Replace": {original: faulty}})
	return overlay, errors.Join(err,
		os.WriteFile(faulty, []byte(strings.Replace(string(source), f.old, f.new, 1)), 0o600),
		os.WriteFile(overlay, index, 0o600),
	)
}

func (c check) run(t *testing.T, flags ...string) (string, error) {
	args := append([]string{"test", "-v", "-vet=off", "-count=1", "-failfast", "-run", "^" + c.test + "$"}, flags...)
	cmd := exec.CommandContext(t.Context(), "go", append(args, "./"+c.pkg)...)
	cmd.Dir = projectRoot
	out, err := cmd.CombinedOutput()
	return string(out), err
}
