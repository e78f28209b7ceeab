package main

import (
	"strings"
	"testing"
)

func TestAPasswordThatTheCommandLineWouldLoseStopsTheStart(t *testing.T) {
	t.Parallel()
	for _, command := range [][]string{{"serve"}, {"host", "--headless"}} {
		for _, args := range [][]string{
			{"+password", "hunter2"}, {"+password", "hunter2", "too"}, {"--set", "password=hunter2"}, {"+set", "password", "hunter2"},
			{"+sv_pasword", "hunter2"}, {"--set", "sv_pasword=hunter2"}, {"+g_password", "hunter2"}, {"+sv_password=hunter2"},
			{"+sv_password"}, {"+sv_password", " "}, {"--password", " "}, {"+sv_password", "too", strings.Repeat("long", 40)},
		} {
			p := start(t, append(append(command, "--listen", anyPort, "--duration", "1ms"), args...)...)
			if out := p.exits(exitUsage); strings.Contains(out, "listening") || strings.Contains(p.stderr.String(), "hunter2") {
				t.Errorf("%q printed %q and %q", args, out, &p.stderr)
			}
			wantParts(t, p.stderr.String(), "password")
		}
	}
}

func TestWhatElseTheCommandLineSaysToNoEffectIsAWarning(t *testing.T) {
	for line, want := range map[string]string{
		"serve +sv_mapRotation orbit,orbti":            "did you mean orbit?",
		"host +sv_mapRotation orbit orbti":             "did you mean orbit?",
		"serve --max-players 2 +bot_fill 3":            "room for 2",
		"serve +name Mine":                             "write sv_hostname",
		"serve --password x +password y":               "write sv_password",
		"serve +password y +sv_password two words":     "write sv_password",
		"serve --password x +map orbit +say password":  "",
		"host --password x +name Ada":                  "",
		"host +sv_adminPassword x +admin_password x":   "",
		"serve --set sv_password= +sv_mapRotation ,,,": "",
	} {
		o, err := parse(append(strings.Fields(line), "--config", t.TempDir()))
		must(t, err)
		s, err := newShell(o, nil)
		must(t, err)
		var out strings.Builder
		if err := s.checkServerArgs(&out); err != nil || (out.Len() == 0) != (want == "") || !strings.Contains(out.String(), want) {
			t.Errorf("%s gave %q, %v; want %q", line, &out, err, want)
		}
	}
}
