package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode"
	"hindsight/netcode/lab"
)

// labOptions are the flags that only the lab has.
type labOptions struct {
	scenario, weapon, pings, trace, svg string
	clients, fps                        int
	seconds                             float64
	ping, jitter, burst, lossPct        float64
	kbitUp, kbitDown, mtu               int
	queue                               float64
	compare                             bool
}

const labFlags = " scenario weapon clients seconds fps ping pings jitter loss burst kbit-up kbit-down queue mtu" +
	" trace record compare svg json"

// maxLabPing is the longest round trip, in ms.
const maxLabPing = 5000

// comparedShots is how many shots each cell of a comparison has, unless --seconds is given.
const comparedShots = 500

func scenarioNames() string {
	var names []string
	for _, s := range lab.Scenarios() {
		names = append(names, s.Name)
	}
	return strings.Join(names, ", ")
}

func weaponNames() string {
	var names []string
	for _, w := range lab.Weapons() {
		names = append(names, w.String())
	}
	return strings.Join(names, ", ")
}

// labScenario reads --scenario and --weapon.
func (o *options) labScenario() (lab.Scenario, error) {
	scenarios, weapons := lab.Scenarios(), lab.Weapons()
	s := slices.IndexFunc(scenarios, func(s lab.Scenario) bool { return strings.EqualFold(s.Name, o.lab.scenario) })
	w := slices.IndexFunc(weapons, func(w rules.Weapon) bool { return strings.EqualFold(w.String(), o.lab.weapon) })
	switch {
	case s < 0:
		return lab.Scenario{}, usagef("unknown scenario %q; there are: %s", o.lab.scenario, scenarioNames())
	case w < 0:
		return lab.Scenario{}, usagef("--weapon takes one of %s, and not %q", weaponNames(), o.lab.weapon)
	case !o.flags.Changed("weapon"):
		return scenarios[s], nil
	}
	armed, err := scenarios[s].WithWeapon(weapons[w])
	if err != nil {
		return armed, usagef("%v", err)
	}
	return armed, nil
}

func (l *labOptions) declare(f *pflag.FlagSet) {
	f.StringVar(&l.scenario, "scenario", lab.Scenarios()[0].Name, "play the scenario `NAME`: "+scenarioNames())
	f.StringVar(&l.weapon, "weapon", lab.Weapons()[0].String(), "in the scenario projectiles, fire the weapon `NAME`: "+weaponNames())
	f.IntVar(&l.clients, "clients", 2, "run `N` clients")
	f.Float64Var(&l.seconds, "seconds", 60, "play for `S` seconds of virtual time")
	f.IntVar(&l.fps, "fps", 144, "draw `N` frames a second on each client")
	f.Float64Var(&l.ping, "ping", 0, "give each link a round trip of `MS`")
	f.StringVar(&l.pings, "pings", "", "run one client for each round trip in `LIST`, such as 200,20")
	f.Float64Var(&l.jitter, "jitter", 0, "delay each packet by up to `MS` more, each way")
	f.Float64Var(&l.lossPct, "loss", 0, "lose `PERCENT` of the packets, each way")
	f.Float64Var(&l.burst, "burst", 0, "lose them in outages with a mean length of `MS`")
	f.IntVar(&l.kbitUp, "kbit-up", 0, "give each uplink a bottleneck of `N` kbit/s")
	f.IntVar(&l.kbitDown, "kbit-down", 0, "give each downlink a bottleneck of `N` kbit/s")
	f.Float64Var(&l.queue, "queue", 500, "drop a packet that would wait over `MS` at a bottleneck")
	f.IntVar(&l.mtu, "mtu", 0, "lose every packet of over `BYTES`, IP and UDP headers included")
	f.StringVar(&l.trace, "trace", "", "write every frame and shot to `FILE` as JSON Lines")
	f.BoolVar(&l.compare, "compare", false, "run every preset but public over a ladder of links, for 500 shots each unless --seconds is given")
	f.StringVar(&l.svg, "svg", "", "with --compare, draw a chart in `FILE`")
}

func (o *options) checkLab() error {
	l, clients := &o.lab, o.lab.clients
	if o.flags.Changed("pings") {
		clients = 1 // labPings checks the length of the list
	}
	for _, limit := range []struct {
		flag             string
		value, low, high float64
	}{
		{"clients", float64(clients), 1, float64(rules.MaxPlayers - o.bots)}, {"fps", float64(l.fps), 1, 1000},
		{"seconds", l.seconds, 0.001, 1e6}, {"ping", l.ping, 0, maxLabPing}, {"jitter", l.jitter, 0, 2000},
		{"loss", l.lossPct, 0, 100}, {"burst", l.burst, 0, 10000}, {"queue", l.queue, 0, 10000},
		{"kbit-up", float64(l.kbitUp), 0, 1e6}, {"kbit-down", float64(l.kbitDown), 0, 1e6}, {"mtu", float64(l.mtu), 0, 65535},
	} {
		if !(limit.value >= limit.low && limit.value <= limit.high) {
			return usagef("--%s must be from %g to %.0f", limit.flag, limit.low, limit.high)
		}
	}
	for _, flag := range strings.Fields("preset ping pings jitter loss burst kbit-up kbit-down queue mtu trace record") {
		if l.compare && o.flags.Changed(flag) {
			return usagef("--compare runs its own presets and links, so it does not take --%s", flag)
		}
	}
	if o.flags.Changed("queue") && l.kbitUp == 0 && l.kbitDown == 0 {
		return usagef("--queue needs a bottleneck: give --kbit-up or --kbit-down")
	}
	if l.svg != "" && !l.compare {
		return usagef("--svg needs --compare")
	}
	return nil
}

