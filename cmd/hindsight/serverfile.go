package main

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hindsight/config"
	"hindsight/maps"
)

// daemonOptions are the flags of a server that is left running.
type daemonOptions struct {
	file, metrics, logFormat string
	log                      *slog.Logger
}

const daemonFlags = " file metrics log"

func (d *daemonOptions) declare(f *pflag.FlagSet) {
	f.StringVar(&d.file, "file", "", "read the server's settings from the TOML `FILE`; flags outweigh it")
	f.StringVar(&d.metrics, "metrics", "", "answer /metrics and /healthz on the TCP address `ADDR`")
	f.StringVar(&d.logFormat, "log", "text", "write the log to standard error as `FORMAT`: text, json or off")
}

func (d *daemonOptions) openLog(std streams) error {
	switch strings.ToLower(d.logFormat) {
	case "text":
		d.log = slog.New(slog.NewTextHandler(std.err, nil))
	case "json":
		d.log = slog.New(slog.NewJSONHandler(std.err, nil))
	case "off":
	default:
		return usagef("--log must be text, json or off, not %q", d.logFormat)
	}
	return nil
}

// readServerFile fills in the options that no flag has set, and returns the file's cvars.
func (o *options) readServerFile(std streams) ([][2]string, error) {
	if o.daemon.file == "" {
		return nil, nil
	}
	f, warnings, err := config.ReadServerFile(o.daemon.file)
	if err != nil {
		return nil, err
	}
	for _, warning := range warnings {
		fmt.Fprintln(std.err, "hindsight: warning:", warning)
	}
	beside := func(name string) string {
		if name = strings.TrimSpace(name); name == "" || filepath.IsAbs(name) || slices.Contains(maps.Builtin(), strings.ToLower(name)) {
			return name
		}
		return filepath.Join(f.Dir, name)
	}
	fill := func(flag string, option *string, value string) {
		if value != "" && !o.flags.Changed(flag) {
			*option = value
		}
	}
	fill("listen", &o.listen, f.Listen)
	fill("map", &o.mapName, beside(f.Map))
	fill("metrics", &o.daemon.metrics, f.Metrics)
	if !o.flags.Changed("bots") {
		o.bots = f.Bots
	}
	for i, set := range f.Cvars {
		if names := strings.Split(set[1], ","); strings.EqualFold(set[0], "sv_mapRotation") && (len(names) > 1 || strings.Contains(set[1], ".")) {
			for j := range names {
				names[j] = beside(names[j])
			}
			f.Cvars[i][1] = strings.Join(names, ",")
		}
	}
	return f.Cvars, nil
}
