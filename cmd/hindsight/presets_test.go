package main

import (
	"strings"
	"testing"
)

func TestAPresetKeepsTheLimitsOfTheFileAndTheFlags(t *testing.T) {
	example := "--file " + projectRoot + "/docs/examples/server.toml"
	limited := "--file " + writeFile(t, "limited.toml", "[cvars]\ng_maxDelagPing = 300\nsv_maxWarpDelay = 600")
	raised := "--file " + writeFile(t, "raised.toml", "preset = 'Public'\n[cvars]\ng_maxDelagPing = 400")
	for line, want := range map[string]struct {
		ping, warp int
		told       string
	}{
		example:                        {250, 300, ""},
		example + " --preset unlagged": {250, 300, "preset unlagged keeps your sv_fogOfWar 1, g_maxDelagPing 250"},
		example + " +preset hindsight": {250, 300, "preset hindsight keeps your"},
		raised:                         {400, 300, ""},
		raised + " +preset quake3":     {400, 300, "g_maxDelagPing 400"},
		limited + " --preset unlagged": {300, 600, "keeps your g_maxDelagPing 300, sv_maxWarpDelay 600"},
		limited + " --preset public":   {250, 300, "tightens your g_maxDelagPing from 300 to 250"},

		limited + " --preset competitive +preset hindsight":           {300, 600, "loosens"},
		"--preset public +preset unlagged":                            {800, 2500, "g_maxDelagPing from 250 to 800"},
		"--preset public --set sv_maxWarpDelay=300 +preset hindsight": {3000, 300, "keeps your sv_maxWarpDelay 300"},
		"+g_maxDelagPing 100 +preset unlagged":                        {100, 2500, "keeps your g_maxDelagPing 100"},
		"+preset public +g_maxDelagPing 400":                          {400, 300, "g_maxDelagPing"},
	} {
		o, err := parse(append(strings.Fields("serve --log off "+line), "--config", t.TempDir()))
		must(t, err)
		var out strings.Builder
		s, _, err := prepareServe(o, streams{out: &out, err: &out})
		must(t, err)
		s.runLater()
		got := s.vars.Server
		if got.MaxDelagPing != want.ping || got.MaxWarpDelay != want.warp ||
			!strings.Contains(out.String(), want.told) || (out.Len() == 0) != (want.told == "") {
			t.Errorf("%s gave %d, %d and %q; want %v", line, got.MaxDelagPing, got.MaxWarpDelay, &out, want)
		}
	}
}

func TestTheConsoleAndARemoteAdminKeepEachOthersLimits(t *testing.T) {
	t.Parallel()
	server, address := serve(t, "--map", corridor(t), "--set", "sv_adminPassword=x", "--preset", "quake3", "--set", "g_maxDelagPing=250")
	admin := join(t, address)
	admin.send("admin_password x; admin sv_maxCommandLag 300; admin preset competitive; admin preset hindsight")
	admin.expect("preset hindsight loosens .*g_maxDelagPing from 200 to 250.*")
	admin.expect("preset hindsight keeps your sv_maxCommandLag 300")
	server.send("preset hindsight; g_maxDelagProjectile")
	server.expect("preset hindsight keeps your g_maxDelagPing 250, sv_maxCommandLag 300")
	server.expect("g_maxDelagProjectile is 250 .*")
}
