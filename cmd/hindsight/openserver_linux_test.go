package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// isolated runs a program in a network namespace of its own, which has only loopback.
func isolated(t *testing.T, args ...string) *exec.Cmd {
	return exec.CommandContext(t.Context(), "unshare", append([]string{"-rn", "sh", "-c", `ip link set lo up && exec "$@"`, "sh"}, args...)...)
}

func TestAnOpenServerGivesItsAdviceOnce(t *testing.T) {
	t.Parallel()
	if err := isolated(t, "true").Run(); err != nil {
		t.Skipf("cannot make a network namespace: %v", err)
	}
	script := writeFile(t, "limits.cfg", "preset public")
	for _, c := range []struct{ line, want string }{
		{"serve +quit", adviceByFlags},
		{"serve +exec " + script + " +quit", ""},
		{"host --headless +map_restart +wait 2 +quit", adviceByFlags},
		{"host --headless +exec " + script + " +quit", ""},
		{"host --headless --listen " + anyPort + " +wait 1 +startserver " + corridor(t) + " 0 :27971 +wait 5 +quit", adviceByConsole},
	} {
		args := append([]string{os.Getenv(binaryVariable), "--config", t.TempDir(), "--map", corridor(t)}, strings.Fields(c.line)...)
		out, err := isolated(t, args...).CombinedOutput()
		if lines := strings.Count(string(out), "anyone who can reach"); err != nil || lines != min(1, len(c.want)) {
			t.Errorf("%s: %v, %d lines of advice in:\n%s", c.line, err, lines, out)
		}
		wantParts(t, string(out), c.want)
	}
}
