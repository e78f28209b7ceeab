package lab

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"
	"text/tabwriter"
	"time"

	"golang.org/x/sync/errgroup"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode"
)

// ladder lists the links that presets are compared on, from good to awful.
func ladder() []Link {
	const ms = time.Millisecond
	return []Link{
		{Ping: 50 * ms, Jitter: 5 * ms},
		{Ping: 200 * ms, Jitter: 30 * ms, LossPercent: 5},
		{Ping: 600 * ms, Jitter: 50 * ms, LossPercent: 20},
		{Ping: 600 * ms, Jitter: 50 * ms, LossPercent: 20, Burst: 100 * ms},
		{Ping: 1000 * ms, Jitter: 50 * ms, LossPercent: 55},
		{Ping: 1200 * ms, Jitter: 50 * ms, LossPercent: 2},
	}
}

// comparedPresets leaves out public. It has the netcode of hindsight, and its limits are not meant for most of the ladder.
func comparedPresets() []string {
	return slices.DeleteFunc(config.Presets(), func(name string) bool { return name == "public" })
}

// Comparison holds a run of every compared preset on every link, by link and then by preset.
type Comparison []Result

// Result is one preset on one link.
type Result struct {
	Preset  string  `json:"preset"`
	PingMs  int64   `json:"ping"`
	Jitter  int64   `json:"jitter"`
	Loss    float64 `json:"loss"`
	BurstMs int64   `json:"burst"`
	// MaxDelagPing is the g_maxDelagPing that every preset was given.
	MaxDelagPing int `json:"max_delag_ping"`
	netcode.Report
	// ProjectileRun is the report of the scenario projectiles.
	ProjectileRun netcode.Report `json:"projectile_run"`

	link   Link
	method []string
}

