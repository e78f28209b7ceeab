package render

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/gpu"
)

// booth draws frames through the real shaders, and reads them back.
type booth struct {
	vars    config.Vars
	picture *picture
	canvas  *ebiten.Image
}

func newBooth(t *testing.T, width, height int) *booth {
	t.Helper()
	shaders, err := gpu.Compile()
	if err != nil {
		t.Fatal(err)
	}
	b := &booth{vars: config.Defaults()}
	b.picture = newPicture(New(Options{Vars: &b.vars, Console: config.NewConsole(&b.vars, nil)}), shaders)
	b.canvas = ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
	return b
}

func (b *booth) pixels(f frame.Frame) []byte {
	b.picture.advance(&f)
	b.picture.draw(b.canvas, &f)
	read := make([]byte, 4*b.canvas.Bounds().Dx()*b.canvas.Bounds().Dy())
	b.canvas.ReadPixels(read)
	return read
}

// labOf converts an sRGB pixel to CIELAB, in which a distance of about 2 is the least that an eye tells apart.
func labOf(pixel []byte) vec {
	var light vec
	for i := range light {
		v := float64(pixel[i]) / 255
		if light[i] = v / 12.92; v > 0.04045 {
			light[i] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	felt := func(weights vec) float64 {
		v := weights.Dot(light) / weights.Dot(vec{1, 1, 1})
		if v < 0.008856 {
			return 7.787*v + 16.0/116
		}
		return math.Cbrt(v)
	}
	x, y, z := felt(vec{0.4124, 0.3576, 0.1805}), felt(vec{0.2126, 0.7152, 0.0722}), felt(vec{0.0193, 0.1192, 0.9505})
	return vec{116*y - 16, 500 * (x - y), 200 * (y - z)}
}

// changed returns the offsets of the pixels that differ in two pictures.
func changed(a, b []byte) (offsets []int) {
	for i := 0; i < len(a); i += 4 {
		if !bytes.Equal(a[i:i+3], b[i:i+3]) {
			offsets = append(offsets, i)
		}
	}
	return offsets
}

// sighting is a camera that looks at an enemy 200 to 1200 u away. Both stand where players go: at a spawn or an item, or a jump above.
func sighting(t *testing.T, m *maps.Map, random *rand.Rand) frame.Frame {
	t.Helper()
	upright := physics.Quat{W: 1}
	hull := physics.HullOf(upright, false, false)
	place := func() vec {
		at := m.Spawns[random.IntN(len(m.Spawns))].Pos
		if n := random.IntN(len(m.Spawns) + len(m.Items)); n < len(m.Items) {
			at = m.Items[n].Pos.Add(vec{0, 0, 16})
		}
		return m.Solid.Trace(at, at.Add(vec{400*random.Float64() - 200, 400*random.Float64() - 200, 30}), hull, physics.Solid).End
	}
	for range 10000 {
		eye, at := place().Add(vec{0, 0, 26}), place()
		f := frame.Frame{Map: m, Camera: frame.Camera{Eye: eye, Orient: physics.AimAlong(upright, at.Sub(eye)).Orient(upright), Outside: true}}
		for _, mover := range m.Movers {
			f.Movers = append(f.Movers, frame.Mover{Pose: mover.PoseAt(0)})
		}
		if far := at.Sub(eye).Len(); far < 200 || far > 1200 || f.Trace(eye, at, physics.Hull{Radius: 12}, physics.Solid).Hit() {
			continue
		}
		f.Players = []frame.Player{{
			ID: rules.PlayerID(1 + random.IntN(11)), Pos: at, Body: upright, Hull: hull, OnGround: true,
			Aim: physics.Aim{Yaw: physics.AngleOf(360 * random.Float64())}, Weapon: rules.Weapon(random.IntN(int(rules.WeaponCount))),
		}}
		return f
	}
	t.Fatal("no two places see each other")
	return frame.Frame{}
}

// dressed draws a frame with enemies in a colour.
func (b *booth) dressed(f frame.Frame, color config.EnemyColor, rim bool) []byte {
	b.vars.Window.EnemyColor, b.vars.Window.EnemyRim = color, rim
	return b.pixels(f)
}

// contrasts are those of one look, lowest first.
type contrasts struct{ dry, wet []float64 } // wet ones are seen through a liquid, which veils body and background alike

func (c *contrasts) add(contrast float64, wet bool) {
	list := &c.dry
	if wet {
		list = &c.wet
	}
	*list = append(*list, contrast)
	slices.Sort(*list)
}

func (c *contrasts) enough() bool {
	const least, median, leastWet = 50, 70, 30
	return c.dry[0] >= least && c.dry[len(c.dry)/2] >= median && (len(c.wet) == 0 || c.wet[0] >= leastWet)
}

func (c *contrasts) String() string {
	return fmt.Sprintf("least %.0f, median %.0f, least through a liquid %.0f", c.dry[0], c.dry[len(c.dry)/2], c.wet[:min(1, len(c.wet))])
}

// contrastsOn measures an enemy from seeded cameras, with the default look and with the plain one.
// Contrast is the mean distance in CIELAB between a pixel of the body and what that pixel shows without it.
func (b *booth) contrastsOn(t *testing.T, m *maps.Map, cameras int) (bright, plain contrasts) {
	t.Helper()
	random, usual := rand.New(rand.NewPCG(20, 1)), config.Defaults().Window
	for range cameras {
		f := sighting(t, m, random)
		body := changed(b.dressed(f, config.EnemyGreen, false), b.dressed(f, config.EnemyPink, false))
		if len(body) < 30 {
			continue // all but hidden, behind something that is drawn and not solid
		}
		now, before := b.dressed(f, usual.EnemyColor, usual.EnemyRim), b.dressed(f, config.EnemyPlain, false)
		sight := f.Trace(f.Camera.Eye, f.Players[0].Pos.Add(vec{0, 0, -12}), physics.Hull{}, physics.MaskLiquid)
		wet := sight.Hit() || m.Solid.Contents(f.Camera.Eye, physics.MaskLiquid) != 0
		f.Players = nil
		behind := b.pixels(f)
		contrast := func(picture []byte) (sum float64) {
			for _, i := range body {
				sum += labOf(picture[i:]).Sub(labOf(behind[i:])).Len()
			}
			return sum / float64(len(body))
		}
		bright.add(contrast(now), wet)
		plain.add(contrast(before), wet)
	}
	if len(bright.dry) < cameras/2 {
		t.Fatalf("the enemy was seen through air from only %d of %d cameras", len(bright.dry), cameras)
	}
	return bright, plain
}

func enemiesStandOut(t *testing.T, names []string, cameras int) {
	const side = 96 // the pictures are the middle of a window of 720 rows
	b := newBooth(t, side, side)
	b.vars.Window.FOV = 2 * math.Atan(math.Tan(b.vars.Window.FOV*math.Pi/360)*side/720) * 180 / math.Pi
	for _, name := range names {
		bright, plain := b.contrastsOn(t, loadMap(t, name), cameras)
		t.Logf("%s: %v; plain: %v", name, &bright, &plain)
		if !bright.enough() || plain.enough() {
			t.Errorf("%s: the default look must have enough contrast, and the plain one must fall short", name)
		}
	}
}

// Lighting every map takes too long for this suite: the long test has them all.
func TestEnemiesStandOutInTheFactory(t *testing.T) {
	onGPU(t, func() { enemiesStandOut(t, []string{"works"}, 12) })
}
