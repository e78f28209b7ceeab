//go:build long

package lab

import (
	"testing"
	"time"
)

// honestSettings are those that change what a client's frames and commands look like.
func honestSettings() [][]string {
	return [][]string{
		nil, {"pmove_fixed=0"}, {"preset=public"}, {"pmove_msec=33", "cl_timenudge=-30"}, {"cl_maxpackets=0", "cl_interp=300"},
		{"cl_resend=0", "cl_maxpackets=15"}, {"cl_movement_ex=0", "cg_errorDecay=1000"}, {"cg_nopredict=1"}, {"preset=unlagged"}, {"sv_fps=20"},
	}
}

func TestLongHonestClientsAreNeverRefused(t *testing.T) {
	for n, scenario := range honestScenarios() {
		t.Run(scenario, func(t *testing.T) {
			t.Parallel()
			matches, shots := 0, 0
			for i, link := range ladder() {
				for j, settings := range honestSettings() {
					matches++
					shots += checkHonest(t, scenario, link, uint64(100*n+matches), 20*time.Second, (n+i+j)%2 == 0, settings...)
				}
			}
			t.Logf("%d matches, each with a seed of its own, and %d shots", matches, shots)
		})
	}
}
