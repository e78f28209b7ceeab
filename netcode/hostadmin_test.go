package netcode

import (
	"io"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
)

// adminOf returns a function that runs a line at a server's console, and wants it to print each of some texts.
func adminOf(t *testing.T, host *Host) func(line string, want ...string) {
	var printed strings.Builder
	console := config.NewConsole(new(config.Vars), &printed)
	host.Register(console)
	return func(line string, want ...string) {
		t.Helper()
		printed.Reset()
		_ = console.Exec(line)
		for _, text := range want {
			if !strings.Contains(printed.String(), text) {
				t.Errorf("%s: no %q in %q", line, text, printed.String())
			}
		}
	}
}

func putFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestEveryCommandNamesAPlayerTheSameWay(t *testing.T) {
	host, v := publicHost(t, "127.0.0.1:0", ""), newVisitor(t, t.TempDir())
	admin := adminOf(t, host)
	admin("addbot Bob; addbot 1 0")
	v.expect("name Bob; connect "+host.Addr().String(), "playing")
	for _, line := range []string{
		"kick 0", "ban 0", "ban 0 rude", "god 0", "noclip 0", "give all 0", "teleport 0 0 0 0 0", "pmove_set 0 reset",
	} {
		admin(line, `write #0 for "Bob" or #1 for "0"`)
	}
	v.expect("vote kick 0", "is ambiguous")
	v.expect("follow 0", "is ambiguous")
	v.expect("team spectator", "playing")
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		if self := v.Frame(frame.Input{}).Self; self.Following && self.ID == 1 {
			break
		}
		err := v.console.Exec("follow #1")
		if time.Now().After(deadline) {
			t.Fatalf("follow #1 had no effect: %v", err)
		}
	}
	admin("pmove_set Bob 2 nonsense 1", "nonsense")
	admin("ban Bob 2 rude; status", "is ambiguous", "3 players")
	admin("ban Bob 2", "banned 127.0.0.1/32", "kicked Bob 2")
	v.expect("", "you are banned")
}

func TestAListenServersOwnPlayerCannotBeRemoved(t *testing.T) {
	dir := t.TempDir()
	putFile(t, filepath.Join(dir, "bans.toml"), "[[ban]]\naddress = \"127.0.0.1/32\"")
	host, owner, client := publicHost(t, "127.0.0.1:0", dir, "sv_adminPassword", "x"), newVisitor(t, t.TempDir()), newVisitor(t, t.TempDir())
	vars, admin := host.Vars(), adminOf(t, host)
	host.Self = owner.ID
	host.Sync(&vars)
	owner.expect("name Ada; connect "+host.Addr().String(), "playing")
	host.Sync(&vars)
	client.expect("name Bob; connect "+host.Addr().String(), "playing")
	for _, line := range []string{"kick Ada", "kick 0", "ban Ada"} {
		admin(line, "Ada is the host")
	}
	for _, line := range []string{"ban Bob", "ban 127.0.0.1", "ban 0.0.0.0/0", "ban ::ffff:127.0.0.0/104"} {
		admin(line, "the host's own address")
	}
	client.expect("vote kick Ada", "Ada is the host")
	client.expect("admin_password x; admin kick Ada", "Ada is the host")
	admin("kick Bob")
	owner.expect("", "Bob left: kicked")
}

func TestABanThatCannotBeSavedHoldsAndIsSavedWithTheNext(t *testing.T) {
	dir := t.TempDir()
	host, v, path := publicHost(t, "127.0.0.1:0", dir), newVisitor(t, t.TempDir()), filepath.Join(dir, "bans.toml")
	admin := adminOf(t, host)
	v.expect("connect "+host.Addr().String(), "playing")
	const damaged = "[[ban]]\naddress = \"192.0.2.1"
	putFile(t, path, damaged)
	admin("ban Player rude", "kicked Player", "was not saved", "bans.toml:2")
	v.expect("", "you are banned: rude")
	v.expect("reconnect", "you are banned: rude")
	if left, _ := os.ReadFile(path); string(left) != damaged {
		t.Errorf("the file now holds %q", left)
	}
	putFile(t, path, damaged+`"`)
	admin("ban 192.0.2.2")
	adminOf(t, publicHost(t, "127.0.0.1:0", dir))("banlist", "127.0.0.1/32 rude", "192.0.2.1/32", "192.0.2.2/32")
}

