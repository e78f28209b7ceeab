//go:build long

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// buildWithPage builds the binary with a page to serve, whether or not make has built the browser's client.
func buildWithPage(t *testing.T) string {
	page, err := filepath.Abs("webclient/built/index.html")
	must(t, err)
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": {page: writeFile(t, "index.html", "<!doctype html>")}})
	must(t, err)
	binary := filepath.Join(t.TempDir(), "hindsight")
	build := exec.Command("go", "build", "-trimpath", "-overlay", writeFile(t, "overlay.json", string(overlay)), "-o", binary, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return binary
}

// TestRouter is run by 'make router'. All that it starts is inside namespaces of its own.
func TestRouter(t *testing.T) {
	binary := buildWithPage(t)
	run := func(name, outside string, test func(*home)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(newHome(t, binary, outside))
		})
	}
	for _, method := range []string{"UPnP", "NAT-PMP"} {
		with := func(test func(*home, string)) func(*home) { return func(h *home) { test(h, method) } }
		run(method+"/renewal follows a restart and a new address", outsideIP, with(renewalFollowsTheRouter))
		run(method+"/a friend joins until the server quits", outsideIP, with(aFriendJoins))
		run(method+"/every way of leaving removes the mappings", outsideIP, with(leavingRemovesTheMappings))
		run(method+"/a refusal", outsideIP, with(aRefusalIsExplained))
		run(method+"/a taken port", outsideIP, with(aTakenPortIsLeftAlone))
		run(method+"/behind another router", "10.1.1.2", with(anOuterRouterIsExplained))
		run(method+"/behind the provider", "100.64.1.2", with(anOuterRouterIsExplained))
	}
	run("nothing is sent unasked", outsideIP, nothingIsSentUnasked)
	run("a silent router holds nothing up", outsideIP, aSilentRouterHoldsNothingUp)
	run("a server file asks, and its link stays", outsideIP, aServerFileAsks)
}

const (
	bothPorts = "UDP port 27970 and TCP port 8080"
	byHand    = " to " + hostIP + " by hand, in the router at " + routerIP
)

func (h *home) serve(on machine, flags string) *process {
	h.t.Helper()
	server := h.start(on, "serve --map "+corridor(h.t)+" "+flags)
	server.address()
	return server
}

func aFriendJoins(h *home, method string) {
	h.startDaemon(method)
	server := h.serve(h.host, "--web :8080")
	h.start(h.friend, "status "+outsideIP).exits(exitFailure)
	server.send("openport 1")
	server.expect("the router forwards " + bothPorts + " from " + outsideIP + ", by " + method)
	server.expect("invite link: http://" + outsideIP + ":8080/")
	h.wantForwards(hostIP, 2)
	h.friendJoins(outsideIP)
	h.friendOpensPage(outsideIP, "8080")
	server.send("quit")
	wantParts(h.t, server.exits(0), "the router no longer forwards "+bothPorts)
	h.wantForwards(hostIP, 0)
}

func renewalFollowsTheRouter(h *home, method string) {
	const moved = "11.0.0.2"
	h.startDaemon(method)
	server := h.serve(h.host, "--open-port --web :8080")
	server.expect("invite link: http://" + outsideIP + ":8080/")
	h.stopDaemon()
	h.router.sh("nft flush chain inet filter prerouting_miniupnpd; nft flush chain inet filter miniupnpd")
	h.router.sh("ip addr flush dev wan; ip addr add " + moved + "/24 dev wan")
	h.startDaemon(method)
	if server.find("invite link: http://"+moved+":8080/", time.Minute+patience) == nil {
		h.t.Fatal("the mappings were not renewed")
	}
	h.friendJoins(moved)
}