// Compare runs o with every preset but public over a ladder of links, in place of its own. All presets get the
// g_maxDelagPing of o, so that none wins by its cap. Each also plays the scenario projectiles, unless o is that.
func Compare(ctx context.Context, o Options) (Comparison, error) {
	volley, err := volleyFor(o)
	if err != nil {
		return nil, err
	}
	var results Comparison
	for _, l := range ladder() {
		for _, preset := range comparedPresets() {
			results = append(results, Result{
				Preset: preset, link: l, MaxDelagPing: o.Vars.Server.MaxDelagPing, method: method(o, volley),
				PingMs: l.Ping.Milliseconds(), Jitter: l.Jitter.Milliseconds(), Loss: l.LossPercent, BurstMs: l.Burst.Milliseconds(),
			})
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	var mutex sync.Mutex
	done := 0
	for i := range results {
		group.Go(func() error {
			err := results[i].fill(ctx, o, volley)
			mutex.Lock()
			defer mutex.Unlock()
			done++
			if o.Progress != nil {
				o.Progress(float64(done) / float64(len(results)))
			}
			return err
		})
	}
	return results, group.Wait()
}

// volleyFor returns the run of the scenario projectiles that goes with o. Plasma gives the most hits in the least time.
func volleyFor(o Options) (_ Options, err error) {
	if o.Scenario.inLanes {
		return o, nil
	}
	o.Scenario, o.Clients, o.Bots, o.Vars.Server.Instagib = projectiles(rules.Plasma), 2, 0, false
	o.Scenario.Prepare(&o.Vars)
	o.Map, err = maps.Load(o.Scenario.Map)
	return o, err
}

// method says how a comparison is made, in lines that fit under its chart.
func method(o, volley Options) []string {
	length := fmt.Sprintf("for %g s each", o.Length.Seconds())
	if o.MinShots > 0 {
		length = fmt.Sprintf("for at least %d shots each", o.MinShots)
	}
	return []string{
		fmt.Sprintf("Method: each cell plays %s with %d clients at %d frames/s, and projectiles with %s, %s.",
			o.Scenario.Name, o.Clients, o.FPS, volley.Scenario.weapon, length),
		fmt.Sprintf("Every preset has g_maxDelagPing %d. Half of the hitscan shots pass within 2 u of an edge, and nobody leads for lag.",
			o.Vars.Server.MaxDelagPing),
	}
}

func (r *Result) fill(ctx context.Context, o, volley Options) (err error) {
	r.Report, err = r.run(ctx, o)
	r.ProjectileRun = r.Report
	if err == nil && !o.Scenario.inLanes {
		r.ProjectileRun, err = r.run(ctx, volley)
	}
	if err != nil {
		return fmt.Errorf("%s at %s: %w", r.Preset, describe(r.link), err)
	}
	return nil
}

func (r *Result) run(ctx context.Context, o Options) (netcode.Report, error) {
	o.Link, o.Pings, o.Trace, o.Record, o.Progress = r.link, nil, nil, nil, nil
	// A new console takes every limit in o for the caller's own, so a preset keeps it.
	if err := config.NewConsole(&o.Vars, nil).OverridePreset(r.Preset); err != nil {
		return netcode.Report{}, err
	}
	o.Vars.Server.MaxDelagPing = r.MaxDelagPing
	// Quake 3 replays every command in every frame. That changes only steps_per_frame, and would make a long run ten times as slow.
	o.Vars.Client.OptimizePrediction = o.Vars.Client.OptimizePrediction || o.MinShots > 0
	return Run(ctx, o)
}

// wrong returns the share of the rays that both ends ran whose verdict was not the one on screen, in percent.
func (r *Result) wrong() float64 { return percent(r.ShotsDisagreed, r.Shots) }

// falseHits returns the share of the projectiles that hit on the shooter's screen and did not strike, in percent.
func (r *Result) falseHits() float64 {
	return percent(r.ProjectileRun.ProjectilesFalseHit, r.ProjectileRun.ProjectilesSeenHit)
}

// struck returns the share of all projectiles that struck a player, in percent.
func (r *Result) struck() float64 {
	return percent(r.ProjectileRun.ProjectilesDirect, r.ProjectileRun.Projectiles)
}

// WriteTable writes the comparison for people: a table of each run, and the method.
func (c Comparison) WriteTable(w io.Writer) error {
	t := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(t, "link\tpreset\tshots\tdisagreed\tvoid or unmatched\tcorrections\tcommands lost\trough\tdelay ms\tdown B/s\tup B/s"+
		"\tmispredicted")
	for i, r := range c {
		fmt.Fprintf(t, "%s\t%s\t%d\t%.1f%%\t%d\t%d\t%d\t%.2f%%\t%.0f\t%.0f\t%.0f\t%.1f%%\n", c.linkCell(i), r.Preset, r.Shots, r.wrong(),
			r.ShotsVoid+r.ShotsUnmatched, r.Corrections, r.CommandsLost, r.RemoteRoughPercent,
			r.ViewDelayMs+r.PublishDelayMs, r.DownBytesPerS, r.UpBytesPerS, r.MispredictedPercent)
	}
	fmt.Fprintln(t, "\nlink\tpreset\tprojectiles\tstruck\tseen to hit\tfalse hits\tfalse misses\tunseen by the victim")
	for i, r := range c {
		p := &r.ProjectileRun
		fmt.Fprintf(t, "%s\t%s\t%d\t%.1f%%\t%d\t%.1f%%\t%.1f%%\t%.1f%%\n", c.linkCell(i), r.Preset, p.Projectiles, r.struck(),
			p.ProjectilesSeenHit, r.falseHits(), percent(p.ProjectilesFalseMiss, p.ProjectilesDirect),
			percent(p.ProjectilesUnseen, p.ProjectilesDirect))
	}
	fmt.Fprintln(t)
	for _, line := range c.method() {
		fmt.Fprintln(t, line)
	}
	return t.Flush()
}

// linkCell names a row's link, unless the row before has the same.
func (c Comparison) linkCell(i int) string {
	if i > 0 && c[i-1].link == c[i].link {
		return ""
	}
	return describe(c[i].link)
}

func (c Comparison) method() []string {
	if len(c) == 0 {
		return nil
	}
	return c[0].method
}
