package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"hindsight/netcode"
)

// tableRow is one figure of 'make bench'. Each is taken from the first second of a match on.
type tableRow struct {
	name, unit string
	measure    func(*testing.B) float64
	newer      bool // the first release cannot give it
}

const windowTime = 12 * time.Second // that a window is measured for

// tableRows has the hosts share a settings folder, so only the first run on a map finds no cache.
func tableRows(assets, settings string) (rows []tableRow) {
	for _, name := range []string{"arena", "aggressor"} {
		var where []string
		compiled := name != "arena"
		if compiled && assets == "" {
			continue
		} else if compiled {
			where = []string{"--assets", assets}
		}
		on := slices.Concat([]string{"--config", settings, "--map", name}, where)
		frames := func(quality string) func(*testing.B) float64 {
			return func(b *testing.B) float64 { return autopilot(b, "", append(on, "--set", "r_quality="+quality)...).FPS }
		}
		rows = append(rows,
			tableRow{"Server CPU on " + name, "ms/s", func(b *testing.B) float64 { return serverCPU(b, on...) }, compiled},
			tableRow{"Bytes down on " + name, "B/s", func(b *testing.B) float64 { return bytesDown(b, where, on...) }, compiled},
			tableRow{"Frames on " + name, "1/s", frames("high"), compiled}, tableRow{"Frames on " + name + ", low", "1/s", frames("low"), compiled})
	}
	undrawn := func(b *testing.B, command string) netcode.Report {
		b.Setenv("GALLIUM_NOOP", "true")
		return autopilot(b, command, "--config", settings, "--set", "r_quality=high")
	}
	perClient := func(b *testing.B, clients int) float64 {
		return brawl(b, clients, "--ping", "50", "--jitter", "5", "--fps", "60", "--seconds", "15").ServerCPUMsPerS / float64(clients)
	}
	return append(rows,
		tableRow{"Building a frame", "ms", func(b *testing.B) float64 { return undrawn(b, "").FrameBuildMs }, false},
		tableRow{"Longest frame", "ms", func(b *testing.B) float64 { return undrawn(b, "map crucible").FrameLongestMs }, true},
		tableRow{"Server frame with 64, 99th percentile", "ms", func(b *testing.B) float64 {
			return brawl(b, 64, "--ping", "80", "--loss", "1", "--seconds", "15").ServerFrameP99Ms
		}, false},
		tableRow{"Server CPU a client, 64 over 16", "times", func(b *testing.B) float64 { return perClient(b, 64) / perClient(b, 16) }, false})
}

// serverCPU is that of 16 bots and a guest.
func serverCPU(b *testing.B, flags ...string) float64 {
	server, address := serve(b, endless(append(flags, "--bots", "16")...)...)
	join(b, address, "--autopilot")
	before := server.cpuMs()
	time.Sleep(measured)
	return (server.cpuMs() - before) / measured.Seconds()
}

// bytesDown is among 15 bots. The client asks for verdicts, as any with a report does, which adds to its bytes. It has the map.
func bytesDown(b *testing.B, assets []string, flags ...string) float64 {
	_, address := serve(b, endless(append(flags, "--bots", "15")...)...)
	path := filepath.Join(b.TempDir(), "report.json")
	join(b, address, append(assets, "--autopilot", "--set", "net_ping=20", "--duration", measured.String(), "--report", path)...).exits(0)
	return readReport(b, path).DownBytesPerS
}

// autopilot plays among seven bots in a window at 1280x720, and gives a command half way.
func autopilot(b *testing.B, command string, flags ...string) netcode.Report {
	display, path := virtualDisplay(b, "1280x720"), filepath.Join(b.TempDir(), "report.json")
	host := endless("host", "--listen", anyPort, "--bots", "7", "--autopilot", "--report", path, "--set", "r_vsync=0")
	game := startOn(b, display, append(host, flags...)...)
	game.expect("playing on .*")
	time.Sleep(windowTime / 2)
	game.send(command)
	time.Sleep(windowTime / 2)
	game.quit()
	return readReport(b, path)
}

// BenchmarkTable is 'make bench', which explains the variables. It runs this build and another by turns.
func BenchmarkTable(b *testing.B) {
	binaries := []string{os.Getenv(binaryVariable)}
	otherIsNew := false
	if other := os.Getenv("HINDSIGHT_BENCH_OTHER"); other != "" {
		binaries = append(binaries, other)
		otherIsNew = strings.Contains(startCommand(b, "", []string{other, "host", "--help"}).exits(0), "--assets")
	}
	chosen, err := regexp.Compile(os.Getenv("HINDSIGHT_BENCH_ROWS"))
	must(b, err)
	table := "| Figure | This build | The other | Ratio |\n|---|---|---|---|\n"
	for _, row := range tableRows(os.Getenv("HINDSIGHT_ASSETS"), b.TempDir()) {
		if !chosen.MatchString(row.name) {
			continue
		}
		var runs [2][]float64
		for range int(number(b, cmp.Or(os.Getenv("HINDSIGHT_BENCH_RUNS"), "5"))) {
			for i, binary := range binaries {
				if i == 0 || !row.newer || otherIsNew {
					b.Run(row.name, func(b *testing.B) { // so that its processes end before the next begin
						b.Setenv(binaryVariable, binary)
						runs[i] = append(runs[i], row.measure(b))
						figures(b, map[string]float64{row.unit: runs[i][len(runs[i])-1]})
					})
				}
			}
		}
		table += fmt.Sprintf("| %s, %s | %s |\n", row.name, row.unit, cellsOf(runs))
	}
	fmt.Print("\n", table)
}

// cellsOf gives each binary's median and range, and the ratio of the medians.
func cellsOf(runs [2][]float64) string {
	var cells [3]string
	var medians [2]float64
	for i, values := range runs {
		if slices.Sort(values); len(values) > 0 {
			medians[i] = values[len(values)/2]
			cells[i] = fmt.Sprintf("%.4g (%.4g to %.4g)", medians[i], values[0], values[len(values)-1])
		}
	}
	if medians[1] > 0 {
		cells[2] = fmt.Sprintf("%.2f", medians[0]/medians[1])
	}
	return strings.Join(cells[:], " | ")
}
