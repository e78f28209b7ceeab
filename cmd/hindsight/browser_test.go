//go:build browser

package main

import (
	"bytes"
	"image"
	"image/png"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

const (
	locked   = "document.pointerLockElement"
	formOpen = `!document.querySelector("#cover").hidden`
	// downloaded adds up what has crossed the network for the present page, headers included.
	downloaded  = `performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`
	maxDownload = 8_000_000
	builtFolder = "webclient/built"
)

// play clicks the page's main button, and returns once the game has the mouse.
func (b *browser) play() {
	b.t.Helper()
	b.click("#play")
	b.expect("playing on ")
	b.await(locked)
	b.settle()
}

// settle returns once the game has handled the events so far.
func (b *browser) settle() {
	b.t.Helper()
	evaluate[bool](b, `(async () => { for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame); return true })()`)
}

// awaitProblem waits until the form is shown with a problem that has these words.
func (b *browser) awaitProblem(words string) {
	b.t.Helper()
	b.await(formOpen + ` && !` + locked + ` && /` + words + `/i.test(document.querySelector("#problem:not([hidden])")?.textContent)`)
}

// warnsAtTheBottom reports whether there is yellow text in the middle of the picture's lower edge.
func (b *browser) warnsAtTheBottom() bool {
	b.t.Helper()
	shot := b.screenshot()
	size, yellow := shot.Bounds().Size(), 0
	for y := size.Y - 18; y < size.Y; y++ {
		for x := size.X * 2 / 5; x < size.X*3/5; x++ {
			if red, green, blue, _ := shot.At(x, y).RGBA(); red > 0xb000 && green > 0x9000 && blue < 0x6000 {
				yellow++
			}
		}
	}
	return yellow > 20
}

// serveOnLAN returns the link of a web server, which is no game server.
func serveOnLAN(t testing.TB, handler http.Handler) string {
	t.Helper()
	listener, err := net.Listen("tcp", lanAddress(t)+":0")
	must(t, err)
	server := &httptest.Server{Listener: listener, Config: &http.Server{Handler: handler}}
	server.Start()
	t.Cleanup(server.Close)
	return server.URL
}

// staticLink serves what make web writes, under a path.
func staticLink(t testing.TB) string {
	t.Helper()
	return serveOnLAN(t, http.StripPrefix("/games/hindsight", http.FileServerFS(os.DirFS(builtFolder)))) + "/games/hindsight/"
}

// listenToSound notes in "loudest" the largest sample that the page has played.
const listenToSound = `{
	const create = AudioContext.prototype.createScriptProcessor;
	globalThis.loudest = 0;
	AudioContext.prototype.createScriptProcessor = function (...args) {
		const node = create.apply(this, args);
		setTimeout(() => node.addEventListener("audioprocess", (e) => loudest = Math.max(loudest, ...e.outputBuffer.getChannelData(0))));
		return node;
	} }`

func TestBrowserJoinsByTheLinkAndANativeGuestSeesItPlay(t *testing.T) {
	_, address, link := serveLink(t, "--map", corridor(t), "--set", "g_instagib=1", "--set", "g_warmup=0", "--set", "sv_hostname=<b>Ours</b>")
	guest := join(t, address, "--name", "Native", "--set", "com_maxfps=30", "--set", "cl_timeout=120")
	b := openBrowser(t, smallBrowser)
	b.inject(listenToSound)
	b.visit(link + "?name=%3Ci%3EAda")
	if evaluate[bool](b, "isSecureContext") {
		t.Error("the page is not on plain http")
	}
	if name := evaluate[string](b, `document.querySelector("#server-name").textContent`); name != "<b>Ours</b>" {
		t.Errorf("the server's name is shown as %q", name)
	}
	b.play()
	guest.expect("<i>Ada .*")

	from := b.status().Pos
	b.do("keydown", "w")
	b.until("the player to move", func() bool { return b.status().Pos.Sub(from).Len() > 32 })
	b.do("keyup", "w")
	// Until the mouse has turned the player, a shot hits the wall.
	b.do("mousemove_relative", "100", "0")
	b.until("the guest to be shot", func() bool {
		b.do("click", "1")
		guest.send("+scores; wait 2; -scores")
		return guest.find(` *[1-9] +0 +\d+ <i>Ada`, time.Second) != nil // frags, deaths and ping
	})
	b.await("loudest > 0.01")
	if b.status().OnTCP || b.warnsAtTheBottom() {
		t.Error("the page is on a WebSocket")
	}

	t.Log("the wheel turns one notch at a time, and chat can be copied and pasted")
	b.send(`bind wheelup "say notch"`)
	b.settle()
	b.do("click", "4")
	guest.expect(".*: notch")
	for _, keys := range []string{"t", "h i", "ctrl+c", "ctrl+v", "Return"} {
		b.do(append([]string{"key"}, strings.Fields(keys)...)...)
		b.settle()
	}
	if said := guest.expect(".*Ada: (.*)")[1]; said != "hihi" {
		t.Errorf("the guest heard %q", said)
	}

	t.Log("Esc frees the mouse and opens the menu, whose first row takes it back")
	b.do("key", "Escape")
	b.await("!" + locked)
	b.settle()
	b.photograph("menu")
	b.do("key", "Return")
	b.until("the mouse to be locked again", func() bool { // Chromium refuses that for a second after Esc
		b.do("sleep", "0.5", "mousemove", "490", "400", "click", "1", "sleep", "0.5")
		return evaluate[bool](b, "!!"+locked)
	})

	t.Log("Ctrl+W asks first")
	b.do("key", "ctrl+w")
	b.expect("beforeunload")
	b.call("Page.handleJavaScriptDialog", fields{"accept": false})
	b.send("say still here")
	guest.expect(".*: still here")
}

func TestBrowserKeepsItsDownloadItsSettingsAndTheServersKey(t *testing.T) {
	server, address, link := serveLink(t, "--password", "sesame")
	b := openBrowser(t, smallBrowser)
	b.visit(link)
	b.click("#name")
	b.do("key", "ctrl+a", "type", "Grace\tsesame")
	b.play()
	if first := evaluate[int](b, downloaded); first > maxDownload || first < maxDownload/2 {
		t.Errorf("the first visit took %d bytes", first)
	}
	b.send(`sensitivity 7.25; bind k "echo kept"; disconnect`)
	b.await(formOpen)

	// Another server, and so another key, at the same address. It is not given the password unasked.
	server.kill()
	web := strings.TrimSuffix(strings.TrimPrefix(link, "http://"), "/")
	start(t, "serve", "--listen", address, "--web", web, "--password", "sesame").expect("invite link: .*")
	b.navigate("about:blank")
	b.visit(link)
	if second := evaluate[int](b, downloaded); second > 20_000 {
		t.Errorf("the second visit took %d bytes", second)
	}
	if name := evaluate[string](b, `document.querySelector("#name").value`); name != "Grace" {
		t.Errorf("the name is %q", name)
	}
	b.click("#password")
	b.do("type", "sesame\r")
	b.awaitProblem("fingerprint")
	b.photograph("key")
	b.click("#trust")
	b.expect("playing on ")
	b.await(locked)
	b.settle()
	b.do("key", "k")
	b.expect("kept")
	b.send("sensitivity")
	b.expect("7.25")
}

func TestBrowserIsAskedForThePasswordAndToldWhyItLeft(t *testing.T) {
	server, _, link := serveLink(t, "--map", corridor(t), "--password", "sesame")
	b := openBrowser(t, smallBrowser)
	b.visit(link + "?name=Ada")
	b.click("#password")
	b.do("type", "barley\r")
	b.awaitProblem("password")
	b.await(`document.activeElement.id == "password"`)
	b.photograph("refused")
	b.do("type", "sesame\r")
	b.expect("playing on corridor")
	server.send("ban Ada")
	b.awaitProblem("banned")
}

func TestBrowserKeepsItsSeatAndFollowsTheMapWhileHidden(t *testing.T) {
	server, _, link := serveLink(t, "--map", corridor(t))
	// Timers slow to one a minute after a second, not after five minutes. They do so only without WebRTC.
	b := openBrowser(t, smallBrowser, "--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/1")
	b.inject("delete globalThis.RTCPeerConnection")
	b.visit(link + "?name=Ada")
	b.play()
	b.do("key", "ctrl+t")
	b.await("document.hidden")
	if left := server.find("Ada .*(left|timed out|lost).*", hiddenTime); left != nil {
		t.Fatal(left[0])
	}
	server.send("map range")
	b.expect("playing on range")
	b.send("say awake")
	server.expect(".*Ada: awake")
	if !evaluate[bool](b, "document.hidden") {
		t.Error("the tab has been shown")
	}
}

// hiddenTime is longer than a server waits for a silent client.
const hiddenTime = 35 * time.Second

func TestBrowserWithSlowFramesLetsNoPacketsPileUp(t *testing.T) {
	_, _, link := serveLink(t, "--bots", "6")
	b := openBrowser(t, largeBrowser) // drawn in software, so at a few frames a second
	b.visit(link + "?measure=1")
	b.play()
	b.do("keydown", "w")
	for range 6 {
		b.do("mousemove_relative", "200", "0", "mousedown", "1", "sleep", "1.9", "mouseup", "1", "sleep", "0.1")
	}
	// The bound grows with a frame's length, so that it holds on a slow machine.
	s := b.status()
	frames := float64(s.Ping) / 1000 * s.Report.FPS
	if t.Logf("a true ping of %d ms is %.1f frames", s.Ping, frames); frames > 8 && s.Ping > 300 {
		t.Error("packets have piled up")
	}
}

func TestBrowserPlaysOnAWebSocketUnderAProxysPathAndSaysSo(t *testing.T) {
	// The game's port is on loopback, so UDP to the link's address gets no answer.
	server := start(t, "serve", "--listen", anyPort, "--web", anyPort, "--map", corridor(t))
	behind, err := url.Parse(server.expect(`invite link: (\S+)`)[1])
	must(t, err)
	link := serveOnLAN(t, http.StripPrefix("/play", &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(behind)
		r.SetXForwarded()
	}}))
	b := openBrowser(t, smallBrowser)
	b.navigate(link + "/play/?name=Bot&autopilot=1&measure=1")
	b.expect("playing on corridor")
	b.until("a report from the WebSocket", func() bool { s := b.status(); return s.OnTCP && s.Ping > 0 && s.Report.FPS > 0 })
	b.until("the HUD's line", b.warnsAtTheBottom)
	for _, from := range evaluate[[]string](b, `performance.getEntriesByType("resource").map((entry) => entry.name)`) {
		if !strings.HasPrefix(from, link+"/play/") {
			t.Errorf("the page loaded %s", from)
		}
	}
}

