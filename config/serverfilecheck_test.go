package config

import (
	"strings"
	"testing"
)

func TestAPasswordThatWouldNotLockTheServerIsAnError(t *testing.T) {
	for text, want := range map[string]string{
		"[cvars]\npassword = 'x'":                      "s.toml:2: password is a player's cvar, which a server ignores; write sv_password",
		"[cvars]\nadmin_password = 'x'":                "write sv_adminPassword",
		"password = 'x'":                               "write sv_password",
		"sv_password = 'x'":                            "s.toml:1: sv_password belongs under [cvars]",
		"[cvars]\nsv_pasword = 'x'":                    "did you mean sv_password?",
		"[cvars]\ng_password = 1234":                   "sv_password",
		"[cvars]\nsv.password = 'x'":                   "sv_",
		"[cvar]\nsv_password = 'x'":                    "did you mean cvars?",
		"[[cvars]]\nsv_password = 'x'":                 "cvars",
		"[server]\npasswd = 'x'":                       "the server's password is sv_password",
		"[cvars]\nsv_password = ' '":                   "only blanks",
		"[cvars]\nsv_password = ''\nSV_PASSWORD = 'x'": "mean the same",
		"[cvars]\n[Cvars]\nsv_password = 'x'":          "mean the same",
	} {
		if _, _, err := parseServerFile("s.toml", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestWhateverElseCannotTakeEffectIsAWarning(t *testing.T) {
	for text, want := range map[string]string{
		"[cvars]\nname = 'Mine'": "write sv_hostname",
		"[cvars]\ncg_fov = 90":   "s.toml:2: cg_fov is a player's cvar",
		"[cvars]\nmap = 'works'": "s.toml:2: map belongs above [cvars]",
		"":                       "sets nothing",
		"fraglimit = 5":          "s.toml:1: fraglimit belongs under [cvars]",
		"[binds]\nq = 'quit'":    `unknown key "binds"`,
		"[cvars]\npassword = ''": "write sv_password",
		"[cvars]\npassword = 'x'\nsv_password = 'x'": "write sv_password",
		"[cvars]\nsv_password = 0x10":                "put it in quotes",
		"[cvars]\nsv_hostname = 1_000":               "put it in quotes",
		"[cvars]\nsv_password = 1.50":                "put it in quotes",
	} {
		if _, warnings, err := parseServerFile("s.toml", text); err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], want) {
			t.Errorf("%q gave %q, %v; want %q", text, warnings, err, want)
		}
	}
}
