//go:build compat

package compat

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

// Each check here has old write a file, and then looks at what next does with it.

// lines returns the lines of a listing, each after its kind.
func lines(kind, text string) (all []string) {
	for line := range strings.Lines(text) {
		// A later release may have another default, or wider columns.
		line, _, _ = strings.Cut(line, " (default ")
		all = append(all, kind+" "+strings.Join(strings.Fields(line), " "))
	}
	return all
}

// changedCvars keeps the lines of a cvarlist that differ from their default.
func changedCvars(list string) string {
	return strings.Join(matches(`^(.* \(default .*)$`, list), "\n")
}

// changeEverySavedCvar returns console lines that move each saved cvar off its default, by old's own reference.
func changeEverySavedCvar(t *testing.T, old build) (commands []string) {
	page, err := os.ReadFile(filepath.Join(old.source, "docs/cvars.md"))
	must(t, err)
	for _, row := range regexp.MustCompile("(?m)^\\| `(\\w+)` \\| `(.*)` \\| (.*) \\| saved").FindAllStringSubmatch(string(page), -1) {
		name, initial, takes := row[1], row[2], row[3]
		values := []string{"zoë.example:5"}
		if !strings.HasPrefix(takes, "text") {
			values = strings.Fields(regexp.MustCompile(`^.*(from|one of) | to | or |,`).ReplaceAllString(takes, " "))
		}
		value := values[len(values)-1]
		if value == initial {
			value = values[0]
		}
		commands = append(commands, name+" "+value)
	}
	return commands
}

func checkSettings(t *testing.T, old, next build) error {
	flags, sets := []string{"--config", t.TempDir()}, changeEverySavedCvar(t, old)
	_, err := old.console(t, "host", strings.Join(sets, "\n")+"\n"+`bind q "say hi; +attack"; unbind w; alias greet "say héllo"`, flags...)
	must(t, err)
	cvars, err := listed(t, old, "host", "cvarlist", flags...)
	must(t, err)
	cvars = changedCvars(cvars)
	if len(sets) == 0 || len(lines("", cvars)) < len(sets) {
		t.Fatalf("of %q, the release kept only:\n%s", sets, cvars)
	}
	const showBinds = "bind q; bind w; alias greet"
	binds, err := listed(t, old, "host", showBinds, flags...)
	must(t, err)
	opened, err := listed(t, next, "host", "cvarlist; "+showBinds, flags...)
	return errors.Join(err, missing(lines("the setting", cvars+"\n"+binds), lines("the setting", opened)))
}

// acquaintance is the folders of a server with a password, and of a client who has joined it and so knows its key.
type acquaintance struct {
	address        string
	server, client []string // flags
}

func introduce(t *testing.T, old build) acquaintance {
	a := acquaintance{
		server: []string{"--config", t.TempDir(), "--password", "secret"}, client: []string{"--config", t.TempDir(), "--password", "secret"},
	}
	must(t, old.serving(t, anyPort, a.server, func(address string) error {
		a.address = address
		return old.visit(t, address, a.client...)
	}))
	return a
}

// checkServerKey relies on a client keeping its password from a server whose key has changed.
func checkServerKey(t *testing.T, old, next build) error {
	a := introduce(t, old)
	return next.serving(t, a.address, a.server, func(address string) error { return old.visit(t, address, a.client...) })
}

func checkKnownServers(t *testing.T, old, next build) error {
	a := introduce(t, old)
	// The stranger comes first, since next would otherwise learn the right key for itself.
	stranger := old.serving(t, a.address, []string{"--password", "secret"}, func(address string) error {
		if err := next.visit(t, address, a.client...); err == nil || !strings.Contains(err.Error(), "key has changed") {
			return errors.Join(errors.New("a changed key went unnoticed"), err)
		}
		return nil
	})
	known := old.serving(t, a.address, a.server, func(address string) error { return next.visit(t, address, a.client...) })
	return errors.Join(stranger, known)
}

func checkBans(t *testing.T, old, next build) error {
	flags := []string{"--config", t.TempDir()}
	_, err := old.console(t, "serve", "ban 127.0.0.1 too loud; ban 192.0.2.0/24; ban 2001:db8::1 Zoë", flags...)
	must(t, err)
	list, err := listed(t, next, "serve", "banlist", flags...)
	breaks := []error{err}
	for _, part := range []string{"127.0.0.1", "too loud", "192.0.2.0/24", "2001:db8::", "Zoë"} {
		if !strings.Contains(list, part) {
			breaks = append(breaks, fmt.Errorf("banlist lacks %q", part))
		}
	}
	return errors.Join(append(breaks, next.serving(t, anyPort, flags, func(address string) error {
		if err := next.visit(t, address); err == nil || !strings.Contains(err.Error(), "too loud") {
			return errors.Join(errors.New("the ban did not keep its address out"), err)
		}
		return nil
	}))...)
}

// checkServerFile opens the release's example, and a file with the keys and kinds of value that it leaves out.
func checkServerFile(t *testing.T, old, next build) error {
	dir := t.TempDir()
	must(t, os.CopyFS(filepath.Join(dir, "my maps"), os.DirFS(filepath.Join(old.source, "maps/editor"))))
	full := filepath.Join(dir, "server.toml")
	must(t, os.WriteFile(full, []byte(`version = 1
listen = "127.0.0.1:0"
map = "my maps/yard.map"
bots = 3
metrics = "127.0.0.1:0"
[cvars]
sv_hostname = "Zoë's"
sv_password = "secret"
sv_mapRotation = "my maps/yard.map, works"
g_gametype = "team"
g_instagib = true
timelimit = 2.5
`), 0o666))

	var breaks []error
	for _, path := range append(old.files(t, "docs/examples/*.toml"), full) {
		want, err := serverState(t, old, path)
		must(t, err)
		got, err := serverState(t, next, path)
		breaks = append(breaks, err, missing(want, got))
	}
	return errors.Join(breaks...)
}

// serverState lists what a server file brought about. A warning is an error.
func serverState(t *testing.T, b build, path string) ([]string, error) {
	cmd := b.command(t, "serve", "--listen", anyPort, "--file", path, "--log", "off", "--set", "bot_fill=0")
	cmd.Stdin = strings.NewReader("cvarlist; status; quit\n")
	text, err := cmd.CombinedOutput()
	out := string(text)
	if err != nil || strings.Contains(out, "warning") {
		return nil, errors.Join(fmt.Errorf("%s does not open cleanly:\n%s", path, out), err)
	}
	return append(lines("the server file's", changedCvars(out)), matches(`^(map \w+, \d+ players|metrics on)`, out)...), nil
}

// checkMapFiles compiles the release's maps as files, which is how its users have their own.
func checkMapFiles(t *testing.T, old, next build) error {
	type contents struct {
		Brushes, Spawns, Items, Movers int
		Ignored, Warnings              []string
	}
	var breaks []error
	for _, path := range append(old.files(t, "maps/builtin/*.toml"), old.files(t, "maps/editor/*.map")...) {
		var want, got contents
		must(t, json.Unmarshal([]byte(old.mustRun(t, "map", "check", path, "--json")), &want))
		out, err := next.run(t, "map", "check", path, "--json")
		if err == nil {
			err = json.Unmarshal([]byte(out), &got)
		}
		if err == nil && !reflect.DeepEqual(got, want) {
			err = fmt.Errorf("%s had %+v, and now has %+v", filepath.Base(path), want, got)
		}
		breaks = append(breaks, err)
	}
	return errors.Join(breaks...)
}
