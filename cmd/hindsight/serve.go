package main

import (
	"context"
	"errors"
	"os"
	"time"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode"
)

// startServer starts the server of serve or host, and hands its cvars and commands to the console.
func (s *shell) startServer(m *maps.Map, seats int) (*netcode.Host, error) {
	if err := s.web.check(); err != nil {
		return nil, err
	}
	need, slots := s.bots+seats, &s.vars.Server.MaxPlayers
	chosen := *slots != config.Defaults().Server.MaxPlayers || s.flags.Changed("max-players")
	if !chosen && need >= *slots {
		*slots = min(need+spareSlots, rules.MaxPlayers)
	} else if need > *slots {
		return nil, usagef("%d bots need more than the %d slots of --max-players", s.bots, *slots)
	}
	host, err := netcode.Listen(netcode.HostOptions{
		Listen: s.listen, Map: m, Bots: s.bots, Seed: s.seedOrRandom(), Vars: s.vars.Server, Dir: s.console.Dir(), Log: s.daemon.log,
		Stats: s.stats,
	})
	if err != nil {
		return nil, err
	}
	host.SetAssets(s.allAssets())
	host.Register(s.console)
	s.console.Changed = func(c config.Cvar) {
		if host.Sync(&s.vars.Server); c.Name == "fs_assets" {
			host.SetAssets(s.allAssets())
		}
	}
	s.console.Printf(config.White, "listening on %s", host.Addr())
	s.console.Printf(config.White, "key fingerprint %s", host.Fingerprint())
	s.invite = invitation{}
	if err := s.serveWeb(host, s.web); err != nil {
		return nil, errors.Join(err, host.Close())
	}
	s.console.Register(config.Command{
		Name: "webserver", Usage: "ADDR", Help: "Let browsers join, as --web does, until the server stops.",
		Run: func(args []string) error {
			if len(args) != 1 {
				return config.ErrUsage
			}
			return s.serveWeb(host, webOptions{listen: args[0]})
		},
	})
	s.offerRouter(host.Addr())
	return host, nil
}

// spareSlots is the room left for players when --bots fills the default number of slots.
const spareSlots = 4

// prepareServe reads all that serve needs. That can take seconds, and leaves nothing to clean up.
func prepareServe(o *options, std streams) (*shell, *maps.Map, error) {
	if err := o.daemon.openLog(std); err != nil {
		return nil, nil, err
	}
	cvars, err := o.readServerFile(std)
	if err != nil {
		return nil, nil, err
	}
	s, err := newShell(o, std.out, cvars...)
	if err == nil {
		err = s.checkServerArgs(std.err)
	}
	if err != nil {
		return nil, nil, err
	}
	m, err := s.allAssets().Load(s.mapName)
	return s, m, err
}

func runServe(ctx context.Context, o *options, std streams) (err error) {
	saveMemory()
	var s *shell
	var m *maps.Map
	prepared := make(chan error, 1)
	go func() {
		var err error
		s, m, err = prepareServe(o, std)
		prepared <- err
	}()
	select {
	case err = <-prepared:
	case <-ctx.Done():
		return nil
	}
	if err == nil {
		err = s.checkReport()
	}
	if err != nil {
		return err
	}
	host, err := s.startServer(m, 0)
	if err != nil {
		return err
	}
	defer s.closeRouter()
	s.registerRecording(func() recorder { return host }, false)
	s.console.Register(config.Command{
		Name: "devmap", Usage: devmapUsage, Help: "Turn sv_cheats on, and change the map.", Run: s.cheatOnMap, Complete: s.playableMaps,
	})
	// The clients are told at once, even if the console is busy with a command. The last Close reports any error.
	defer context.AfterFunc(ctx, func() { _ = host.Close() })()
	if err := s.startOutputs(host); err != nil {
		return errors.Join(err, host.Close())
	}
	s.printCode(os.Stdout, std.out)
	s.runLater() // first, since a script may set the limits
	if line := openServerAdvice(host.Addr(), host.Vars(), adviceByFlags); line != "" {
		warn(std.err, []string{line})
	}
	s.runConsole(ctx, host, readStandardInput(std.in))
	report := host.Report()
	err = host.Close() // first, so that the clients do not wait for the disk
	for range len(host.Lines()) {
		s.console.Print(config.White, <-host.Lines())
	}
	return errors.Join(err, s.finish(report))
}

// startOutputs starts the metrics and then the recording, so that a start that fails leaves its file alone.
func (s *shell) startOutputs(host *netcode.Host) error {
	if s.daemon.metrics != "" {
		addr, err := host.ServeMetrics(s.daemon.metrics)
		if err != nil {
			return err
		}
		s.console.Printf(config.White, "metrics on %s", addr)
	}
	if s.record == "" {
		return nil
	}
	return host.Record(s.record)
}

// runConsole runs commands and prints the server's lines, until it is time to stop.
func (s *shell) runConsole(ctx context.Context, host *netcode.Host, typed standardInput) {
	var timeUp <-chan time.Time
	if s.duration > 0 {
		timeUp = time.After(s.duration)
	}
	var frame <-chan time.Time // nil unless a script waits
	for !s.quit {
		if frame == nil && s.console.Waiting() {
			frame = time.After(time.Duration(1000/s.vars.Server.FPS) * time.Millisecond)
		}
		select {
		case <-frame:
			frame = nil
			host.Sync(&s.vars.Server)
			s.console.Tick()
		case line := <-host.Lines():
			s.console.Print(config.White, line)
		case <-s.router.changed():
			s.tendRouter()
		case line := <-s.nextLine(typed):
			host.Sync(&s.vars.Server)
			s.runLine(typed, line)
		case <-timeUp:
			s.quit = true
		case <-ctx.Done():
			s.quit = true
		}
	}
}
