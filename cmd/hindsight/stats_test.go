package main

import (
	"encoding/json"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
)

func TestStatsAddsALineForEachMatchThatEndsAndKeepsTheOldOnes(t *testing.T) {
	const earlier = `{"players":[]}` + "\n"
	path := writeFile(t, "stats.jsonl", earlier)
	server, _ := serve(t, "--map", corridor(t), "--stats", path, "--set", "g_warmup=0", "--set", "fraglimit=1", "--set", "g_instagib=1")
	server.send("addbot 5 Zoë; addbot 5 Ann")
	winner := server.expect("the match is over: (.*) wins")[1]
	server.send("quit")
	server.exits(0)
	line, kept := strings.CutPrefix(readFile(t, path), earlier)
	var match struct {
		Version           int
		Map, Mode, Winner string
		Players           []struct {
			Name    string
			Weapons map[string]struct{ Frags, Damage int }
		}
	}
	must(t, json.Unmarshal([]byte(line), &match))
	if !kept || match.Version != 1 || match.Map != "corridor" || match.Mode != "ffa" || match.Winner != winner || len(match.Players) != 2 {
		t.Fatalf("the file has %s", readFile(t, path))
	}
	if best := match.Players[0]; best.Name != winner || best.Weapons["rail"].Frags != 1 || best.Weapons["rail"].Damage < 100 {
		t.Errorf("the best player is %+v", best)
	}
}

func TestAStatsFileThatCannotBeWrittenStopsTheStart(t *testing.T) {
	start(t, "serve", "--listen", anyPort, "--map", corridor(t), "--stats", filepath.Join(t.TempDir(), "missing", "stats")).
		fails("cannot keep the matches' figures", "missing")
}

func TestTheAddressForAFriendIsTheHomeNetworksAndNeverLoopback(t *testing.T) {
	for list, want := range map[string]string{
		"127.0.0.1 ::1 fe80::1 169.254.3.4":                     "invalid IP",
		"127.0.0.1 2001:db8::7 172.17.0.1 10.8.0.2 192.168.1.7": "192.168.1.7",
		"172.17.0.1 203.0.113.9":                                "203.0.113.9",
		"::1 2001:db8::7":                                       "2001:db8::7",
	} {
		var all []netip.Addr
		for text := range strings.FieldsSeq(list) {
			all = append(all, netip.MustParseAddr(text))
		}
		if got := likeliest(all).String(); got != want {
			t.Errorf("of %s it is %s, want %s", list, got, want)
		}
	}
}
