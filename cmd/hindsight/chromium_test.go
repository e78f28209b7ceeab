//go:build browser

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"hindsight/netcode"
	"hindsight/physics"
)

// lanAddress returns this machine's address in the network namespace that .ci/lan makes. It is no loopback address,
// so a browser treats a page from there as it would a friend's.
func lanAddress(t testing.TB) string {
	t.Helper()
	address := os.Getenv("HINDSIGHT_TEST_LAN")
	if address == "" {
		t.Fatal("these tests need a network of their own: run 'make browser'")
	}
	return address
}

// serveLink starts a server for browsers, and returns its game's address and its invite link.
func serveLink(t testing.TB, args ...string) (server *process, address, link string) {
	t.Helper()
	anywhere := lanAddress(t) + ":0"
	server = start(t, append([]string{"serve", "--listen", anywhere, "--web", anywhere}, args...)...)
	return server, server.address(), server.expect(`invite link: (\S+)`)[1]
}

// browser is Chromium with one tab, on a display of its own. It gets real key and mouse events, and is read through DevTools.
type browser struct {
	t       testing.TB
	display string
	tools   *devTools
	tab     string // its target
	session string
	read    int // lines of the console that expect has passed
}

// The sizes of a browser's window. Its own bars take 88 pixels of the height, and it is never narrower than 500.
const (
	smallBrowser = "500x420"
	largeBrowser = "1280x808"
)

// openBrowser starts Chromium with an empty profile and a blank tab.
func openBrowser(t testing.TB, pixels string, flags ...string) *browser {
	t.Helper()
	lanAddress(t)
	b := &browser{t: t, display: virtualDisplay(t, pixels)}
	profile, err := os.MkdirTemp("", "hindsight-chromium") //nolint:usetesting // Chromium's socket needs a short path
	must(t, err)
	// In the namespace every user is root, whom Chromium's sandbox refuses.
	chromium := exec.Command("chromium", append([]string{
		"--no-sandbox", "--test-type", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--password-store=basic", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--remote-debugging-pipe",
		"--user-data-dir=" + profile, "--window-position=0,0", "--window-size=" + strings.Replace(pixels, "x", ",", 1), "about:blank",
	}, flags...)...)
	itReads, weWrite, err := os.Pipe()
	must(t, err)
	weRead, itWrites, err := os.Pipe()
	must(t, err)
	chromium.Env = append(os.Environ(), "DISPLAY="+b.display, "HOME="+profile)
	chromium.ExtraFiles, chromium.SysProcAttr = []*os.File{itReads, itWrites}, &syscall.SysProcAttr{Setpgid: true}
	must(t, chromium.Start())
	itReads.Close()
	itWrites.Close()
	b.tools = newDevTools(weWrite, weRead)
	t.Cleanup(func() {
		if t.Failed() {
			b.photograph("failed")
			t.Logf("the page printed:\n%s", strings.Join(b.tools.lines(), "\n"))
		}
		_ = syscall.Kill(-chromium.Process.Pid, syscall.SIGKILL)
		_ = chromium.Wait()
		_ = os.RemoveAll(profile) // a helper process may still be writing there
	})
	b.attach()
	return b
}

func (b *browser) attach() {
	b.t.Helper()
	b.until("a tab", func() bool {
		type target struct{ TargetID, Type string }
		all := decode[struct{ TargetInfos []target }](b.t, b.call("Target.getTargets", nil)).TargetInfos
		if at := slices.IndexFunc(all, func(t target) bool { return t.Type == "page" }); at >= 0 {
			b.tab = all[at].TargetID
		}
		return b.tab != ""
	})
	b.session = decode[struct{ SessionID string }](b.t, b.call("Target.attachToTarget", fields{"targetId": b.tab, "flatten": true})).SessionID
	for _, domain := range []string{"Runtime", "Page", "Log"} {
		b.call(domain+".enable", nil)
	}
	// With no window manager, nothing else gives the window the focus.
	b.do("search", "--sync", "--onlyvisible", "--class", "chromium", "windowfocus")
}

func decode[T any](t testing.TB, text []byte) (value T) {
	t.Helper()
	must(t, json.Unmarshal(text, &value))
	return value
}

