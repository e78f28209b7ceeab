//go:build long

package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// The outside addresses are not from the ranges for examples, which miniupnpd takes for private. No route leaves the namespaces.
const (
	outsideIP   = "11.0.0.1"
	friendIP    = "11.0.0.9"
	routerIP    = "192.168.7.1"
	hostIP      = "192.168.7.2"
	neighbourIP = "192.168.7.3"
)

// machine is a network namespace, which lasts as long as the process that holds it.
type machine struct {
	t   *testing.T
	pid string
}

func newMachine(t *testing.T, unshare ...string) machine {
	t.Helper()
	holder := exec.Command(unshare[0], append(unshare[1:], "sh", "-c", "ip link set lo up && echo && exec cat")...)
	holder.Stderr = os.Stderr
	in, err := holder.StdinPipe()
	must(t, err)
	out, err := holder.StdoutPipe()
	must(t, err)
	must(t, holder.Start())
	t.Cleanup(func() { _, _ = in.Close(), holder.Wait() })
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		t.Fatalf("cannot make a network namespace: %v", err)
	}
	return machine{t, strconv.Itoa(holder.Process.Pid)}
}

// enter returns the command line that runs a program on the machine.
func (m machine) enter(args ...string) []string {
	return append([]string{"nsenter", "--target", m.pid, "--user", "--net", "--preserve-credentials"}, args...)
}

func (m machine) command(args ...string) *exec.Cmd {
	line := m.enter(args...)
	return exec.Command(line[0], line[1:]...)
}

func (m machine) sh(script string) string {
	m.t.Helper()
	out, err := m.command("bash", "-ec", script).CombinedOutput()
	if err != nil {
		m.t.Fatalf("%s: %v: %s", script, err, out)
	}
	return string(out)
}

// home is a host and a neighbour behind a router that masquerades, and a friend outside.
type home struct {
	t                               *testing.T
	binary                          string
	router, host, neighbour, friend machine
	stopDaemon                      func()
}

const routerRules = `table inet filter {
	counter asked {}
	chain watch { type filter hook prerouting priority -300; ip saddr ` + hostIP + ` meta l4proto { tcp, udp } counter name asked; }
	chain input { type filter hook input priority 0; }
	chain forward { type filter hook forward priority 0; policy drop; iifname lan accept; ct state established accept; jump miniupnpd; }
	chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
	chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; oifname wan masquerade; }
	chain miniupnpd {}
	chain prerouting_miniupnpd {}
	chain postrouting_miniupnpd {}
}`

func newHome(t *testing.T, binary, outside string) *home {
	t.Helper()
	h := &home{t: t, binary: binary, router: newMachine(t, "unshare", "--map-root-user", "--net")}
	for _, m := range []*machine{&h.host, &h.neighbour, &h.friend} {
		*m = newMachine(t, h.router.enter("unshare", "--net")...)
	}
	h.router.sh(fmt.Sprintf(`ip link add lan type bridge; ip addr add %s/24 dev lan; ip link set lan up
		ip link add wan type veth peer name eth0 netns %s; ip addr add %s/24 dev wan; ip link set wan up
		echo 1 >/proc/sys/net/ipv4/ip_forward; nft -f - <<<'%s'`, routerIP, h.friend.pid, outside, routerRules))
	h.friend.sh("ip addr add " + friendIP + "/24 dev eth0; ip link set eth0 up")
	for ip, m := range map[string]machine{hostIP: h.host, neighbourIP: h.neighbour} {
		h.router.sh(fmt.Sprintf("ip link add to%[1]s type veth peer name eth0 netns %[1]s; ip link set to%[1]s master lan up", m.pid))
		m.sh("ip addr add " + ip + "/24 dev eth0; ip link set eth0 up; ip route add default via " + routerIP)
	}
	return h
}

// startDaemon runs miniupnpd in the router, speaking only UPnP or only NAT-PMP.
func (h *home) startDaemon(method string, settings ...string) {
	h.t.Helper()
	only := map[string]string{"UPnP": "enable_upnp=yes\nenable_natpmp=no", "NAT-PMP": "enable_upnp=no\nenable_natpmp=yes"}[method]
	conf := writeFile(h.t, "miniupnpd.conf", strings.Join(slices.Concat([]string{
		"ext_ifname=wan", "listening_ip=lan", "secure_mode=yes", "uuid=3d3cec3a-8cf0-11e0-98ee-001a6bd2d07b", only,
		"upnp_table_name=filter", "upnp_nat_table_name=filter",
	}, settings, []string{"allow 1024-65535 192.168.7.0/24 1024-65535", ""}), "\n"))
	var log strings.Builder
	daemon := h.router.command("miniupnpd", "-d", "-f", conf, "-P", filepath.Join(filepath.Dir(conf), "pid"))
	daemon.Stderr = &log
	must(h.t, daemon.Start())
	h.stopDaemon = func() { _, _ = daemon.Process.Kill(), daemon.Wait() }
	stop := h.stopDaemon
	h.t.Cleanup(func() {
		if stop(); h.t.Failed() {
			h.t.Logf("miniupnpd printed:\n%s", &log)
		}
	})
	socket := map[string]string{"UPnP": ":1900", "NAT-PMP": ":5351"}[method]
	h.await("miniupnpd listens", func() bool { return strings.Contains(h.router.sh("ss -lun"), socket) })
}

func (h *home) await(what string, holds func() bool) {
	h.t.Helper()
	for end := time.Now().Add(patience); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(end) {
			h.t.Fatalf("it never came true that %s", what)
		}
	}
}

// start runs the game on a machine.
func (h *home) start(on machine, line string) *process {
	h.t.Helper()
	return startCommand(h.t, "", on.enter(append([]string{h.binary}, strings.Fields(line)...)...))
}

// wantForwards counts the router's rules that lead to an address.
func (h *home) wantForwards(to string, want int) {
	h.t.Helper()
	if rules := h.router.sh("nft list chain inet filter prerouting_miniupnpd"); strings.Count(rules, to+":") != want {
		h.t.Fatalf("want %d rules for %s in:\n%s", want, to, rules)
	}
}

// wasAsked tells whether any TCP or UDP packet has come to the router from the host.
func (h *home) wasAsked() bool {
	return !strings.Contains(h.router.sh("nft list counter inet filter asked"), "packets 0 ")
}

func (h *home) friendJoins(address string) {
	h.t.Helper()
	friend := h.start(h.friend, "join --headless "+address)
	friend.expect("playing on .*")
	friend.send("quit")
	friend.exits(0)
}

func (h *home) friendOpensPage(ip, port string) {
	h.t.Helper()
	get := fmt.Sprintf(`exec 3<>/dev/tcp/%s/%s; printf 'GET / HTTP/1.0\r\nHost: %[1]s:%[2]s\r\n\r\n' >&3; cat <&3`, ip, port)
	wantParts(h.t, h.friend.sh("timeout 20 bash -c "+strconv.Quote(get)), "200 OK")
}
