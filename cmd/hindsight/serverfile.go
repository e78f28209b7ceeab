package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"github.com/spf13/pflag"

	"hindsight/config"
	"hindsight/maps"
)

// daemonOptions are the flags of a server that is left running.
type daemonOptions struct {
	file, mapDir, metrics, logFormat string
	preset                           string // the server file's
	log                              *slog.Logger
}

const daemonFlags = " file map-dir metrics log"

func (d *daemonOptions) declare(f *pflag.FlagSet) {
	f.StringVar(&d.file, "file", "", "read the server's settings from the TOML `FILE`; flags outweigh it")
	f.StringVar(&d.mapDir, "map-dir", "", "find the maps and assets that --file names in `DIR`, instead of beside it")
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
		if o.daemon.mapDir != "" {
			return nil, usagef("--map-dir needs --file")
		}
		return nil, nil
	}
	f, warnings, err := config.ReadServerFile(o.daemon.file)
	if err != nil {
		return nil, err
	}
	dir := mapFolder{path: cmp.Or(o.daemon.mapDir, f.Dir)}
	for i, place := range f.Assets {
		f.Assets[i] = dir.resolve(place)
	}
	if err := checkAssets(f.Assets...); err != nil {
		return nil, fmt.Errorf("%s: assets: %w", o.daemon.file, err)
	}
	warnOfAssets(std.err, f.Assets)
	o.assets = append(f.Assets, o.assets...)
	dir.playable = maps.Assets(o.assets).Playable()
	fill := func(flag string, option *string, value string) {
		if value != "" && !o.flags.Changed(flag) {
			*option = value
		}
	}
	fill("listen", &o.listen, f.Listen)
	fill("map", &o.mapName, dir.find(f.Map))
	fill("metrics", &o.daemon.metrics, f.Metrics)
	o.daemon.preset = f.Preset
	if !o.flags.Changed("bots") {
		o.bots = f.Bots
	}
	if !o.flags.Changed("open-port") {
		o.openPort = f.OpenPort
	}
	if !o.flags.Changed("web") || o.web.listen != "" { // --web "" turns all of the file's web keys off
		fill("web", &o.web.listen, f.Web)
		fill("web-cert", &o.web.cert, f.WebCert)
		fill("web-key", &o.web.key, f.WebKey)
		fill("web-url", &o.web.public, f.WebURL)
		if !o.flags.Changed("web-proxy") {
			o.web.proxies = f.WebProxies
		}
	}
	if fault, bad := errors.AsType[usageError](o.web.check()); bad && f.Web+f.WebCert+f.WebKey+f.WebURL+strings.Join(f.WebProxies, "") != "" {
		return nil, fmt.Errorf("%s, whose web keys stand for the --web flags: %w", o.daemon.file, fault.error)
	}
	vars := config.Defaults()
	for i, set := range f.Cvars {
		if strings.EqualFold(set[0], "sv_mapRotation") {
			f.Cvars[i][1] = dir.findAll(set[1])
		}
		if err := vars.Set(set[0], f.Cvars[i][1]); err != nil {
			return nil, fmt.Errorf("%s: %w", o.daemon.file, err)
		}
	}
	for _, fault := range faultsIn(vars.Server, config.Server{}, o.assets) {
		warnings = append(warnings, o.daemon.file+": "+fault)
	}
	warn(std.err, warnings)
	return f.Cvars, nil
}
