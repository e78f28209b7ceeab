package render

import (
	"image"
	"math"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

func TestPanesWithOneCameraShareAViewThatHoldsTheVictimButNotBystanders(t *testing.T) {
	const width, height = 400, 440
	camera, moved := frame.Camera{Orient: physics.AxisAngle(vec{0, 0, 1}, 0)}, vec{1500, 120, 0}
	aimedAt, bystander := frame.Outline{Player: 3, Pos: vec{1500, 0, 0}}, frame.Outline{Player: 4, Pos: vec{100, 300, 0}}
	moment := &frame.Moment{Panes: [3]frame.Frame{
		{Camera: camera, Outlines: []frame.Outline{bystander, aimedAt}},
		{Camera: camera, Outlines: []frame.Outline{{Source: frame.Server, Player: 3, Pos: moved}, aimedAt}},
	}}
	view := scene.View{FOV: paneFOV(moment, camera, float64(width)/height), Height: height}
	if off := view.Focal() * moved[1] / moved[0]; off < width/4 || off > width/2 {
		t.Errorf("at %.0f° the server's outline is %.0f pixels from the middle of %d", view.FOV, off, width)
	}
}

// TestPanesPicture first takes the picture if UPDATE_DOCS is set.
func TestPanesPicture(t *testing.T) {
	const path = "../docs/images/panes.png"
	if os.Getenv("UPDATE_DOCS") != "" {
		onGPU(t, func() { writeSmallPNG(t, path, clearestDeath(t, time.Minute)) })
	}
	wantSmallPicture(t, path, 400_000, "panes")
}

// clearestDeath plays instagib against shooters with 200 ms of ping, and asks why after each death.
func clearestDeath(t *testing.T, length time.Duration) *image.RGBA {
	t.Helper()
	vars := config.Defaults()
	vars.Server.Warmup, vars.Server.FragLimit, vars.Server.Instagib, vars.Window.Scale = 0, 0, true, 2
	address := hostBots(t, vars.Server, 0) // a bot has no ping, so its shots are not rewound
	var rivals []*netcode.Player
	for _, name := range []string{"Bo", "Cleo", "Dara"} {
		own := vars
		own.Client.NetPing, own.Client.Name = 200, name
		rival, _ := autopilot(t, &own, address)
		rivals = append(rivals, rival)
	}
	vars.Client.NetPing, vars.Client.Name = 100, "Ada"
	player, l := autopilot(t, &vars, address)
	shot, best := image.NewRGBA(image.Rect(0, 0, 1280, 600)), 0.0
	canvas := ebiten.NewImage(shot.Rect.Dx(), shot.Rect.Dy())
	for start := time.Now(); time.Since(start) < length; time.Sleep(12 * time.Millisecond) {
		for _, rival := range rivals {
			rival.Frame(frame.Input{})
		}
		l.frame = player.Frame(frame.Input{})
		l.picture.advance(l.frame)
		l.menus.Advance(l.frame)
		if moment := l.frame.Moment; moment != nil && clarity(moment) > best {
			best = clarity(moment)
			l.draw(canvas)
			canvas.ReadPixels(shot.Pix)
		}
		if l.frame.CanExplain {
			if err := l.options.Console.Exec("why"); err != nil {
				t.Fatal(err)
			}
		}
	}
	if best == 0 {
		t.Fatal("no death was explained")
	}
	return shot
}

// clarity is high when the victim had got well out of the line of fire, and the victim's camera has room.
func clarity(m *frame.Moment) float64 {
	victim, score := victimOf(m), 1.0
	if victim == rules.Nobody || !m.Hit {
		return 0
	}
	for i := range m.Panes {
		pane := &m.Panes[i]
		for _, o := range pane.Outlines {
			if o.Player != victim {
				continue
			}
			unblocked := pane.Trace(pane.Camera.Eye, o.Pos, physics.Hull{}, physics.Solid).Fraction
			score *= math.Pow(unblocked, 8) * math.Pow(min(1, o.Pos.Sub(pane.Camera.Eye).Len()/150), 4)
			if o.Source == frame.Server {
				at := physics.Unrotate(pane.Camera.Orient, o.Pos.Sub(pane.Camera.Eye))
				score *= min(70, math.Abs(at[1])) / max(70, math.Abs(at[2]))
			}
		}
	}
	return score
}
