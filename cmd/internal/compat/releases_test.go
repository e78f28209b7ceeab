//go:build compat

package compat

import (
	"testing"
)

// releases lists the commit of every release, oldest first. Add a line for each new one.
func releases() []string {
	return []string{
		"3bd68ab7e332416f4413b1ada61ed12be5c577e9",
	}
}

// A check returns all that next breaks of what old promised. It stops the test
// only if it cannot do its work, as when old itself fails.
type check func(t *testing.T, old, next build) error

func checks() map[string]check {
	return map[string]check{
		"names":         checkNames,
		"api":           checkAPI,
		"recordings":    checkRecordings,
		"settings":      checkSettings,
		"server key":    checkServerKey,
		"known servers": checkKnownServers,
		"bans":          checkBans,
		"server file":   checkServerFile,
		"map files":     checkMapFiles,
		"old client":    func(t *testing.T, old, next build) error { return checkPlay(t, next, old, next.builtinMaps(t)) },
		"old server":    func(t *testing.T, old, next build) error { return checkPlay(t, old, next, old.builtinMaps(t)) },
	}
}

func TestEveryReleaseStillWorks(t *testing.T) {
	ours := compile(t, projectRoot)
	all := checks()
	// The faulty release has no fog, new modes or assets, so these are not among its checks.
	all["old client in fog"], all["old client and new modes"], all["old client and imports"] = checkFog, checkNewModes, checkImports
	for _, commit := range releases() {
		t.Run(commit[:7], func(t *testing.T) {
			old := compile(t, checkOut(t, commit))
			for name, check := range all {
				t.Run(name, func(t *testing.T) {
					if err := check(t, old, ours); err != nil {
						t.Error(err)
					}
				})
			}
		})
	}
}
