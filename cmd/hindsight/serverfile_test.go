package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

// readServerFileOf returns the warnings about a server file, and the error.
func readServerFileOf(t *testing.T, path string) (string, error) {
	t.Helper()
	o, err := parse([]string{"serve", "--file", path})
	must(t, err)
	var warnings strings.Builder
	_, err = o.readServerFile(streams{err: &warnings})
	return warnings.String(), err
}

func TestAServerFileSetsTheWebFlagsAndFlagsOutweighIt(t *testing.T) {
	path := writeFile(t, "s.toml", `open_port = "Yes"
		web = 8443
		web_cert = "tls/cert.pem"
		web_key = "key.pem"
		web_url = "https://example.org/"
		web_proxy = ["10.0.0.5", "10.1.0.0/16, ::1"]`)
	cert, key := filepath.Join(filepath.Dir(path), "tls", "cert.pem"), filepath.Join(filepath.Dir(path), "key.pem")
	for flags, want := range map[string]webOptions{
		"--map-dir elsewhere":                  {"8443", cert, key, "https://example.org/", []string{"10.0.0.5", "10.1.0.0/16", "::1"}},
		"--web :1 --web-key k --web-proxy ::2": {":1", cert, "k", "https://example.org/", []string{"::2"}},
		"--web= --open-port=false":             {},
	} {
		o, err := parse(append([]string{"serve", "--file", path}, strings.Fields(flags)...))
		must(t, err)
		_, err = o.readServerFile(streams{err: os.Stderr})
		if err != nil || !reflect.DeepEqual(o.web, want) || o.openPort != (want.listen != "") {
			t.Errorf("%s gave %+v, %v, %v", flags, o.web, o.openPort, err)
		}
	}
	_, err := readServerFileOf(t, writeFile(t, "s.toml", "web = false\nweb_url = 'https://example.org'"))
	wantParts(t, fmt.Sprint(err), "s.toml", "need --web")
}

func TestAPlayersPasswordInAServerFileStopsTheStart(t *testing.T) {
	t.Parallel()
	path := writeFile(t, "open-server.toml", readFile(t, "testdata/open-server.toml"))
	start(t, "serve", "--listen", anyPort, "--file", path).fails("open-server.toml:3", "sv_password")
}

func TestARotationsUnknownMapIsNamedWithTheNearest(t *testing.T) {
	warnings, err := readServerFileOf(t, "testdata/rotation-typo.toml")
	must(t, err)
	wantParts(t, warnings, "rotation-typo.toml", "wroks", "did you mean works?")
}

func TestValuesThatAServerCannotActOnAreNamedAtTheStart(t *testing.T) {
	for line, want := range map[string]string{
		`sv_mapRotation = "arena wroks"`:              "did you mean works?",
		`sv_mapRotation = "wroks"`:                    "did you mean works?",
		`sv_mapRotation = "arena, coridor.toml"`:      "did you mean corridor.toml?",
		`sv_mapRotation = "arena, corridor"`:          "did you mean corridor.toml?",
		`sv_mapRotation = "arena; drift"`:             "did you mean arena?",
		`sv_mapRotation = "nothing_like_one"`:         "the built-in maps are",
		`sv_mapRotation = "broken.toml"`:              "broken.toml:1",
		`bot_fill = 20`:                               "room for 16",
		`sv_mapRotation = "Arena, corridor.toml, , "`: "",
	} {
		path := writeFile(t, "server.toml", "[cvars]\n"+line)
		must(t, os.WriteFile(filepath.Join(filepath.Dir(path), "broken.toml"), []byte("oops\n"), 0o666))
		must(t, os.WriteFile(filepath.Join(filepath.Dir(path), "corridor.toml"), []byte(readFile(t, corridor(t))), 0o666))
		if warnings, err := readServerFileOf(t, path); err != nil || (warnings == "") != (want == "") || !strings.Contains(warnings, want) {
			t.Errorf("%s gave %q, %v; want %q", line, warnings, err, want)
		}
	}
}

// The test does what systemd does with the unit's lines: it copies the file elsewhere, and runs the command.
func TestTheUnitsCommandFindsMapsBesideTheOriginalFile(t *testing.T) {
	t.Parallel()
	unit := readFile(t, projectRoot+"/docs/examples/hindsight.service")
	credential := regexp.MustCompile(`(?m)^LoadCredential=(.*):/etc/hindsight/server.toml$`).FindStringSubmatch(unit)
	command := regexp.MustCompile(`(?m)^ExecStart=\S+ (.*)$`).FindStringSubmatch(unit)
	if credential == nil || command == nil {
		t.Fatalf("the unit loads %q, and runs %q", credential, command)
	}
	copied := writeFile(t, credential[1], "listen = '127.0.0.1:0'\nmap = 'corridor.toml'")
	folders := strings.NewReplacer("${CREDENTIALS_DIRECTORY}", filepath.Dir(copied),
		"/etc/hindsight", filepath.Dir(corridor(t)), "/var/lib/hindsight", t.TempDir())
	args := strings.Fields(command[1])
	for i := range args {
		args[i] = folders.Replace(args[i])
	}
	wantParts(t, start(t, "status", start(t, args...).address()).exits(0), "corridor")
}
