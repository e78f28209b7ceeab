package lab

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"sync"
	"text/tabwriter"
	"time"

	"golang.org/x/sync/errgroup"

	"hindsight/config"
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

// Comparison holds a run of every preset on every link, by link and then by preset.
type Comparison []Result

// Result is one run of a comparison.
type Result struct {
	Preset  string  `json:"preset"`
	PingMs  int64   `json:"ping"`
	Jitter  int64   `json:"jitter"`
	Loss    float64 `json:"loss"`
	BurstMs int64   `json:"burst"`
	netcode.Report

	link Link
}

// Compare runs o with every preset over a ladder of links, in place of its own.
func Compare(ctx context.Context, o Options) (Comparison, error) {
	var results Comparison
	for _, l := range ladder() {
		for _, preset := range config.Presets() {
			results = append(results, Result{
				Preset: preset, link: l,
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
			err := results[i].run(ctx, o)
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

func (r *Result) run(ctx context.Context, o Options) (err error) {
	o.Link, o.Pings, o.Trace, o.Record, o.Progress = r.link, nil, nil, nil, nil
	err = o.Vars.ApplyPreset(r.Preset)
	if err == nil {
		r.Report, err = Run(ctx, o)
	}
	if err != nil {
		return fmt.Errorf("%s at %s: %w", r.Preset, describe(r.link), err)
	}
	return nil
}

// wrong returns the share of all fired rays whose verdict was not the one on screen, in percent.
func (r *Result) wrong() float64 { return percent(r.ShotsDisagreed, r.Shots) }

// WriteTable writes the comparison for people.
func (c Comparison) WriteTable(w io.Writer) error {
	t := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(t, "link\tpreset\tshots\tdisagreed\tvoid or unmatched\tcorrections\tcommands lost\trough\tdelay ms\tdown B/s\tup B/s")
	for i, r := range c {
		link := ""
		if i == 0 || c[i-1].link != r.link {
			link = describe(r.link)
		}
		fmt.Fprintf(t, "%s\t%s\t%d\t%.1f%%\t%d\t%d\t%d\t%.2f%%\t%.0f\t%.0f\t%.0f\n", link, r.Preset, r.Shots, r.wrong(),
			r.ShotsVoid+r.ShotsUnmatched, r.Corrections, r.CommandsLost, r.RemoteRoughPercent,
			r.ViewDelayMs+r.PublishDelayMs, r.DownBytesPerS, r.UpBytesPerS)
	}
	return t.Flush()
}
