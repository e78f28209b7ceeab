package main

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// dependencies returns all that a package links, directly or not.
func dependencies(t *testing.T, pkg string) []string {
	t.Helper()
	out, err := exec.Command("go", "list", "-deps", pkg).Output()
	must(t, err)
	return strings.Fields(string(out))
}

func TestPackagesLinkNothingThatTheyAreMeantToAvoid(t *testing.T) {
	for pkg, avoided := range map[string][]string{
		"hindsight/netcode/player":             {"github.com/prometheus/", "net/http", "hindsight/netcode/internal/host"},
		"hindsight/netcode/internal/transport": {"hindsight/config"},
		"hindsight/netcode/internal/host":      {"github.com/prometheus/", "hindsight/netcode/internal/udp", "hindsight/netcode/internal/store"},
	} {
		for _, path := range dependencies(t, pkg) {
			if slices.ContainsFunc(avoided, func(prefix string) bool { return strings.HasPrefix(path, prefix) }) {
				t.Errorf("%s links %s", pkg, path)
			}
		}
	}
}

func TestTheBrowsersBuildLinksNothingThatTalksToARouter(t *testing.T) {
	t.Setenv("GOOS", "js")
	t.Setenv("GOARCH", "wasm")
	for _, path := range dependencies(t, "hindsight/cmd/hindsight") {
		if strings.Contains(path, "/portmap") || strings.Contains(path, "/goupnp") || strings.Contains(path, "/jackpal/") {
			t.Errorf("it links %s", path)
		}
	}
}

func TestTheDriversUseNoSocketOrFileOfTheirOwn(t *testing.T) {
	// The first chooses a Player's defaults, and the second wraps a kernel timer in an os.File.
	exempt := []string{"netcode/player/options.go", "netcode/internal/host/alarm_linux.go"}
	system := []string{"os", "hindsight/netcode/internal/udp", "hindsight/netcode/internal/store"}
	checked := 0
	for file, imports := range importsByFile(t) {
		dir := path.Dir(file)
		if dir != "netcode/player" && dir != "netcode/internal/host" || strings.HasSuffix(file, "_test.go") || slices.Contains(exempt, file) {
			continue
		}
		checked++
		if i := slices.IndexFunc(imports, func(path string) bool { return slices.Contains(system, path) }); i >= 0 {
			t.Errorf("%s imports %s", file, imports[i])
		}
		if strings.Contains(readFile(t, projectRoot+"/"+file), "net.UDP") {
			t.Errorf("%s names a UDP type", file)
		}
	}
	if checked == 0 {
		t.Error("the drivers were not found")
	}
}

func TestTheBrowsersGameLinksNoServerOfItsOwn(t *testing.T) {
	list := exec.Command("go", "list", "-deps", ".")
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	must(t, err)
	wantParts(t, string(out), "syscall/js")
	for _, avoided := range []string{"github.com/prometheus/", "net/http", "github.com/pion/dtls", "crypto/tls"} {
		if strings.Contains(string(out), "\n"+avoided) {
			t.Errorf("the download has %s", avoided)
		}
	}
}
