package netcode

import (
	"context"
	"io"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/netcode/internal/query"
	"hindsight/netcode/player"
)

func publicHost(t *testing.T, listen, dir string, settings ...string) *Host {
	t.Helper()
	m, err := maps.Parse("pit", []byte(pit))
	vars := config.Defaults()
	for i := 0; err == nil && i < len(settings); i += 2 {
		err = vars.Set(settings[i], settings[i+1])
	}
	if err != nil {
		t.Fatal(err)
	}
	host, err := Listen(HostOptions{Listen: listen, Map: m, Vars: vars.Server, Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = host.Close() })
	return host
}

// visitor is a real client with a console and a settings folder.
type visitor struct {
	*Player
	t       *testing.T
	console *config.Console
	printed strings.Builder
}

func newVisitor(t *testing.T, dir string) *visitor { return newVisitorOn(t, dir, nil) }

func newVisitorOn(t *testing.T, dir string, network player.Network) *visitor {
	v, vars := &visitor{t: t}, config.Defaults()
	v.console = config.NewConsole(&vars, &v.printed)
	if err := v.console.Load(dir); err != nil {
		t.Fatal(err)
	}
	v.Player = &Player{player.New(player.Options{Vars: &vars.Client, Console: v.console, Network: network})}
	t.Cleanup(v.Close)
	return v
}

// expect runs a line, and then frames until want is printed or shown. "playing" stands for being in the match.
func (v *visitor) expect(line, want string) {
	v.t.Helper()
	v.printed.Reset()
	_ = v.console.Exec(line)
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		f := v.Frame(frame.Input{})
		if want == "playing" && f.Map != nil || want != "playing" && strings.Contains(v.printed.String()+f.Status, want) {
			return
		}
		if time.Now().After(deadline) {
			v.t.Fatalf("%s: no %q in %q, %q", line, want, v.printed.String(), f.Status)
		}
	}
}

func TestKeyIsKeptAndAChangedOneGetsAWarningAndNoPassword(t *testing.T) {
	serverDir, v := t.TempDir(), newVisitor(t, t.TempDir())
	host := publicHost(t, "127.0.0.1:0", serverDir)
	addr := host.Addr().String()
	for _, dir := range []string{serverDir, t.TempDir()} {
		v.expect("connect "+addr, "playing")
		if strings.Contains(v.printed.String(), "changed") {
			t.Errorf("a warning about the same key: %s", v.printed.String())
		}
		_ = host.Close()
		host = publicHost(t, addr, dir)
	}
	v.expect("connect "+addr, "has changed since you last joined")
	v.expect("", "playing")
	v.expect("admin status", "was not sent")
	v.expect("password hunter2; reconnect", "your password was not sent")
	v.expect("forget_key "+addr+"; reconnect", "playing")
	if info, err := os.Stat(filepath.Join(serverDir, "server_key.toml")); err != nil || info.Mode().Perm()&0o077 != 0 {
		t.Errorf("the key's file: %v, %v", info, err)
	}
}

func TestRemoteAdminNeedsItsPasswordAndRunsOnlySomeCommands(t *testing.T) {
	dir, v := t.TempDir(), newVisitor(t, t.TempDir())
	host := publicHost(t, "127.0.0.1:0", dir)
	v.expect("connect "+host.Addr().String(), "playing")
	v.expect("admin_password sesame; admin addbot", "no remote admin")
	vars := host.Vars()
	vars.AdminPassword = "open"
	host.SetVars(vars)
	v.expect("admin addbot", "wrong password")
	v.expect("admin_password open; admin addbot 1 Rex", "Rex joined")
	v.expect("admin g_gravity 400", "done")
	host.SetVars(vars)
	if host.Vars().Gravity != 400 {
		t.Errorf("gravity is %v", host.Vars().Gravity)
	}
	v.expect("admin exec script.cfg", "a remote admin can")
	for _, command := range []string{"writeconfig x", "condump x", "vstr x", "seta x exec", "wait", "devmap arena", `"exec x"`} {
		v.expect("rcon "+command, "a remote admin can")
	}
	v.expect("rconpassword wrong; rcon status", "wrong password")
	v.expect("rconPassword open; rcon seta g_gravity 500", "done")
	v.expect("admin set sv_mapRotation ../x.toml", "own console")
	v.expect("admin map ../maps/builtin/arena.toml", "the maps are")
	v.expect(`admin say "hello; kick Rex"`, "server: hello; kick Rex")
	// The ban is in force before it is saved, and the server stops in between.
	slowDisk := flock.New(filepath.Join(dir, "bans.toml.lock"))
	if err := slowDisk.Lock(); err != nil {
		t.Fatal(err)
	}
	v.expect("admin ban Player for testing", "you are banned: for testing")
	time.AfterFunc(100*time.Millisecond, func() { _ = slowDisk.Unlock() })

	addr := host.Addr().String()
	_ = host.Close()
	console := config.NewConsole(new(config.Vars), nil)
	publicHost(t, addr, dir).Register(console)
	v.expect("reconnect", "you are banned: for testing")
	if err := console.Exec("unban 127.0.0.1"); err != nil {
		t.Fatal(err)
	}
	v.expect("reconnect", "playing")
}

