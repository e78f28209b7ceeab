package config

import (
	"os"
	"strings"
	"testing"
)

const exampleServerFile = "../docs/examples/server.toml"

func TestExampleServerFileSetsPublicLimits(t *testing.T) {
	f, warnings, err := ReadServerFile(exampleServerFile)
	if err != nil || len(warnings) > 0 || f.Map != "arena" || f.Preset != "public" {
		t.Errorf("%+v, %v, %v", f, warnings, err)
	}
}

func TestServerFileTakesAnyCaseAndSpellingOfANumber(t *testing.T) {
	for _, text := range []string{"Listen = 27970\nBOTS = 4.0", "listen = '27970'\nbots = '4'"} {
		if f, warnings, err := parseServerFile("s.toml", text); err != nil || len(warnings) > 0 || f.Listen != "27970" || f.Bots != 4 {
			t.Errorf("%q gave %+v, %v, %v", text, f, warnings, err)
		}
	}
}

func TestServerFileFaultsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nlisen = \":1\"":           `s.toml:2: unknown key "lisen"; did you mean listen?`,
		"[cvars]\n\nsv_fsp = 20":     "s.toml:3: ",
		"[cvars]\nsv_fps = 1000":     "s.toml:2: sv_fps",
		"[cvars]\nsv_fps = [1]":      "s.toml:2: sv_fps takes one",
		"version = 2\nbots = \"x\"":  "newer Hindsight",
		"\nbots = \"x\"":             "s.toml:2: bots takes a whole number",
		"[CVars]\nSV_FSP = 20":       "s.toml:2: ",
		"\npreset = \"pubic\"":       `s.toml:2: unknown preset "pubic"; did you mean public?`,
		"\npreset = true":            "s.toml:2: preset takes one name",
		"[cvars]\npreset = 'public'": "s.toml:2: preset belongs above [cvars]",
		"\nopen_port = 27970":        "s.toml:2: open_port takes true or false",
		"open-port = true":           "did you mean open_port?",
		"\nweb = true":               "s.toml:2: web takes one TCP address",
		"\nweb_proxy = [1]":          "s.toml:2: web_proxy takes addresses",
		"map = ":                     "s.toml:1: ",
	} {
		_, warnings, err := parseServerFile("s.toml", text)
		if err != nil {
			warnings = append(warnings, err.Error())
		}
		if len(warnings) != 1 || !strings.Contains(warnings[0], want) {
			t.Errorf("%q gave %q, want %q", text, warnings, want)
		}
	}
}

func FuzzServerFile(f *testing.F) {
	example, err := os.ReadFile(exampleServerFile)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(example))
	f.Fuzz(func(t *testing.T, text string) {
		file, _, _ := parseServerFile("s.toml", text)
		for _, set := range file.Cvars {
			if err := new(Vars).Set(set[0], set[1]); err != nil {
				t.Error(err)
			}
		}
	})
}
