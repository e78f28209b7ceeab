package render

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"hindsight/assets"
	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/actors"
	"hindsight/render/internal/scene"
)

type vec = physics.Vec

func loadArena(tb testing.TB) *maps.Map { return loadMap(tb, "arena") }

func loadMap(tb testing.TB, name string) *maps.Map {
	tb.Helper()
	m, err := maps.Load(name)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// fight is a made-up instant of a match.
type fight struct {
	frame frame.Frame
	stage actors.Stage
	view  scene.View
}

// newFight puts a camera somewhere in the open, with seven players, their
// shots and six items ahead of it. They pay no heed to walls or to each other.
// Each mover is somewhere on its way.
func newFight(m *maps.Map, seed uint64, width, height int) *fight {
	random := rand.New(rand.NewPCG(seed, 1))
	spread := func(r float64) float64 { return r * (2*random.Float64() - 1) }
	near := func(p vec, r float64) vec { return p.Add(vec{spread(r), spread(r), spread(r / 2)}) }
	reach := func(from, to vec) physics.Trace {
		return m.Solid.Trace(from, to, physics.Hull{Radius: 2}, physics.Solid)
	}
	upright := physics.Quat{W: 1}
	eye := m.Spawns[random.IntN(len(m.Spawns))].Pos
	for range 4 {
		eye = reach(eye, near(eye, 500)).End
	}
	aim := physics.Aim{Yaw: physics.AngleOf(spread(180)), Pitch: physics.AngleOf(spread(50))}
	orient := aim.Orient(upright).Mul(physics.AxisAngle(vec{1, 0, 0}, spread(math.Pi/8)))
	ahead := orient.Rotate(vec{1, 0, 0})
	wall := reach(eye, eye.Add(ahead.Mul(700))).End

	f := frame.Frame{Map: m, Time: time.Second, Camera: frame.Camera{Eye: eye, Orient: orient}}
	f.Self = frame.Self{Pos: eye, Body: upright, Aim: aim, Weapon: rules.Rail, Next: rules.Rail}
	for id := rules.PlayerID(1); id <= 7; id++ {
		pos := near(physics.Lerp(eye.Add(ahead.Mul(70)), wall, 1.2*random.Float64()), 70)
		if id == 7 {
			pos = near(f.Players[0].Pos, 10)
		}
		f.Players = append(f.Players, frame.Player{
			ID: id, Pos: pos, Vel: near(vec{}, 320), Body: upright, Aim: physics.Aim{Yaw: physics.AngleOf(spread(180))},
			Weapon: rules.Weapon((seed + uint64(id)) % 8), OnGround: id != 2, Ducked: id == 3, Dead: id == 4, Stalled: id == 5,
		})
	}
	for range 6 {
		pos := near(physics.Lerp(eye.Add(ahead.Mul(100)), wall, 1.2*random.Float64()), 200)
		f.Items = append(f.Items, frame.Item{Kind: maps.ItemKind(random.IntN(int(maps.ItemKinds))), Pos: pos, Present: len(f.Items) > 0})
	}
	body := f.Players[0].Pos
	f.Projectiles = []frame.Projectile{{Owner: 2, Weapon: rules.Rocket, Pos: near(body, 30), Vel: near(vec{}, 1).Normalize().Mul(900)}}
	f.Outlines = []frame.Outline{{Player: 1, Pos: body, Hull: physics.HullOf(upright, false, false)}}
	f.Events = []rules.Event{
		{Kind: rules.EventTrail, Player: 3, Weapon: rules.Rail, Pos: near(body, 300), End: near(wall, 100)},
		{Kind: rules.EventExplosion, Weapon: rules.Rocket, Pos: near(wall, 150), Normal: vec{0, 0, 1}},
	}
	for _, mover := range m.Movers {
		phase := random.Int64N(2*mover.Stroke) - mover.Stroke/2 // often at an end, flush with a floor or a wall
		if mover.Restless() {
			phase = random.Int64N(60000)
		}
		f.Movers = append(f.Movers, frame.Mover{Pose: mover.PoseAt(phase)})
	}
	made := &fight{frame: f, view: scene.View{Eye: eye, Orient: orient, FOV: 100, Width: width, Height: height}}
	vars := config.Defaults()
	made.stage.Look = actors.LookOf(&vars.Window)
	for range 2 {
		made.stage.Advance(&made.frame, 400*time.Millisecond)
		made.frame.Events = nil
		made.frame.Time += 50 * time.Millisecond
	}
	return made
}

func (f *fight) build(b *scene.Builder, world *scene.World) *scene.Mesh {
	beginScene(b, f.view, world, &f.frame)
	b.Shine(f.stage.Lights(b, &f.frame))
	f.stage.Draw(b, f.view, &f.frame)
	return b.Finish()
}

// paintedPixels returns the area of the triangles that a shader draws.
func paintedPixels(mesh *scene.Mesh, shader scene.Shader) float64 {
	var sum float64
	for _, batch := range mesh.Batches {
		for i := 0; i < len(batch.Indices) && batch.Shader == shader; i += 3 {
			a, b, c := batch.Vertices[batch.Indices[i]], batch.Vertices[batch.Indices[i+1]], batch.Vertices[batch.Indices[i+2]]
			sum += math.Abs(float64((b.DstX-a.DstX)*(c.DstY-a.DstY)-(c.DstX-a.DstX)*(b.DstY-a.DstY))) / 2
		}
	}
	return sum
}

// worldLayers returns how many times the world is painted on the average pixel.
func worldLayers(mesh *scene.Mesh, view scene.View) float64 {
	var sum float64
	for shader := range scene.LiquidShader {
		sum += paintedPixels(mesh, shader)
	}
	return sum / float64(view.Width*view.Height)
}

func worldOf(m *maps.Map) *scene.World {
	atlas := scene.NewAtlas(m.Scenery(), noSheet{})
	atlas.Fill(len(m.Scenery().Materials), assets.Material.Texture)
	return scene.NewWorld(m.Scenery(), atlas)
}

type noSheet struct{}

func (noSheet) Resize(image.Point)            {}
func (noSheet) Write(image.Rectangle, []byte) {}

func TestHiddenWallsAreNotPainted(t *testing.T) {
	const cameras = 50
	m := loadArena(t)
	world := worldOf(m)
	var b scene.Builder
	var layers float64
	for seed := range uint64(cameras) {
		f := newFight(m, seed, 640, 360)
		layers += worldLayers(f.build(&b, world), f.view) / cameras
	}
	if layers < 1 || layers > 1.2 {
		t.Errorf("the world is painted %.2f times on the average pixel, want 1 to 1.2", layers)
	}
}

func TestBuildingASceneAllocatesNothing(t *testing.T) {
	m := loadMap(t, "works")
	world, f := worldOf(m), newFight(m, 1, 640, 360)
	var b scene.Builder
	if n := testing.AllocsPerRun(5, func() {
		f.stage.Advance(&f.frame, time.Second)
		f.build(&b, world)
	}); n != 0 {
		t.Errorf("%v allocations in a frame", n)
	}
}

func BenchmarkScene(b *testing.B) {
	m := loadArena(b)
	for _, players := range []int{0, 2, 7} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) { benchmarkScene(b, m, players) })
	}
}

