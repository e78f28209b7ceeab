//go:build compat

package compat

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// enumCounts lists the constants that count an enum's values, as apidiff names them. They may grow.
func enumCounts() []string {
	return []string{
		"./assets/sound.IDs",
		"./game.BodyFlagBits", "./game.GunPhases", "./game.WarpKinds",
		"./game/rules.Causes", "./game/rules.EventKinds", "./game/rules.Happenings",
		"./game/rules.Phases", "./game/rules.Teams", "./game/rules.WeaponCount",
		"./maps.ItemKinds",
	}
}

// checkAPI has apidiff compare the exported Go names outside internal.
func checkAPI(t *testing.T, old, next build) error {
	dir := t.TempDir()
	apidiff, before, after := filepath.Join(dir, "apidiff"), filepath.Join(dir, "old"), filepath.Join(dir, "next")
	tool(t, projectRoot, "go", "build", "-modfile=.ci/tools.mod", "-o", apidiff, "golang.org/x/exp/cmd/apidiff")
	module := strings.TrimSpace(tool(t, old.source, "go", "list", "-m"))
	if path := strings.TrimSpace(tool(t, next.source, "go", "list", "-m")); path != module {
		return fmt.Errorf("the module's path changed from %s to %s", module, path)
	}
	tool(t, old.source, apidiff, "-m", "-w", before, module)
	tool(t, next.source, apidiff, "-m", "-w", after, module)
	var breaks []error
	for line := range strings.Lines(tool(t, dir, apidiff, "-m", "-incompatible", before, after)) {
		if change := strings.TrimSpace(strings.TrimPrefix(line, "- ")); !enumGrew(change) {
			breaks = append(breaks, errors.New(change))
		}
	}
	return errors.Join(breaks...)
}

func enumGrew(change string) bool {
	name, what, _ := strings.Cut(change, ": ")
	var from, to int
	if name == "./game/rules.Counts" { // it has one count for each of the Happenings
		_, err := fmt.Sscanf(what, "changed from [%d]int to [%d]int", &from, &to)
		return err == nil && to > from
	}
	_, err := fmt.Sscanf(what, "value changed from %d to %d", &from, &to)
	return err == nil && to > from && slices.Contains(enumCounts(), name)
}

func TestOnlyTheCountOfAnEnumMayChangeAndOnlyUpwards(t *testing.T) {
	for change, want := range map[string]bool{
		"./game/rules.Causes: value changed from 9 to 10":     true,
		"./game/rules.Causes: value changed from 10 to 9":     false,
		"./game/rules.Counts: changed from [9]int to [11]int": true,
		"./game/rules.Counts: changed from [9]int to []int":   false,
		"./game/rules.Causes: removed":                        false,
		"./game/rules.CauseCrush: value changed from 9 to 10": false,
	} {
		if enumGrew(change) != want {
			t.Errorf("%q allowed: %v", change, !want)
		}
	}
}