func (b *browser) call(method string, params fields) json.RawMessage {
	b.t.Helper()
	result, err := b.tools.call(b.session, method, params)
	must(b.t, err)
	return result
}

// evaluate returns the value of a JavaScript expression in the page.
func evaluate[T any](b *browser, expression string) T {
	b.t.Helper()
	answer := decode[struct {
		Result           struct{ Value T }
		ExceptionDetails json.RawMessage
	}](b.t, b.call("Runtime.evaluate", fields{"expression": expression, "returnByValue": true, "awaitPromise": true}))
	if answer.ExceptionDetails != nil {
		b.t.Fatalf("%s: %s", expression, answer.ExceptionDetails)
	}
	return answer.Result.Value
}

func (b *browser) until(what string, holds func() bool) {
	b.t.Helper()
	for began := time.Now(); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > patience {
			b.t.Fatalf("waited in vain for %s", what)
		}
	}
}

// await waits until a JavaScript expression is true.
func (b *browser) await(expression string) {
	b.t.Helper()
	b.until(expression, func() bool { return evaluate[bool](b, "!!("+expression+")") })
}

// inject runs a script before those of every later page.
func (b *browser) inject(script string) {
	b.t.Helper()
	b.call("Page.addScriptToEvaluateOnNewDocument", fields{"source": script})
}

func (b *browser) navigate(link string) {
	b.t.Helper()
	b.call("Page.navigate", fields{"url": link})
}

// visit returns once the page can be played.
func (b *browser) visit(link string) {
	b.t.Helper()
	b.navigate(link)
	b.await(`document.querySelector("#buttons:enabled")`)
}

// do runs xdotool.
func (b *browser) do(args ...string) {
	b.t.Helper()
	desk{&process{t: b.t}, b.display}.do(args...)
}

// click clicks the middle of the element that a selector names.
func (b *browser) click(selector string) {
	b.t.Helper()
	at := evaluate[[2]float64](b, `{
		const element = document.querySelector(`+strconv.Quote(selector)+`);
		element.scrollIntoView({block: "nearest"});
		const r = element.getBoundingClientRect(), border = (outerWidth - innerWidth) / 2;
		[screenX + border + r.x + r.width / 2, screenY + outerHeight - border - innerHeight + r.y + r.height / 2] }`)
	b.do("mousemove", strconv.Itoa(int(at[0])), strconv.Itoa(int(at[1])), "sleep", "0.1", "click", "1")
}

// send runs a line in the game's console.
func (b *browser) send(line string) {
	b.t.Helper()
	evaluate[string](b, "hindsight.game.exec("+strconv.Quote(line)+")")
}

// expect reads on to a line of the game's console that has the text.
func (b *browser) expect(text string) {
	b.t.Helper()
	b.until(fmt.Sprintf("a line with %q", text), func() bool {
		at := slices.IndexFunc(b.tools.lines()[b.read:], func(line string) bool { return strings.Contains(line, text) })
		b.read += at + 1
		return at >= 0
	})
}

// gameStatus is what page_js.go tells of the game. The report needs &measure=1 in the link.
type gameStatus struct {
	Map    string
	Pos    physics.Vec
	Ping   int  `json:"ping_ms"` // the true ping, as on the scoreboard
	OnTCP  bool `json:"on_tcp"`
	Report netcode.Report
}

func (b *browser) status() gameStatus {
	b.t.Helper()
	return decode[gameStatus](b.t, []byte(evaluate[string](b, "hindsight.game.status()")))
}

// photograph keeps a picture of the display, if HINDSIGHT_TEST_PICTURES names a folder. It needs ImageMagick.
func (b *browser) photograph(name string) {
	if folder := os.Getenv("HINDSIGHT_TEST_PICTURES"); folder != "" {
		path := filepath.Join(folder, strings.ReplaceAll(b.t.Name(), "/", "-")+"-"+name+".png")
		if out, err := exec.Command("import", "-display", b.display, "-window", "root", path).CombinedOutput(); err != nil {
			b.t.Errorf("%v: %s", err, out)
		}
	}
}