func TestBrowserPlaysBotsAndTheTourFromAStaticHost(t *testing.T) {
	b := openBrowser(t, smallBrowser)
	b.visit(staticLink(t))
	b.play()
	b.send("status")
	b.expect("map arena, 5 players")
	b.send("tour")
	b.expect("playing on ")
	b.send("connect 192.0.2.1")
	b.expect("came from no game server")
	b.send("quit")
	b.expect("cannot quit")
	loaded := evaluate[[]string](b, `performance.getEntriesByType("resource").map((entry) => entry.name)`)
	if slices.ContainsFunc(loaded, func(path string) bool { return strings.Contains(path, "/light/") }) {
		t.Errorf("a map's light is missing from the folder: %q", loaded)
	}
}

func TestBrowserThatCannotPlayIsToldWhy(t *testing.T) {
	link, b := staticLink(t), openBrowser(t, smallBrowser)
	// Each lack is added to those before, and is told before them.
	for _, lack := range [][2]string{
		{"delete Element.prototype.requestPointerLock", "mouse"},
		{"HTMLCanvasElement.prototype.getContext = () => null", "WebGL 2"},
		{"delete globalThis.WebAssembly", "WebAssembly"},
	} {
		b.inject(lack[0])
		b.navigate(link)
		b.awaitProblem(lack[1])
	}
	b.call("Emulation.setScriptExecutionDisabled", fields{"value": true})
	b.navigate(link)
	b.await(`document.body?.innerText.includes("needs scripts")`)
}

func TestBrowserFetchesAMapWithItsPictures(t *testing.T) {
	server, _, link := serveLink(t, "--assets", archive(t), "--map", "patio")
	b := openBrowser(t, smallBrowser)
	b.visit(link + "?name=Ada")
	b.play()
	b.until("the floor's red picture", b.showsRedFloor)
	server.send("map shaft")
	b.expect("playing on shaft")
	b.until("the next map's red picture", b.showsRedFloor)
	if n := evaluate[int](b, `performance.getEntriesByType("resource").filter((entry) => entry.name.includes("/map/")).length`); n != 2 {
		t.Errorf("%d of the 2 maps came from the site", n)
	}
}

// showsRedFloor looks at one place below the crosshair, to the left of the gun.
func (b *browser) showsRedFloor() bool {
	shot := b.screenshot()
	size := shot.Bounds().Size()
	red, green, blue, _ := shot.At(size.X*2/5, size.Y*3/4).RGBA()
	return red > 3*green && red > 3*blue
}

func (b *browser) screenshot() image.Image {
	b.t.Helper()
	shot, err := png.Decode(bytes.NewReader(decode[struct{ Data []byte }](b.t, b.call("Page.captureScreenshot", nil)).Data))
	must(b.t, err)
	return shot
}
