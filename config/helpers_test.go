package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// rig is a console that records its output and the game commands that it runs.
type rig struct {
	*Console
	t   *testing.T
	log strings.Builder
	ran []string
}

func newRig(t *testing.T) *rig {
	vars, r := Defaults(), &rig{t: t}
	r.Console = NewConsole(&vars, &r.log)
	for _, name := range strings.Fields("say +forward -forward +attack -attack +movedown -movedown") {
		r.Register(Command{Name: name, Run: func(args []string) error {
			r.ran = append(r.ran, strings.Join(append([]string{name}, args...), "|"))
			return nil
		}})
	}
	return r
}

func loadedRig(t *testing.T, dir string) *rig {
	t.Helper()
	r := newRig(t)
	must(t, r.Load(dir))
	return r
}

func (r *rig) do(line string) {
	r.t.Helper()
	must(r.t, r.Exec(line))
}

// wantRan checks the commands run since the last check.
func (r *rig) wantRan(want string) {
	r.t.Helper()
	equal(r.t, strings.Join(r.ran, ", "), want)
	r.ran = nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q lacks %q", text, part)
		}
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	wantText(t, err.Error(), parts...)
}

// folderWith returns a new folder that holds one file.
func folderWith(t *testing.T, name, text string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "mes réglages")
	must(t, os.Mkdir(dir, 0o755))
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	return dir
}

func settingsText(t *testing.T, dir string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, settingsName))
	must(t, err)
	return string(data)
}
