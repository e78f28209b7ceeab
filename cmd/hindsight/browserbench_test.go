//go:build browser

package main

import (
	"slices"
	"testing"
	"time"

	"hindsight/maps"
)

// watchFreezes notes in "freeze" the longest task of the page's thread, in ms, and in "began" and "entered"
// when the player clicked and when the first frame of the match came.
const watchFreezes = `{
	globalThis.freeze = 0;
	new PerformanceObserver((list) => freeze = Math.max(freeze, ...list.getEntries().map((e) => e.duration))).observe({type: "longtask"});
	addEventListener("click", (event) => globalThis.began ??= event.timeStamp, true);
	const log = console.log;
	console.log = (line) => {
		if (line.includes("playing on")) requestAnimationFrame(() => globalThis.entered ??= performance.now());
		log(line);
	} }`

// drawNothing has Chromium drop its draw calls, so that the page need not share the cores with a software renderer.
const drawNothing = "--disable-gl-drawing-for-tests"

// takeFreeze returns the longest task since the call before, in ms.
func (b *browser) takeFreeze() float64 {
	b.t.Helper()
	return evaluate[float64](b, "[freeze, freeze = 0][0]")
}

// measureMatch clicks, plays among bots, and goes through every built-in map. The console that it is given changes the map.
func measureMatch(bench *testing.B, b *browser, link string, console func(line string)) {
	b.inject(watchFreezes)
	opened := time.Now()
	b.visit(link)
	bench.ReportMetric(time.Since(opened).Seconds(), "s-to-load")
	b.settle()
	b.photograph("form")
	b.takeFreeze()
	b.play()
	bench.ReportMetric(evaluate[float64](b, "entered - began"), "ms-click-to-play")
	bench.ReportMetric(evaluate[float64](b, downloaded), "bytes")
	b.do("keydown", "w")
	for range 20 { // a click fires, or respawns
		b.do("mousemove_relative", "200", "0", "mousedown", "1", "sleep", "0.9", "mouseup", "1", "sleep", "0.1")
	}
	b.do("keyup", "w")
	b.photograph("match")
	bench.ReportMetric(b.status().Report.FrameBuildMs, "ms/frame")
	bench.ReportMetric(b.takeFreeze(), "ms-freeze-in-play")
	var freezes []float64
	for _, name := range maps.Builtin()[1:] {
		console("map " + name)
		b.expect("playing on " + name)
		time.Sleep(2 * time.Second)
		freezes = append(freezes, b.takeFreeze())
	}
	bench.Log(maps.Builtin()[1:], freezes)
	bench.ReportMetric(slices.Max(freezes), "ms-freeze-on-new-map")
}

func BenchmarkBrowserAsGuest(b *testing.B) {
	for _, pixels := range []string{smallBrowser, largeBrowser} {
		b.Run(pixels, func(b *testing.B) {
			server, _, link := serveLink(b, "--bots", "6", "--seed", "1")
			measureMatch(b, openBrowser(b, pixels), link, server.send)
		})
	}
	b.Run("undrawn", func(b *testing.B) {
		server, _, link := serveLink(b, "--bots", "6", "--seed", "1")
		measureMatch(b, openBrowser(b, largeBrowser, drawNothing), link, server.send)
	})
}

func BenchmarkBrowserOnItsOwn(b *testing.B) {
	page := openBrowser(b, smallBrowser)
	measureMatch(b, page, staticLink(b), page.send)
}
