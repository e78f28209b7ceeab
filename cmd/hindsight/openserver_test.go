package main

import (
	"net/netip"
	"strings"
	"testing"

	"hindsight/config"
)

func TestOnlyAServerThatIsOpenToStrangersGetsAdvice(t *testing.T) {
	advised := func(addr string, v config.Server) bool {
		return strings.HasSuffix(openServerAdvice(netip.MustParseAddrPort(addr), v, adviceByFlags), adviceByFlags)
	}
	for addr, want := range map[string]bool{
		"0.0.0.0:1": true, "[::]:1": true, "192.0.2.1:1": true, "[fe80::2%lan]:1": true,
		"127.0.0.1:1": false, "127.0.0.2:1": false, "[::1]:1": false, "[::ffff:127.0.0.1]:1": false,
	} {
		if advised(addr, config.Defaults().Server) != want {
			t.Errorf("advice on %s: want %v", addr, want)
		}
	}
	// Each piece of the advice is followed as it is written.
	flags := strings.Split(strings.TrimPrefix(adviceByFlags, "add "), ", or ")
	typed := strings.Split(strings.TrimPrefix(adviceByConsole, "in the console, type "), ", or ")
	for line, want := range map[string]bool{
		flags[0]: false, flags[1]: false, "+" + typed[0]: false, "+" + typed[1]: false,
		"--preset competitive": false, "--set g_maxDelagPing=300": false, "--set sv_maxWarpDelay=600": false, "+sv_maxCommandLag 1000": false,
		"": true, "--preset quake3": true, "--preset unlagged": true, "--set sv_adminPassword=x": true,
	} {
		for _, command := range []string{"serve", "host"} {
			o, err := parse(append(strings.Fields(command+" "+line), "--config", t.TempDir()))
			must(t, err)
			s, err := newShell(o, nil)
			must(t, err)
			if s.runLater(); advised("0.0.0.0:1", s.vars.Server) != want {
				t.Errorf("advice for %s %s: want %v", command, line, want)
			}
		}
	}
}
