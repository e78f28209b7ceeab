package main

import (
	"io"
	"strings"
	"testing"

	"hindsight/config"
)

// execInMenu runs a file of testdata on the console of a game that is in no match.
func execInMenu(t *testing.T, name string) *match {
	t.Helper()
	o, err := parse([]string{"--config", t.TempDir()})
	must(t, err)
	s, err := newShell(o, io.Discard)
	must(t, err)
	m := &match{shell: s}
	m.prepare(t.Context())
	must(t, m.console.Exec("exec testdata/"+name))
	return m
}

func wantBinds(t *testing.T, console *config.Console, binds map[config.Key]string) {
	t.Helper()
	for key, want := range binds {
		if got := console.Bound(key); got != want {
			t.Errorf("%s runs %q, want %q", key, got, want)
		}
	}
}

func TestAFewQuakeSettingsApplyAndTheOtherKeysStay(t *testing.T) {
	m, want := execInMenu(t, "q3-settings.cfg"), config.Defaults()
	want.Client.Name, want.Client.MaxFPS, want.Window.Sensitivity, want.Window.FOV = "Visitor", 125, 2.5, 115
	if m.vars != want {
		t.Errorf("got %+v", m.vars)
	}
	wantBinds(t, m.console, map[config.Key]string{
		"kp_7": "weapon 5", "5": "weapon 5", "w": "+forward", "mouse1": "+attack", "mouse2": "+zoom", "f1": "toggle cg_netPanel", "h": "why",
	})
	wantParts(t, m.console.Transcript(), "mouse2 (+strafe)")
	for _, fov := range []float64{60, 115, 60} {
		m.console.KeyDown("z")
		m.console.KeyUp("z")
		if m.vars.Window.FOV != fov {
			t.Errorf("z made the field of view %v, want %v", m.vars.Window.FOV, fov)
		}
	}
}

func TestAWholeQuakeConfigEndsInOneSummaryAndHarmsNothing(t *testing.T) {
	m, want := execInMenu(t, "q3config.cfg"), config.Defaults()
	want.Client.Name, want.Client.MaxFPS, want.Client.AutoSwitch = "Visitor", 125, false
	w := &want.Window
	w.Sensitivity, w.MousePitch, w.FOV, w.ZoomFOV, w.CrosshairSize = 3.2, -0.022, 110, 22.5, 1.5
	w.Gamma = 1.3
	w.DrawFPS, w.RailTrailTime, w.Volume, w.DrawGun = true, 600, 0.8, false
	if m.vars != want {
		t.Errorf("got %+v", m.vars)
	}
	wantBinds(t, m.console, map[config.Key]string{
		"ctrl": "+attack", "kp_1": "weapon 5", "f1": "vote yes", "f5": "why", "f6": "toggle cg_netPanel",
		"enter": "tour next", "pad_rt": "+attack", "9": "", "minus": "demo_speed slower",
	})
	summary := m.console.Transcript()
	wantParts(t, summary, "lacks: com_hunkMegs", "rate 25000, snaps 20, cl_maxpackets 30", "fraglimit 30", "9 (weapon 9)", "why to f5")
	if strings.Count(summary, "\n") > 12 || strings.Count(summary, "\n  ") != strings.Count(summary, "\n")-1 {
		t.Errorf("that is not one summary:\n%s", summary)
	}
	must(t, m.console.Save())
	saved := readFile(t, m.console.Dir()+"/settings.toml")
	if _, variables, _ := strings.Cut(saved, "[variables]\n"); strings.Count(variables, "\n") != 3 {
		t.Errorf("want the three zoom variables, got:\n%s", variables)
	}
}

func TestDevmapStartsAServerAndThenChangesItsMap(t *testing.T) {
	t.Parallel()
	_, address := serve(t, "--map", corridor(t))
	player := join(t, address)
	player.send("devmap nowhere; say still here")
	player.expect("Player: still here")
	player.send("devmap " + corridor(t))
	player.address()
	player.expect("playing on corridor")
	player.send("sv_cheats; sv_cheats 0; devmap arena; sv_cheats")
	player.expect("sv_cheats is 1 .*")
	player.expect("sv_cheats is 1 .*")
	player.expect("playing on arena")
}

func TestCallvoteTakesQuakesForms(t *testing.T) {
	t.Parallel()
	_, address := serve(t, "--map", corridor(t))
	first, second := join(t, address, "--name", "^1Ann"), join(t, address, "--name", "Bo")
	first.send("callvote g_doWarmup 1; callvote clientkick 1")
	first.expect("there is no vote on .*")
	second.expect("Ann calls a vote: kick Bo.*")
	second.send("vote n")
	second.expect("the vote failed.*")
	second.send("callvote map arena")
	first.expect("Bo calls a vote: map arena.*")
	first.send("vote y")
	first.expect("playing on arena")
}