func TestBrokenKeyOrBanFileStopsTheServerAndIsLeftAlone(t *testing.T) {
	m, _ := maps.Parse("pit", []byte(pit))
	for name, text := range map[string]string{
		"server_key.toml": `secret = "abc"`, "bans.toml": "version = 1\n[[ban]]\naddress = \"nonsense\"",
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := Listen(HostOptions{Listen: "127.0.0.1:0", Map: m, Vars: config.Defaults().Server, Dir: filepath.Dir(path)})
		if left, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), name) || string(left) != text {
			t.Errorf("%s: %v, and it now holds %q", name, err, left)
		}
	}
}

func TestStatusSearchAndMetricsDescribeTheServer(t *testing.T) {
	host, other := publicHost(t, "127.0.0.1:0", "", "sv_hostname", "The Pit", "sv_password", "x"), publicHost(t, "127.0.0.1:0", "")
	v := newVisitor(t, t.TempDir())
	v.expect("name Zoë; password x; connect "+host.Addr().String(), "playing")
	s, err := QueryStatus(t.Context(), host.Addr().String())
	if err != nil || s.Name != "The Pit" || s.Map != "pit" || s.Players != 1 ||
		!slices.Equal(s.Names, []string{"Zoë"}) || !s.Password || s.Ping <= 0 {
		t.Errorf("%+v, %v", s, err)
	}

	// A search is the same query to several addresses; the real one broadcasts, so it is not run here.
	ctx, stop := context.WithTimeout(t.Context(), 750*time.Millisecond)
	defer stop()
	var names []string
	err = query.Each(ctx, []netip.AddrPort{host.Addr(), other.Addr()}, func(a query.Answer) { names = append(names, a.Name) })
	slices.Sort(names)
	if err != nil || !slices.Equal(names, []string{"Hindsight", "The Pit"}) {
		t.Errorf("the search found %v, %v", names, err)
	}

	web, err := host.ServeMetrics("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string][]string{
		"/healthz": {"ok"},
		"/metrics": {"hindsight_players 1", "hindsight_refused_total 0", `hindsight_player_refused_total{kind="aim",slot="0"} 0`},
	} {
		answer, err := (&http.Client{Transport: &http.Transport{}}).Get("http://" + web.String() + path)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(answer.Body)
		answer.Body.Close()
		lacks := func(line string) bool { return !strings.Contains(string(body), line) }
		if answer.StatusCode != http.StatusOK || slices.ContainsFunc(want, lacks) {
			t.Errorf("%s: %s: %s", path, answer.Status, body)
		}
	}
}

func TestFetchedMapIsCachedByItsHash(t *testing.T) {
	dir := t.TempDir()
	v, addr := newVisitor(t, dir), publicHost(t, "127.0.0.1:0", "").Addr().String()
	v.expect("connect "+addr, "playing")
	files, _ := filepath.Glob(filepath.Join(dir, "downloads", "*"))
	if len(files) != 1 {
		t.Fatalf("the cache holds %v", files)
	}
	if err := os.WriteFile(files[0], []byte("damaged"), 0o600); err != nil {
		t.Fatal(err)
	}
	v.expect("reconnect", "playing")
	if kept, _ := os.ReadFile(files[0]); string(kept) != pit {
		t.Errorf("after a second join it holds %q", kept)
	}
}