func leavingRemovesTheMappings(h *home, method string) {
	h.startDaemon(method)
	for _, command := range []string{"serve", "host --headless"} {
		server := h.start(h.host, command+" --open-port --map "+corridor(h.t))
		server.expect("the router forwards UDP port 27970 from .*")
		h.wantForwards(hostIP, 1)
		must(h.t, server.cmd.Process.Signal(syscall.SIGTERM))
		server.exits(0)
		h.wantForwards(hostIP, 0)
	}
	again := "startserver " + corridor(h.t) + " 0 :27970"
	host := h.start(h.host, "host --headless --open-port --map "+corridor(h.t))
	for _, leave := range []string{again, "openport 0", "disconnect"} {
		host.expect("the router forwards UDP port 27970 .*")
		if leave == again {
			host.send("webserver :8080")
			host.expect("invite link: http://" + outsideIP + ":8080/")
			h.wantForwards(hostIP, 2)
		}
		host.send(leave)
		host.expect("the router no longer forwards UDP port 27970.*")
		if line := host.find("(asking the router|the router forwards).*", time.Second); line != nil {
			h.t.Fatalf("after %s: %s", leave, line[0])
		}
		h.wantForwards(hostIP, 0)
		host.send("openport 1")
	}
}

func aRefusalIsExplained(h *home, method string) {
	h.startDaemon(method, "deny 27970 0.0.0.0/0 0-65535", "deny 8080 0.0.0.0/0 0-65535")
	cause := map[string]string{"UPnP": `refuses \(UPnP error 606\)`, "NAT-PMP": ".* keeps it back"}[method] // the latter offers other ports
	server := h.serve(h.host, "--open-port --web :8080")
	server.expect("the router " + cause + ": forward " + bothPorts + byHand + "; its outside address is " + outsideIP)
	h.wantForwards(hostIP, 0)
}

func aTakenPortIsLeftAlone(h *home, method string) {
	h.startDaemon(method)
	h.serve(h.neighbour, "--open-port").expect("the router forwards .*")
	server := h.serve(h.host, "--open-port --web :8080")
	server.expect("the router forwards TCP port 8080 from .*")
	server.expect("the router has the port taken.*: forward UDP port 27970" + byHand + ".*")
	h.wantForwards(hostIP, 1)
	server.send("quit")
	server.exits(0)
	h.wantForwards(hostIP, 0)
	h.wantForwards(neighbourIP, 1)
}

func anOuterRouterIsExplained(h *home, method string) {
	h.startDaemon(method)
	server := h.serve(h.host, "--open-port --web :8080")
	server.expect("the router is itself behind another.* forward " + bothPorts + byHand + ".*")
	h.wantForwards(hostIP, 0)
}

func nothingIsSentUnasked(h *home) {
	h.startDaemon("NAT-PMP")
	for _, line := range []string{"serve --web :8080", "host --headless --web :8080", "serve --open-port --listen " + anyPort} {
		h.start(h.host, line+" --duration 1s --map "+corridor(h.t)).exits(0)
	}
	server := h.serve(h.host, "--set sv_adminPassword=sesame --open-port=false --file "+writeFile(h.t, "s.toml", "open_port = true"))
	admin := h.start(h.host, "join 127.0.0.1 --headless")
	admin.expect("playing on .*")
	admin.send("admin_password sesame; admin openport 1")
	admin.expect(".*a remote admin can.*")
	if h.wasAsked() {
		h.t.Fatal("the router was asked")
	}
	server.send("openport 1")
	h.await("the counter sees a request", h.wasAsked)
}

func aSilentRouterHoldsNothingUp(h *home) {
	h.router.sh("nft add rule inet filter input iifname lan drop")
	host := h.start(h.host, "host --headless --open-port --web :8080 --map "+corridor(h.t))
	host.expect("playing on .*") // before the verdict
	host.expect("the router does not answer by UPnP or NAT-PMP: forward " + bothPorts + byHand)
	h.host.sh("ip route del default")
	host.send("openport 1")
	host.expect("this machine has no router .*" + bothPorts + ".*")
}

func aServerFileAsks(h *home) {
	h.startDaemon("UPnP", "force_igd_desc_v1=yes")
	server := h.serve(h.host, "--file "+writeFile(h.t, "s.toml", "open_port = true\nweb = 8080\nweb_url = 'http://example.org:8080'"))
	server.expect("invite link: http://example.org:8080/")
	server.expect("the router forwards " + bothPorts + " .*")
	h.friendOpensPage(outsideIP, "8080")
	server.send("quit")
	if line := server.find("invite link: .*", patience); line != nil {
		h.t.Errorf("the link became %s", line[0])
	}
}
