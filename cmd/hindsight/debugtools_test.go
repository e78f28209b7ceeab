//go:build long

package main

import (
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

// duel is a window, the console of its server, and an opponent with no window, who face each other in the corridor.
type duel struct {
	desk
	admin, opponent *process
}

func TestLongTheDebugToolsWorkFromEveryWayIn(t *testing.T) {
	quiet := []string{"--name", "Ada", "--set", "ui_showKeys=0", "--set", "com_maxfps=30"}
	for way, enter := range map[string]func(*testing.T) (window desk, admin *process, address string){
		"the menu": func(t *testing.T) (desk, *process, string) {
			d := openMenu(t, quiet...)
			d.do("mousemove", "60", "82", "click", "1") // Play against bots
			d.press("Down", "Down", "Down", "Down", "Left", "Left", "Left", "Left")
			d.do("mousemove", "60", "51", "click", "1") // Start, with no bots
			address := d.address()
			d.expect("playing on arena")
			d.send("map " + corridor(t)) // the menu has only the built-in maps
			return d, d.process, address
		},
		"host, and a change of map": func(t *testing.T) (desk, *process, string) {
			d := openDesk(t, append([]string{"host", "--listen", anyPort, "--map", corridor(t)}, quiet...)...)
			return d, d.process, d.address()
		},
		"a default serve, and a change of map": func(t *testing.T) (desk, *process, string) {
			server, address := serve(t, "--map", corridor(t))
			return openDesk(t, append([]string{"join", address}, quiet...)...), server, address
		},
	} {
		t.Run(way, func(t *testing.T) {
			window, admin, address := enter(t)
			window.expect("playing on corridor")
			d := duel{desk: window, admin: admin, opponent: join(t, address, "--name", "Bo")}
			d.useEveryTool()
			if way != "the menu" {
				admin.send("map " + writeFile(t, "other.toml", readFile(t, corridor(t))+"# so that it is another map\n"))
				window.expect("playing on other")
				d.opponent.expect("playing on other")
				d.useEveryTool()
			}
		})
	}
}

func (d duel) useEveryTool() {
	d.t.Helper()
	d.send("net_ping 100; cg_lagometer 0; cg_debugDelag 1; cg_debugProjectiles 1")
	d.arrange("g_warmup 0; g_damage 0")
	d.arrange("teleport -100 0 30 0 Ada; teleport 100 0 30 180 Bo; give railgun Ada; give rocket_launcher Bo")

	teal, blue, accent := [3]float64{0.1, 0.8, 0.75}, [3]float64{0.25, 0.7, 1}, [3]float64{0.2, 0.8, 0.9}
	d.switches("cg_lagometer", func(shot image.Image) bool { return share(shot, image.Rect(220, 215, 320, 240), teal, 0.1) > 0.005 })
	d.switches("cg_drawBBox", func(shot image.Image) bool { return share(shot, image.Rect(130, 100, 190, 170), blue, 0.03) > 0.03 })
	d.switches("cg_netPanel", func(shot image.Image) bool {
		switches, pingGraph := image.Rect(115, 75, 130, 175), image.Rect(248, 59, 308, 67)
		return share(shot, switches, accent, 0.2) > 0.04 && share(shot, pingGraph, accent, 0.25) > 0.01
	})

	d.send("weapon 7")
	d.fire(d.process, d.process, `Rec: .*`)
	d.expect(`verdict: hit on your screen, hit on the server; the two ends had Bo 0\.00 u and 0 ms apart`)
	d.showsPanes("why shot")

	d.opponent.send("weapon 5")
	if nudge, _ := strconv.Atoi(d.fire(d.opponent, d.process, `nudge: it is drawn (\d+) ms ahead.*`)[1]); nudge < 100 {
		d.t.Errorf("at a ping of 100 ms, a rocket is nudged by %d", nudge)
	}
	d.arrange("g_damage 1")
	d.opponent.send("+attack")
	d.showsPanes("why death")
	d.opponent.send("-attack")
}

// arrange runs a line on the server, and returns once the window has heard from it since.
func (d duel) arrange(line string) {
	d.t.Helper()
	d.admin.send(line + "; say arranged")
	d.expect(".*: arranged")
}

// fire has a player hold attack until a console prints a line.
func (d duel) fire(shooter, printer *process, pattern string) []string {
	d.t.Helper()
	shooter.send("+attack")
	defer shooter.send("-attack")
	return printer.expect(pattern)
}

// switches checks that a cvar makes something show, and that it does not show without.
func (d duel) switches(cvar string, shows func(image.Image) bool) {
	d.t.Helper()
	d.await(cvar+" 1", shows)
	d.await(cvar+" 0", func(shot image.Image) bool { return !shows(shot) })
}

// showsPanes checks that the window has the killcam's dark ground, and a picture in each of the three panes.
func (d duel) showsPanes(command string) {
	d.t.Helper()
	d.await(command, func(shot image.Image) bool {
		ground := colourAt(shot, 2, 120)
		for left := 10; left < 300; left += 103 {
			if share(shot, image.Rect(left, 40, left+90, 180), ground, 0.04) > 0.5 {
				return false
			}
		}
		return share(shot, image.Rect(0, 0, 5, 240), ground, 0.01) == 1 && ground[2] < 0.15
	})
	d.await("why", func(shot image.Image) bool {
		return share(shot, image.Rect(0, 0, 5, 240), colourAt(shot, 2, 120), 0.01) < 1
	})
}

// await runs a command, and takes screenshots until one passes. One that only sets something is repeated.
func (d duel) await(command string, passes func(image.Image) bool) {
	d.t.Helper()
	path := filepath.Join(d.t.TempDir(), "shot.png")
	for began, first := time.Now(), true; time.Since(began) < patience; first = false {
		if first || command != "why" {
			d.send(command)
		}
		time.Sleep(200 * time.Millisecond)
		d.send("screenshot " + path)
		d.expect("wrote .*")
		file, err := os.Open(path)
		must(d.t, err)
		shot, err := png.Decode(file)
		must(d.t, file.Close())
		must(d.t, err)
		if passes(shot) {
			return
		}
	}
	d.t.Fatalf("%q never showed in the window", command)
}

func colourAt(shot image.Image, x, y int) [3]float64 {
	r, g, b, _ := shot.At(x, y).RGBA()
	return [3]float64{float64(r) / 0xffff, float64(g) / 0xffff, float64(b) / 0xffff}
}

// share returns the part of an area whose every channel is within slack of a colour.
func share(shot image.Image, area image.Rectangle, colour [3]float64, slack float64) float64 {
	matching := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if c := colourAt(shot, x, y); max(math.Abs(c[0]-colour[0]), math.Abs(c[1]-colour[1]), math.Abs(c[2]-colour[2])) <= slack {
				matching++
			}
		}
	}
	return float64(matching) / float64(area.Dx()*area.Dy())
}