func TestUnbanRemovesWhatBanlistShows(t *testing.T) {
	shown := map[string]string{
		"192.0.2.7": "192.0.2.7/32", " 198.51.100.7/24 ": "198.51.100.0/24", "2001:DB8::7": "2001:db8::/64",
		"2001:db8:1::7/128": "2001:db8:1::7/128", "::ffff:203.0.113.9/128": "203.0.113.9/32", "203.0.113.1:4000": "203.0.113.1/32",
	}
	dir, text := t.TempDir(), "version = 1\n[[ban]]\nreason = \"forgotten\"\n"
	for written := range shown {
		text += "[[ban]]\naddress = \"" + written + "\"\nreason = \"too rude\"\n"
	}
	putFile(t, filepath.Join(dir, "bans.toml"), text)
	host := publicHost(t, "127.0.0.1:0", dir)
	if len(host.Warnings()) != 1 || !strings.Contains(<-host.Warnings(), "ban 1 has no address") {
		t.Error("no warning about the ban with no address")
	}
	admin := adminOf(t, host)
	admin("unban 198.51.100.7", "did you mean unban 198.51.100.0/24?")
	for _, address := range shown {
		admin("banlist", address+" too rude")
		admin("unban "+address+" too rude", "unbanned "+address)
	}
	adminOf(t, publicHost(t, "127.0.0.1:0", dir))("banlist", "bans: 0")
	if left, _ := os.ReadFile(filepath.Join(dir, "bans.toml")); !strings.Contains(string(left), "forgotten") {
		t.Errorf("the file now holds %q", left)
	}
}

func TestListenChecksItsOptionsAtOnce(t *testing.T) {
	m, _ := maps.Parse("pit", []byte(pit))
	for cause, o := range map[string]HostOptions{
		"needs a map": {}, "maps.Load": {Map: &maps.Map{}}, "-1 bots": {Map: m, Bots: -1},
		"sv_fps": {Map: m, Vars: config.Server{FPS: 2000}}, "g_gametype": {Map: m, Vars: config.Server{GameType: 9}},
		"g_gravity": {Map: m, Vars: config.Server{Gravity: math.NaN()}},
	} {
		o.Listen = "127.0.0.1:0"
		if _, err := Listen(o); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
	}
	for gravity, vars := range map[float64]config.Server{800: {}, 100: {Gravity: 100}} {
		host, err := Listen(HostOptions{Listen: "127.0.0.1:0", Map: m, Vars: vars, Bots: 1})
		if err != nil {
			t.Fatal(err)
		}
		host.SetVars(config.Server{FPS: -1})
		newVisitor(t, t.TempDir()).expect("connect "+host.Addr().String(), "playing")
		if got := host.Vars(); got.Gravity != gravity || got.FPS != 60 || len(host.Warnings()) != 1 || host.Close() != nil {
			t.Errorf("%d warnings, and %+v", len(host.Warnings()), got)
		}
	}
}

func TestPlayersJoinWhileTheLogIsBlocked(t *testing.T) {
	m, _ := maps.Parse("pit", []byte(pit))
	unread, log := io.Pipe()
	host, err := Listen(HostOptions{Listen: "127.0.0.1:0", Map: m, Log: slog.New(slog.NewTextHandler(log, nil))})
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()
	defer unread.Close()
	newVisitor(t, t.TempDir()).expect("connect "+host.Addr().String(), "playing")
}
