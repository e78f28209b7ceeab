package config

import (
	"strings"
	"testing"
)

func TestQuakesKeyNamesAndCodes(t *testing.T) {
	for word, want := range map[string]Key{
		"KP_HOME": "kp_7", "Kp_Del": "kp_period", "KP_5": "kp_5", "KP_NUMLOCK": "kp_numlock", "SEMICOLON": "semicolon", "F15": "f15",
		"COMMAND": "command", "JOY1": "pad_a", "PAD0_DPAD_UP": "pad_up", "+": "equal", "0x3B": "semicolon", "0x41": "a", "0x22": "quote",
		"0x0d": "enter", "0x7f": "backspace", "0x84": "uparrow", "0x91": "f1", "0xa0": "kp_7", "0xb2": "mouse1", "0xb8": "wheelup",
		"0x00": "", "0xff": "", "0x": "", "AUX3": "", "ESCAPE": "", "~": "",
	} {
		if key, err := parseKey(word); key != want || (err == nil) != (want != "") {
			t.Errorf("%s is %q, want %q: %v", word, key, want, err)
		}
	}
	r := newRig(t)
	r.do("bind ESCAPE togglemenu; bind ~ toggleconsole; bind 0x60 toggleconsole")
	wantError(t, r.Exec("bind ~ say"), "always runs toggleconsole")
}

func TestABindToAnUnknownCommandWarns(t *testing.T) {
	r := newRig(t)
	r.do("bind y later; alias later say; bind z cg_fov 90")
	equal(t, r.log.String(), "")
	r.do(`bind x "say a; +atack"`)
	equal(t, r.log.String(), "warning: x is bound to an unknown command \"+atack\"; did you mean +attack?\n")
}

func TestTypedUnbindallUnbindsAll(t *testing.T) {
	r := newRig(t)
	r.do("unbindall")
	equal(t, len(r.KeysOf("")), len(Keys()))
}

func TestNamesLoseTheirColourCodes(t *testing.T) {
	for name, want := range map[string]string{
		"^1Re^7d": "Red", "^xFF8800Or^Nange": "Orange", "^^11": "1", "^_^": "^_^", "a^": "a^", "^1^2": "Player",
		strings.Repeat("^3a", 32): strings.Repeat("a", 32),
	} {
		vars := Defaults()
		must(t, vars.Set("name", name))
		equal(t, vars.Client.Name, want)
	}
}

// execText runs a file's text on a new console.
func execText(t *testing.T, text string) (*rig, error) {
	r := loadedRig(t, folderWith(t, "q.cfg", text))
	return r, r.Exec("exec q")
}

func TestOnlyAQuakeFileHasItsLinkSettingsLeftOut(t *testing.T) {
	for text, want := range map[string]int{
		"rate 25000":              25000,
		"set rate 25000\nnothing": 25000,
		"seta rate 25000":         0,
		"unbindall\nrate 25000":   0,
		"r_picmip 5\nset cg_shadows 0\nset r_flares 2\nset rate 25000": 0,
		"seta name A\nwait\nseta rate 25000":                           0,
	} {
		r, _ := execText(t, text)
		r.Tick()
		equal(t, r.vars.Client.Rate, want)
		equal(t, strings.Contains(r.log.String(), "type one to set it anyway: rate 25000"), want == 0)
		r.do("rate 9000")
		equal(t, r.vars.Client.Rate, 9000)
	}
}

func TestAQuakeServersFileAppliesAndSaysSo(t *testing.T) {
	r, err := execText(t, "sets sv_hostname \"^1Den\"\nseta g_gametype 3\nseta fraglimit 50\nseta sv_pure 1\nseta g_password hush")
	wantError(t, err, "q.cfg:5", "sv_password")
	want := Defaults()
	want.Server.Hostname, want.Server.GameType, want.Server.FragLimit = "Den", TeamDeathmatch, 50
	equal(t, *r.vars, want)
	wantText(t, r.log.String(), "Changed on your server: sv_hostname ^1Den, g_gametype 3, fraglimit 50", "lacks: sv_pure")
}

func TestAQuakeFileIsReadAsQuakeReadsIt(t *testing.T) {
	r, err := execText(t, "seta cg_fov 110// wide\nseta name \"Ann // 1\nbind x\"say a\"\nseta sensitivity fast\nseta cg_drawFPS 2")
	wantError(t, err, "sensitivity takes")
	equal(t, r.vars.Window.FOV, 110)
	equal(t, r.vars.Window.DrawFPS, true)
	equal(t, r.vars.Client.Name, "Ann // 1")
	equal(t, r.binds["x"], "say a")
	wantText(t, r.log.String(), "Failed: q.cfg:4: sensitivity takes")
}

func TestFilesThatAQuakeFileRunsShareItsSummary(t *testing.T) {
	inner := folderWith(t, "inner.cfg", "snaps 20\nseta r_flares 2") + "/inner.cfg"
	r, err := execText(t, "seta r_picmip 1\nexec "+quoteWord(inner))
	must(t, err)
	equal(t, strings.Count(r.log.String(), "Quake config"), 1)
	wantText(t, r.log.String(), "r_picmip, r_flares", "snaps 20")
}
