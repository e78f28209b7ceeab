package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"hindsight/maps"
)

// mapReport is what map check finds.
type mapReport struct {
	Brushes    int      `json:"brushes"`
	Spawns     int      `json:"spawns"`
	TeamSpawns int      `json:"team_spawns"`
	Flags      int      `json:"flags"`
	Items      int      `json:"items"`
	Movers     int      `json:"movers"`
	Ignored    []string `json:"ignored"`
	Warnings   []string `json:"warnings"`
	CompileMs  int64    `json:"compile_ms"`
	Error      string   `json:"error,omitempty"` // why the map cannot be played
}

func runMapCheck(ctx context.Context, o *options, std streams) error {
	r, err := checkMap(ctx, o.assets, o.argument, std.err)
	if o.json {
		return errors.Join(err, writeJSON(std.out, r))
	} else if err != nil {
		return err
	}
	for _, warning := range r.Warnings {
		fmt.Fprintln(std.out, warning)
	}
	ignored := "nothing"
	if len(r.Ignored) > 0 {
		ignored = strings.Join(r.Ignored, ", ")
	}
	_, err = fmt.Fprintf(std.out,
		"brushes     %d\nspawns      %d\nteam_spawns %d\nflags       %d\n"+
			"items       %d\nmovers      %d\nignored     %s\nwarnings    %d\ncompile_ms  %d\n",
		r.Brushes, r.Spawns, r.TeamSpawns, r.Flags, r.Items, r.Movers, ignored, len(r.Warnings), r.CompileMs)
	return err
}

// checkMap compiles all of a map, light included, and uses no cache.
func checkMap(ctx context.Context, assets maps.Assets, nameOrPath string, terminal io.Writer) (mapReport, error) {
	r, began := mapReport{Ignored: []string{}, Warnings: []string{}}, time.Now()
	m, err := assets.Load(nameOrPath)
	if err == nil {
		err = compile(ctx, m, newProgressBar(terminal))
	}
	r.CompileMs = time.Since(began).Milliseconds()
	if err != nil {
		r.Error = err.Error()
		return r, err
	}
	r.Brushes, r.Spawns, r.Items, r.Movers = m.Brushes, len(m.Spawns), len(m.Items), len(m.Movers)
	r.TeamSpawns, r.Flags = len(m.TeamSpawns), len(m.Flags)
	r.Ignored, r.Warnings = append(r.Ignored, m.Ignored...), append(r.Warnings, m.Warnings...)
	return r, nil
}

func compile(ctx context.Context, m *maps.Map, bar *progressBar) error {
	defer bar.erase()
	done := make(chan struct{})
	go func() {
		m.Prepare("", bar.show)
		close(done)
	}()
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return errors.New("interrupted")
	}
}

// progressBar draws on one line of a terminal.
type progressBar struct {
	mutex   sync.Mutex
	to      io.Writer
	percent int
}

const barWidth = 40

// newProgressBar returns a bar that draws nothing unless w is a terminal.
func newProgressBar(w io.Writer) *progressBar {
	if file, ok := w.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		w = io.Discard
	}
	return &progressBar{to: w, percent: -1}
}

func (b *progressBar) show(done float64) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if percent := min(100, int(100*done)); percent > b.percent {
		b.percent = percent
		fmt.Fprintf(b.to, "\r[%-*s] %3d%%", barWidth, strings.Repeat("#", percent*barWidth/100), percent)
	}
}

func (b *progressBar) erase() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	fmt.Fprintf(b.to, "\r%*s\r", barWidth+len("[] 100%"), "")
	b.to = io.Discard
}
