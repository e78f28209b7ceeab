//go:build realmaps

package bots_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/lab"
)

// loadTarget is reported against, and fails nothing: it depends on the machine.
const loadTarget = 5 * time.Second

// TestCompiledMaps is 'make compiled-maps'. It prints a line for each map, and then those that fall short.
func TestCompiledMaps(t *testing.T) {
	assets := maps.Assets{os.Getenv("HINDSIGHT_ASSETS")}
	names, err := assets.Maps()
	if chosen := strings.Fields(os.Getenv("HINDSIGHT_MAPS")); len(chosen) > 0 {
		names = chosen
	}
	if err != nil || len(names) == 0 {
		t.Fatalf("%q has %d maps: %v", assets[0], len(names), err)
	}
	var slow, short []string
	var slowest time.Duration
	for _, name := range names {
		m, took, err := loadAfresh(assets, name)
		line := "does not load"
		if err == nil {
			played, playErr := playBots(t, m)
			duel, duelErr := playDuel(t, m)
			line = fmt.Sprintf("%4.1f s %4.1f MB | %s | %s", took.Seconds(), float64(len(m.Source))/1e6, played, duel)
			err = errors.Join(playErr, duelErr)
		}
		if slowest = max(slowest, took); took > loadTarget {
			slow = append(slow, name)
		}
		verdict := "ok"
		if err != nil {
			verdict, short = "SHORT", append(short, name+": "+strings.ReplaceAll(err.Error(), "\n", "; "))
		}
		fmt.Printf("%-5s %-18s %s\n", verdict, name, line)
	}
	fmt.Printf("%d maps. The slowest loaded in %.1f s; over %v: %d %v\n", len(names), slowest.Seconds(), loadTarget, len(slow), slow)
	if len(short) > 0 {
		t.Errorf("%d fall short:\n%s", len(short), strings.Join(short, "\n"))
	}
}

// loadAfresh does all that a player waits for on a map's first start.
func loadAfresh(assets maps.Assets, name string) (*maps.Map, time.Duration, error) {
	began := time.Now()
	m, err := assets.Load(name)
	if err != nil {
		return nil, 0, err
	}
	m.Prepare("", nil)
	for _, material := range m.Scenery().Materials {
		material.Painted()
	}
	return m, time.Since(began), nil
}

// playBots has eight bots play for two minutes: capture the flag if the map has flags, and else free-for-all.
func playBots(t *testing.T, m *maps.Map) (string, error) {
	r := endlessOn(t, m, 1, 1, 2, 2, 3, 3, 4, 4, 5)
	if len(m.Flags) > 0 {
		r.Vars.GameType, r.Vars.CaptureLimit = config.CaptureTheFlag, 0
	}
	world := worldWatch{rig: r}
	got := watchTour(r, 8, 2*time.Minute, world.check)
	frags, err := got.deaths[rules.CauseWeapon]-got.ownGoals, errors.Join(world.left, world.inWall)
	if frags+got.captures == 0 {
		err = errors.Join(err, errors.New("the bots made no frag and no capture"))
	}
	return fmt.Sprintf("%-3s %3d frags %d captures %3d slips, longest stay %3.0f s",
		game.ModeOf(r.Vars.GameType).Name, frags, got.captures, got.slips, got.longestStay.Seconds()), err
}

// playDuel runs the lab's duel at 300 ms. Where the players take long to meet, it runs a longer one.
func playDuel(t *testing.T, m *maps.Map) (line string, err error) {
	o := lab.Options{
		Scenario: lab.Scenarios()[0], Map: m, Vars: config.Defaults(), Clients: 4, FPS: 60, Link: lab.Link{Ping: 300 * time.Millisecond}, Seed: 1,
	}
	o.Scenario.Prepare(&o.Vars)
	for _, o.Length = range []time.Duration{30 * time.Second, 3 * time.Minute} {
		r, err := lab.Run(t.Context(), o)
		line = fmt.Sprintf("%s %3.0f s %3d shots %3d hits", o.Scenario.Name, o.Length.Seconds(), r.Shots, r.ShotsSeenHit)
		if err == nil && r.ShotsDisagreed+r.ShotsUnmatched+r.Corrections > 0 {
			err = fmt.Errorf("the duel had %d disagreed shots, %d unmatched and %d corrections", r.ShotsDisagreed, r.ShotsUnmatched, r.Corrections)
		}
		if err != nil || r.ShotsSeenHit > 0 {
			return line, err
		}
	}
	return line, errors.New("the duel had no hit, so it shows nothing")
}