// labPings reads --pings.
func (o *options) labPings() ([]time.Duration, error) {
	if !o.flags.Changed("pings") {
		return nil, nil
	}
	for _, flag := range []string{"ping", "clients"} {
		if o.flags.Changed(flag) {
			return nil, usagef("--pings gives the clients and their pings, so it does not go with --%s", flag)
		}
	}
	var pings []time.Duration
	for word := range strings.SplitSeq(o.lab.pings, ",") {
		ping, err := strconv.ParseFloat(strings.TrimSpace(word), 64)
		if err != nil || !(ping >= 0 && ping <= maxLabPing) {
			return nil, usagef("--pings takes a list such as 200,20, and %q is not a ping from 0 to %d", word, maxLabPing)
		}
		pings = append(pings, time.Duration(ping*float64(time.Millisecond)))
	}
	if room := rules.MaxPlayers - o.bots; len(pings) > room {
		return nil, usagef("--pings lists %d clients, and there is room for %d", len(pings), room)
	}
	return pings, nil
}

// labRun turns the command line into a run. The settings file has no part in it, so that runs repeat anywhere.
func labRun(o *options, std streams) (run lab.Options, err error) {
	if err := o.checkLab(); err != nil {
		return run, err
	}
	run.Pings, err = o.labPings()
	if err != nil {
		return run, err
	}
	run.Scenario, err = o.labScenario()
	if err != nil {
		return run, err
	}
	s := &shell{options: o, vars: config.Defaults()}
	s.console = config.NewConsole(&s.vars, std.err)
	run.Scenario.Prepare(&s.vars)
	if err := s.applyFlags(); err != nil {
		return run, err
	}
	for _, words := range s.later {
		if err := s.console.Run(words); err != nil {
			return run, usagef("cannot run +%s", words[0])
		}
	}
	if !o.flags.Changed("map") {
		o.mapName = run.Scenario.Map
	}
	ms := func(v float64) time.Duration { return time.Duration(v * float64(time.Millisecond)) }
	l := &o.lab
	run.Vars, run.Clients, run.Bots, run.FPS, run.Seed, run.Length = s.vars, l.clients, o.bots, l.fps, o.seed, ms(1000*l.seconds)
	run.Link = lab.Link{
		Ping: ms(l.ping), Jitter: ms(l.jitter), Burst: ms(l.burst), LossPercent: l.lossPct,
		KbitUp: l.kbitUp, KbitDown: l.kbitDown, Queue: ms(l.queue), MTU: l.mtu,
	}
	if l.compare && !o.flags.Changed("seconds") {
		run.MinShots = comparedShots
	}
	run.Progress = progress(std.err)
	run.Dir, _ = config.DefaultDir() // without one, the run is only slower
	run.Map, err = maps.Assets(o.assets).Load(o.mapName)
	return run, err
}

// progress returns a function that reports on a long run every few seconds.
func progress(w io.Writer) func(done float64) {
	const interval = 3 * time.Second
	began := time.Now()
	next := interval
	return func(done float64) {
		if took := time.Since(began); took >= next && done > 0 && done < 1 {
			next = took + interval
			fmt.Fprintf(w, "%.0f%% done, about %.0f s to go\n", 100*done, took.Seconds()*(1-done)/done)
		}
	}
}

func runLab(ctx context.Context, o *options, std streams) error {
	run, err := labRun(o, std)
	if err != nil {
		return err
	}
	if o.lab.compare {
		return withFile(o.lab.svg, func(chart io.Writer) error { return compare(ctx, run, o.json, std.out, chart) })
	}
	return withFile(o.lab.trace, func(trace io.Writer) error {
		return withFile(o.record, func(record io.Writer) error {
			run.Trace, run.Record = trace, record
			return report(ctx, run, o.json, std.out)
		})
	})
}

func report(ctx context.Context, run lab.Options, asJSON bool, out io.Writer) error {
	r, err := lab.Run(ctx, run)
	switch {
	case err != nil:
		return err
	case asJSON:
		return writeJSON(out, r)
	}
	return lab.WriteTable(out, run, r)
}

func compare(ctx context.Context, run lab.Options, asJSON bool, out, chart io.Writer) error {
	results, err := lab.Compare(ctx, run)
	if err == nil && chart != nil {
		err = results.WriteSVG(chart)
	}
	switch {
	case err != nil:
		return err
	case asJSON:
		return writeJSON(out, results)
	}
	return results.WriteTable(out)
}

// withFile calls write with a new file, or with nil if there is no path.
func withFile(path string, write func(io.Writer) error) error {
	if path == "" {
		return write(nil)
	}
	file, err := netcode.CreateOutput(path)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	return errors.Join(write(buffered), buffered.Flush(), file.Close())
}

func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
