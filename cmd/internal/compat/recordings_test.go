//go:build compat

package compat

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"testing"
)

// checkRecordings verifies what old records in the lab, as a server and as a client, and the files that it kept.
func checkRecordings(t *testing.T, old, next build) error {
	dir := t.TempDir()
	paths := old.files(t, "netcode/internal/demo/testdata/*.hsdemo")
	file := func(name string) string {
		paths = append(paths, filepath.Join(dir, name+".hsdemo"))
		return paths[len(paths)-1]
	}
	lab := []string{"lab", "--seconds", "15", "--fps", "60", "--ping", "200", "--loss", "5"}
	for _, scenario := range old.scenarios(t) {
		old.mustRun(t, slices.Concat(lab, []string{"--scenario", scenario, "--record", file(scenario)})...)
	}
	// An imported map must be read by the rules of the release that recorded it. On shaft those differ.
	imported := append(old.files(t, "maps/editor/yard.map"), filepath.Join(testAssets(t), "maps", "shaft.map"))
	for _, name := range append(old.builtinMaps(t), imported...) {
		record := file("on-" + filepath.Base(name))
		old.mustRun(t, slices.Concat(lab, []string{"--scenario", "brawl", "--map", name, "--bots", "2", "--record", record})...)
	}
	must(t, old.serving(t, anyPort, []string{"--bots", "2", "--record", file("server")}, func(address string) error {
		return old.visit(t, address, "--autopilot", "--duration", "3s", "--record", file("client"))
	}))

	var breaks []error
	for _, path := range paths {
		want := matches(`(\d+ steps.*)`, old.mustRun(t, "demo", "--verify", path))
		out, err := next.run(t, "demo", "--verify", path)
		if got := matches(`(\d+ steps.*)`, out); err == nil && (len(got) == 0 || !slices.Equal(got, want)) {
			err = fmt.Errorf("%s had %q, and now has %q", filepath.Base(path), want, got)
		}
		breaks = append(breaks, err)
	}
	return errors.Join(breaks...)
}
