package config

import (
	"reflect"
	"strings"
	"testing"
)

func TestEveryCvarIsWellDeclared(t *testing.T) {
	seen, defaults := map[string]bool{}, Defaults()
	for _, cv := range declaredCvars() {
		field, name := cv.field(&defaults), strings.ToLower(cv.Name)
		hasRange := cv.kind != switchKind && cv.kind != choiceKind
		for fault, found := range map[string]bool{
			"has no name of its own":            name == "" || seen[name] || newRig(t).runnable(name),
			"has no sentence of help":           !strings.HasSuffix(cv.help, "."),
			"has an unsupported type":           cv.kind == textKind && field.Kind() != reflect.String,
			"lacks a range, or has a stray one": hasRange != (cv.low < cv.high),
			"does not accept its default":       cv.set(new(Vars), cv.initial) != nil,
			"prints its default another way":    cv.get(&defaults) != cv.initial,
			"is a cheat that is on by default":  cv.Cheat && !field.IsZero(),
			"is a cheat outside Client":         cv.Cheat && cv.group != "Client",
			"is saved, but is not a preference": cv.saved && (cv.Server || cv.Cheat || strings.HasPrefix(name, "net_")),
		} {
			if found {
				t.Errorf("cvar %q %s", cv.Name, fault)
			}
		}
		seen[name] = true
	}
}

func TestSetReachesTheTypedField(t *testing.T) {
	got, want := Defaults(), Defaults()
	for name, value := range map[string]string{
		"SV_FPS": "20.0", "g_delagrule": "100MS", "net_loss": " 2.5", "g_damage": "off", "name": "Zoë\x1b\n", "cl_timenudge": "-30",
	} {
		must(t, got.Set(name, value))
	}
	want.Server.FPS, want.Server.DelagRule, want.Server.Damage = 20, Delag100ms, false
	want.Client.NetLoss, want.Client.Name, want.Client.TimeNudge = 2.5, "Zoë", -30
	equal(t, got, want)
	rule, err := got.Get("g_delagRule")
	must(t, err)
	equal(t, rule, "100ms")
}

func TestBadValueGetsTheRangeAndChangesNothing(t *testing.T) {
	for _, c := range []struct{ name, value, want string }{
		{"sv_fps", "9", "10 to 125"},
		{"sv_fps", "126", "10 to 125"},
		{"sv_fps", "20.5", "whole number"},
		{"sv_fps", "", "10 to 125"},
		{"net_loss", "NaN", "0 to 100"},
		{"net_loss", "Inf", "0 to 100"},
		{"net_loss", "1,5", "0 to 100"},
		{"g_damage", "2", "0 or 1"},
		{"g_delagRule", "0", "exact, time, 100ms"},
		{"name", " \x07 ", "1 to 32"},
		{"name", strings.Repeat("é", 33), "1 to 32"},
		{"sv_fsp", "20", "did you mean sv_fps?"},
	} {
		vars := Defaults()
		wantError(t, vars.Set(c.name, c.value), c.want)
		equal(t, vars, Defaults())
	}
}

func TestWithoutCheatsResetsOnlyCheats(t *testing.T) {
	want := Defaults().Client
	want.NetPing, want.ShowMiss = 200, true
	cheating := want
	cheating.DebugDelag, cheating.DrawBBox, cheating.ThirdPerson = true, true, true
	equal(t, cheating.WithoutCheats(), want)
}

func TestPresetsSetTheirTechniques(t *testing.T) {
	unlagged := Defaults()
	unlagged.Server.FPS, unlagged.Server.DelagMovers, unlagged.Client.Interp = 20, false, 50
	unlagged.Client.Resend, unlagged.Client.MovementEx = false, false
	unlagged.Server.MaxDelagProjectile, unlagged.Client.AutoNudge = 0, false
	quake3 := unlagged
	unlagged.Server.DelagRule, unlagged.Server.MaxDelagPing = DelagTime, 800
	s, c := &quake3.Server, &quake3.Client
	s.DelagHitscan, s.FrameCorrection, s.SmoothClients, s.TruePing = false, false, false, false
	c.EarlyTransition, c.OptimizePrediction = false, false
	quake, competitive := quake3, Defaults()
	quake.Client.NoPredict = true
	quake3.Client.MaxPackets, unlagged.Client.MaxPackets = 30, 30
	competitive.Server.MaxDelagPing, competitive.Server.MaxWarpDelay, competitive.Server.AllowDebug = 200, 150, false
	public := Defaults()
	s = &public.Server
	s.MaxDelagPing, s.DelagSpikeClamp, s.MaxWarpDelay, s.MaxCommandLag, s.FogOfWar = 250, 100, 300, 300, true

	for i, want := range []Vars{quake, quake3, unlagged, Defaults(), competitive, public} {
		want.Client.NetPing = 300
		for _, before := range Presets() {
			got := Defaults()
			got.Client.NetPing = 300
			must(t, got.ApplyPreset(before))
			must(t, got.ApplyPreset(Presets()[i]))
			if got != want {
				t.Errorf("%s after %s:\n got %+v\nwant %+v", Presets()[i], before, got, want)
			}
		}
	}
	wantError(t, quake.ApplyPreset("unlaged"), "did you mean unlagged?")
}

func TestPresetFilesNameOnlyKnownCvars(t *testing.T) {
	files, err := presetFiles.ReadDir("presets")
	must(t, err)
	equal(t, len(files), len(Presets()))
	for _, entry := range files {
		text, err := presetFiles.ReadFile("presets/" + entry.Name())
		must(t, err)
		file, err := parseSettings(entry.Name(), string(text))
		must(t, err)
		equal(t, strings.Join(file.warnings, "\n"), "")
	}
}

func BenchmarkWithoutCheats(b *testing.B) {
	client := Defaults().Client
	b.ReportAllocs()
	for b.Loop() {
		client.WithoutCheats()
	}
}
