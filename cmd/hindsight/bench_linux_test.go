package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/netcode"
)

// These benchmarks measure the real binary on the real clock, once each. docs/performance.md has their figures.

const (
	// warmUp lets the bots learn the map, and the driver compile its shaders.
	warmUp   = 8 * time.Second
	measured = 20 * time.Second
)

// endless returns flags and then those of a seeded match that never ends.
func endless(flags ...string) []string {
	return append(flags, "--seed", "1", "--set", "fraglimit=0", "--set", "timelimit=0", "--set", "g_warmup=0")
}

// figures reports values by their units, in place of the time that the benchmark took.
func figures(b *testing.B, byUnit map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, value := range byUnit {
		b.ReportMetric(value, unit)
	}
}

func number(t testing.TB, text string) float64 {
	t.Helper()
	n, err := strconv.ParseFloat(text, 64)
	must(t, err)
	return n
}

// cpuMs returns the scheduler's run time for all the process's threads.
func (p *process) cpuMs() (ms float64) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.cmd.Process.Pid))
	must(p.t, err)
	for _, path := range threads {
		ms += number(p.t, regexp.MustCompile(`\d+`).FindString(readFile(p.t, path))) / 1e6
	}
	return ms
}

func (p *process) peakMiB() float64 {
	status := readFile(p.t, fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	return number(p.t, regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(status)[1]) / 1024
}

// traceCollector has the processes that start after it log their collections.
func traceCollector(b *testing.B) { b.Setenv("GODEBUG", "gctrace=1") }

// collections counts those after the warm-up, and gives their longest pause. The process must have ended.
func (p *process) collections() (count, longestMs float64) {
	line := regexp.MustCompile(`(?m)^gc \d+ @([\d.]+)s \S+ ([\d.]+)\+[\d.]+\+([\d.]+) ms clock`)
	for _, gc := range line.FindAllStringSubmatch(p.stderr.String(), -1) {
		if number(p.t, gc[1]) > warmUp.Seconds() {
			count, longestMs = count+1, max(longestMs, number(p.t, gc[2]), number(p.t, gc[3]))
		}
	}
	return count, longestMs
}

func (p *process) quit() {
	p.send("quit")
	p.exits(0)
}

func crowdSizes() []int { return []int{8, 16, 32, 64} }

func brawl(b *testing.B, clients int, flags ...string) (r netcode.Report) {
	lab := start(b, append([]string{"lab", "--scenario", "brawl", "--clients", fmt.Sprint(clients), "--seed", "1", "--json"}, flags...)...)
	must(b, json.Unmarshal([]byte(lab.exitsWithin(0, 5*patience)), &r))
	return r
}

func BenchmarkLabBrawl(b *testing.B) {
	for _, clients := range crowdSizes() {
		b.Run(fmt.Sprint("clients=", clients), func(b *testing.B) {
			r := brawl(b, clients, "--ping", "50", "--jitter", "5", "--fps", "60", "--seconds", "30")
			figures(b, map[string]float64{
				"cpu-ms/s": r.ServerCPUMsPerS, "frame-p99-ms": r.ServerFrameP99Ms, "down-B/s": r.DownBytesPerS,
				"largest-B": float64(r.LargestPacket), "shots": float64(r.Shots), "disagreed": float64(r.ShotsDisagreed),
			})
		})
	}
}

// The lab holds its clients too, so a server's memory is measured here, with clients on loopback who run in circles and fire.
func BenchmarkServerWithClients(b *testing.B) {
	for _, clients := range crowdSizes() {
		b.Run(fmt.Sprint("clients=", clients), func(b *testing.B) {
			traceCollector(b)
			server, address := serve(b, endless("--max-players", "64", "--log", "off")...)
			arena, err := maps.Load(maps.Default)
			must(b, err)
			players := make([]*netcode.Player, clients)
			for i := range players {
				vars := config.Defaults()
				players[i] = netcode.NewPlayer(netcode.PlayerOptions{
					Vars: &vars.Client, Console: config.NewConsole(&vars, io.Discard), Known: arena, Seed: uint64(i),
				})
				must(b, players[i].Connect(address))
				defer players[i].Close()
			}
			circle(b, players, warmUp)
			before := server.cpuMs()
			circle(b, players, measured)
			cpu, peak := (server.cpuMs()-before)/measured.Seconds(), server.peakMiB()
			server.quit()
			count, pause := server.collections()
			figures(b, map[string]float64{"cpu-ms/s": cpu, "peak-MiB": peak, "collections": count, "pause-ms": pause})
		})
	}
}

func circle(b *testing.B, players []*netcode.Player, length time.Duration) {
	frames := time.NewTicker(time.Second / 60)
	defer frames.Stop()
	for n := range int(60 * length.Seconds()) {
		<-frames.C
		for i, p := range players {
			in := frame.Input{Forward: 1, Yaw: float64(i%5) - 2.5}
			if (n+7*i)%60 < 30 {
				in.Held = frame.Attack
			}
			p.Frame(in)
			must(b, p.Err())
		}
	}
}

// watchBots hosts seven bots in a window at 1280x720, from an empty home folder, and looks through one's eyes.
func watchBots(b *testing.B, length time.Duration, flags ...string) (
	r netcode.Report, game *process, launch time.Duration, peakMiB float64,
) {
	display, path := virtualDisplay(b, "1280x720"), filepath.Join(b.TempDir(), "report.json")
	began := time.Now()
	game = startOn(b, display, append(endless("host", "--listen", anyPort, "--bots", "7", "--report", path), flags...)...)
	game.expect("playing on .*")
	launch = time.Since(began)
	game.send("team spectator")
	time.Sleep(time.Second)
	game.send("follow")
	time.Sleep(length)
	peakMiB = game.peakMiB()
	game.quit()
	return readReport(b, path), game, launch, peakMiB
}

func BenchmarkWindow(b *testing.B) {
	for _, quality := range []string{"high", "low"} {
		b.Run("quality="+quality, func(b *testing.B) {
			traceCollector(b)
			r, game, launch, peak := watchBots(b, warmUp+measured, "--set", "r_vsync=0", "--set", "r_quality="+quality)
			count, pause := game.collections()
			figures(b, map[string]float64{
				"frames/s": r.FPS, "build-ms": r.FrameBuildMs, "launch-s": launch.Seconds(),
				"peak-MiB": peak, "collections": count, "pause-ms": pause,
			})
		})
	}
}

// Mesa is told to draw nothing, so that it leaves the cores and their caches to us, as a graphics card would.
// HINDSIGHT_BENCH_MAP names a further map file.
func BenchmarkBuildingAFrame(b *testing.B) {
	b.Setenv("GALLIUM_NOOP", "true")
	names := maps.Builtin()
	if path := os.Getenv("HINDSIGHT_BENCH_MAP"); path != "" {
		names = append(names, path)
	}
	for _, name := range names {
		b.Run(filepath.Base(name), func(b *testing.B) {
			traceCollector(b)
			r, game, _, _ := watchBots(b, measured, "--map", name, "--set", "r_vsync=0")
			count, pause := game.collections()
			figures(b, map[string]float64{"build-ms": r.FrameBuildMs, "frames/s": r.FPS, "collections": count, "pause-ms": pause})
		})
	}
}

func BenchmarkBinary(b *testing.B) {
	info, err := os.Stat(os.Getenv(binaryVariable))
	must(b, err)
	figures(b, map[string]float64{"unstripped-MB": float64(info.Size()) / 1e6})
}
