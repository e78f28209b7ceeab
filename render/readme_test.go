package render

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode"
	"hindsight/physics"
)

const readmePicture = "../docs/images/screenshot.png"

// TestReadmePicture first takes the picture if UPDATE_DOCS is set.
func TestReadmePicture(t *testing.T) {
	if os.Getenv("UPDATE_DOCS") != "" {
		onGPU(t, func() { writeSmallPNG(t, readmePicture, bestOfAFight(t, time.Minute)) })
	}
	wantSmallPicture(t, readmePicture, 600_000, "screenshots")
}

func wantSmallPicture(t *testing.T, path string, mostBytes int, makeTarget string) {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || size.Width != 1280 || len(file) > mostBytes {
		t.Errorf("%d bytes, %d pixels wide, error %v; run 'make %s'", len(file), size.Width, err, makeTarget)
	}
}

// bestOfAFight plays on autopilot against bots, and draws only the frames that beat all before them.
func bestOfAFight(t *testing.T, length time.Duration) *image.RGBA {
	t.Helper()
	vars := config.Defaults()
	vars.Server.Warmup, vars.Server.FragLimit, vars.Server.BotSkill = 0, 0, 3
	player, l := autopilot(t, &vars, hostBots(t, vars.Server, 11))
	p := l.picture
	shot, best, hurt := image.NewRGBA(image.Rect(0, 0, 1280, 720)), 0.0, time.Duration(0)
	canvas := ebiten.NewImage(1280, 720)
	for start := time.Now(); time.Since(start) < length; time.Sleep(12 * time.Millisecond) {
		f := player.Frame(frame.Input{})
		p.advance(f)
		if slices.ContainsFunc(f.Events, func(e rules.Event) bool { return e.Kind == rules.EventPain && e.Player == f.Self.ID }) {
			hurt = f.Time
		}
		if score := drama(f); score > 1.05*best && f.Time-hurt > time.Second/2 && f.Time > 10*time.Second {
			best = score
			p.draw(canvas, f)
			canvas.ReadPixels(shot.Pix)
		}
	}
	return shot
}

// drama is high when one looks into the open, with a good weapon, at enemies nearby and rockets in the air.
func drama(f *frame.Frame) float64 {
	if f.Map == nil || f.Self.Dead || f.Self.WaterLevel > 0 || f.Self.Weapon < rules.Rocket ||
		f.Self.Next != f.Self.Weapon || f.Link.Interrupted {
		return 0
	}
	eye, ahead := f.Camera.Eye, f.Camera.Orient.Rotate(vec{1, 0, 0})
	clearWay := func(to vec) float64 { return f.Trace(eye, to, physics.Hull{}, physics.Solid).Fraction }
	nearness := func(at vec) float64 {
		if way := at.Sub(eye); way.Len() > 90 && way.Normalize().Dot(ahead) > 0.7 && clearWay(at) == 1 {
			return min(1, 180/way.Len())
		}
		return 0
	}
	var action, room float64
	for _, who := range f.Players {
		if !who.Dead {
			action += nearness(who.Pos)
		}
	}
	for _, missile := range f.Projectiles {
		if missile.Weapon == rules.Rocket {
			action *= 1 + nearness(missile.Pos)
		}
	}
	for _, way := range []vec{{600, 0, 100}, {500, 400, 0}, {500, -400, 0}, {450, 250, 250}, {450, -250, 250}} {
		room += clearWay(eye.Add(f.Camera.Orient.Rotate(way)))
	}
	return action * room * room * room
}

// writeSmallPNG drops the two lowest bits of each colour, which nearly halves the file.
func writeSmallPNG(t *testing.T, path string, shot *image.RGBA) {
	t.Helper()
	for i := range shot.Pix {
		shot.Pix[i] |= 3
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, shot)
	if err == nil {
		err = os.WriteFile(path, file.Bytes(), 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// hostBots starts a match on loopback, and returns its address.
func hostBots(t *testing.T, vars config.Server, bots int) string {
	t.Helper()
	host, err := netcode.Listen(netcode.HostOptions{Listen: "127.0.0.1:0", Map: loadArena(t), Bots: bots, Seed: 1, Vars: vars})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := host.Close(); err != nil {
			t.Error(err)
		}
	})
	return host.LocalAddr().String()
}

// autopilot joins a match, and returns a window's loop too, which is not running.
func autopilot(t *testing.T, vars *config.Vars, address string) (*netcode.Player, *loop) {
	t.Helper()
	console := config.NewConsole(vars, io.Discard)
	player := netcode.NewPlayer(netcode.PlayerOptions{Vars: &vars.Client, Console: console, Known: loadArena(t), Autopilot: true})
	t.Cleanup(player.Close)
	l, err := newLoop(New(Options{Vars: vars, Console: console}), nil)
	if err == nil {
		err = player.Connect(address)
	}
	if err != nil {
		t.Fatal(err)
	}
	l.router.ShowMenu(false)
	return player, l
}