func benchmarkScene(b *testing.B, m *maps.Map, players int) {
	world := worldOf(m)
	var builder scene.Builder
	var fights [50]*fight
	var layers, calls, triangles float64
	for i := range fights {
		fights[i] = newFight(m, uint64(i), 1280, 720)
		fights[i].frame.Players = fights[i].frame.Players[:players]
		mesh := fights[i].build(&builder, world)
		layers += worldLayers(mesh, fights[i].view)
		calls += float64(len(mesh.Batches))
		for _, batch := range mesh.Batches {
			triangles += float64(len(batch.Indices) / 3)
		}
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		fights[i%len(fights)].build(&builder, world)
	}
	n := float64(len(fights))
	b.ReportMetric(layers/n, "layers")
	b.ReportMetric(calls/n, "calls")
	b.ReportMetric(triangles/n, "triangles")
}

func TestModelsBehindWallsAreSkipped(t *testing.T) {
	m := loadArena(t)
	var b scene.Builder
	view := scene.View{Eye: vec{200, 0, 50}, Orient: physics.Quat{W: 1}, FOV: 100, Width: 1280, Height: 720}
	b.Begin(view, worldOf(m), 0)
	if open, walled := b.InView(vec{800, 0, 24}, 40), b.InView(vec{740, -360, 24}, 40); !open || walled {
		t.Errorf("seen through the gate: %v; through the wall beside it: %v", open, walled)
	}
}
