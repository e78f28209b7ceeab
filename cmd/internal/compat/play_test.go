//go:build compat

package compat

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
)

const (
	matchLength = "12s"
	// matchesAtOnce keeps the load light: a match is mostly waiting for the real clock.
	matchesAtOnce = 7
	// maxMatches is how often a map is played for the autopilot to meet someone.
	maxMatches = 8
)

// outcome is the part of a client's report that tells whether the two ends agreed.
type outcome struct {
	Shots       int `json:"shots"`
	Disagreed   int `json:"shots_disagreed"`
	Unmatched   int `json:"shots_unmatched"`
	Corrections int `json:"corrections"`
	Malformed   int `json:"malformed_packets"`
	Refused     int `json:"refused"`
}

// checkPlay has one build's client fight bots on another's server, on each map, at 200 ms and 5% loss.
// More are flags for the server.
func checkPlay(t *testing.T, server, client build, maps []string, more ...string) error {
	var matches errgroup.Group
	matches.SetLimit(matchesAtOnce)
	breaks := make([]error, len(maps))
	for i, name := range maps {
		matches.Go(func() error {
			if err := checkMap(t, server, client, name, more); err != nil {
				breaks[i] = fmt.Errorf("on %s: %w", name, err)
			}
			return nil
		})
	}
	return errors.Join(append(breaks, matches.Wait())...)
}

// checkFog has a release's client play under the fog of war, which needs nothing of it. On orbit much is withheld even on this link.
func checkFog(t *testing.T, old, next build) error {
	return checkPlay(t, next, old, []string{"arena", "orbit"}, "--set", "sv_fogOfWar=1")
}

// checkMap plays again only after a match with no shot in it. It never gives a fault a second chance.
func checkMap(t *testing.T, server, client build, name string, more []string) error {
	for seed := range maxMatches {
		got, err := play(t, server, client, name, seed+1, more)
		if err != nil {
			return err
		}
		t.Logf("%s: %+v", name, got)
		if got != (outcome{Shots: got.Shots}) {
			return fmt.Errorf("the two ends differ: %+v", got)
		}
		if got.Shots > 0 {
			return nil
		}
	}
	return fmt.Errorf("the client fired no shot in %d matches", maxMatches)
}

func play(t *testing.T, server, client build, name string, seed int, more []string) (got outcome, err error) {
	report := filepath.Join(t.TempDir(), "report.json")
	flags := []string{
		"--map", name, "--bots", "4", "--seed", fmt.Sprint(seed), "--set", "g_warmup=0", "--set", "fraglimit=0",
		// A busy machine may hold a process up. The server must not correct a client for that.
		"--set", "sv_maxCommandLag=5000", "--set", "sv_maxWarpDelay=5000", "--set", "g_maxDelagPing=5000",
	}
	err = server.serving(t, anyPort, append(flags, more...), func(address string) error {
		_, err := client.run(t, "join", address, "--headless", "--autopilot", "--duration", matchLength, "--report", report,
			"--set", "net_ping=200", "--set", "net_loss=5", "--set", "cl_timeout=60")
		return err
	})
	if err != nil {
		return got, err
	}
	text, err := os.ReadFile(report)
	if err != nil {
		return got, err
	}
	err = json.Unmarshal(text, &got)
	return got, err
}

// checkNewModes wants a release's client to be told why it cannot join a mode that it lacks, and to play the others on the map for flags.
func checkNewModes(t *testing.T, old, next build) error {
	breaks := []error{checkPlay(t, next, old, []string{"citadel"}, "--set", "g_gametype=team", "--set", "g_readyUp=1")}
	for _, mode := range []string{"ca", "ctf"} {
		err := next.serving(t, anyPort, []string{"--set", "g_gametype=" + mode}, func(address string) error {
			_, err := old.run(t, "join", address, "--headless", "--duration", "1s")
			return err
		})
		if !strings.Contains(fmt.Sprint(err), "needs a newer release") {
			breaks = append(breaks, fmt.Errorf("in %s the client ends with: %w", mode, err))
		}
	}
	return errors.Join(breaks...)
}
