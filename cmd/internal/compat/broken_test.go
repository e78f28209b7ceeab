//go:build compat

package compat

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// breakRelease returns the first release with one fault for each check. A release's source never changes, so these edits always apply.
func breakRelease(t *testing.T) build {
	source := checkOut(t, releases()[0])
	for _, edit := range []struct{ file, from, to string }{
		{"cmd/hindsight/lab.go", "loss burst trace record compare", "loss trace record compare"},
		{"cmd/hindsight/demo.go", `Name: "stoprecord"`, `Name: "endrecord"`},
		{"config/window.go", `cvar:"cg_zoomFov"`, `cvar:"cg_zoom"`},
		{"netcode/internal/meter/report.go", `json:"frame_p99_ms`, `json:"frame_ms`},
		{"cmd/hindsight/mapcheck.go", `json:"compile_ms"`, `json:"ms"`},
		{"netcode/address.go", "DefaultPort = 27970", "DefaultPort = 27971"},
		{"physics/accelerate.go", "min(room, accel*speed", "min(room, 1.01*accel*speed"},
		{"netcode/internal/store/store.go", `"server_key.toml"`, `"key.toml"`},
		{"netcode/internal/store/store.go", `"known_servers.toml"`, `"servers.toml"`},
		{"netcode/internal/store/store.go", `"bans.toml"`, `"banned.toml"`},
		{"cmd/hindsight/serverfile.go", "o.bots = f.Bots", "o.bots = 0"},
		{"maps/importthings.go", `"weapon_rocketlauncher"`, `"weapon_launcher"`},
	} {
		path := filepath.Join(source, edit.file)
		text, err := os.ReadFile(path)
		if err != nil || !strings.Contains(string(text), edit.from) {
			t.Fatalf("%s has no %q: %v", edit.file, edit.from, err)
		}
		must(t, os.WriteFile(path, []byte(strings.ReplaceAll(string(text), edit.from, edit.to)), 0o666))
	}
	return compile(t, source)
}

func TestEachCheckFindsItsFault(t *testing.T) {
	old, broken := compile(t, checkOut(t, releases()[0])), breakRelease(t)
	faults := map[string][]string{
		"names": {
			"lab's flag --burst is gone", "serve's console command stoprecord is gone", "host's cvar cg_zoomFov is gone",
			"report field frame_p99_ms is gone", "map check's field compile_ms is gone",
		},
		"api":           {"DefaultPort: value changed"},
		"recordings":    {"the state hash is"},
		"settings":      {"the setting cg_zoomFov 160 is gone"},
		"server key":    {"key has changed"},
		"known servers": {"a changed key went unnoticed"},
		"bans":          {"banlist lacks", "did not keep its address out"},
		"server file":   {"map yard, 3 players is gone"},
		"map files":     {"yard.map had"},
		"old client":    {"on arena: the two ends differ"},
		"old server":    {"on arena: the two ends differ"},
	}
	for name, check := range checks() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			err := check(t, old, broken)
			if err == nil || len(faults[name]) == 0 {
				t.Fatalf("want the faults %q, got %v", faults[name], err)
			}
			for _, fault := range faults[name] {
				if !strings.Contains(err.Error(), fault) {
					t.Errorf("%q is not in:\n%v", fault, err)
				}
			}
		})
	}
}
