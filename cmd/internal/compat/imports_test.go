//go:build compat

package compat

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// testAssets has patio, a .map file with a picture, and shaft, which the first release would play otherwise.
func testAssets(t *testing.T) string {
	path, err := filepath.Abs(projectRoot + "/cmd/hindsight/testdata/assets")
	must(t, err)
	return path
}

// checkImports wants a release's client to play a map with pictures, and to be told why it cannot play one that it would misread.
func checkImports(t *testing.T, old, next build) error {
	assets := testAssets(t)
	breaks := []error{checkPlay(t, next, old, []string{"patio"}, "--assets", assets)}
	for when, command := range map[string][]string{"on joining": {"--map", "shaft"}, "on a change of map": {"--map", "patio"}} {
		err := next.serving(t, anyPort, append(command, "--assets", assets, "--set", "sv_adminPassword=x"), func(address string) error {
			_, err := old.run(t, "join", address, "--headless", "--duration", "20s", "--set", "admin_password=x", "+admin", "map", "shaft")
			return err
		})
		if !strings.Contains(fmt.Sprint(err), "shaft, which needs a newer release") {
			breaks = append(breaks, fmt.Errorf("%s the client ends with: %w", when, err))
		}
	}
	return errors.Join(breaks...)
}
