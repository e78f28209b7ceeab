package render

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/assets"
	"hindsight/maps"
	"hindsight/render/internal/gpu"
	"hindsight/render/internal/scene"
)

// polygon is flat and convex, and has a colour of its own.
type polygon struct {
	points []vec
	normal vec
	centre vec
	radius float64
	color  color.RGBA
	loose  bool // not a wall, so it is seen from both sides
	moves  bool // a mover's
}

// newPolygon gives the nth colour. Its channels are even, which a lightmap can hold.
func newPolygon(points []vec, n int, loose bool) polygon {
	p := polygon{points: points, loose: loose, color: color.RGBA{uint8(n % 64 * 4), uint8(n / 64 % 64 * 4), uint8(n/4096*4 + 4), 255}}
	for i, point := range points {
		p.normal = p.normal.Add(point.Sub(points[0]).Cross(points[(i+1)%len(points)].Sub(points[0])))
		p.centre = p.centre.Add(point.Mul(1 / float64(len(points))))
	}
	for _, point := range points {
		p.radius = max(p.radius, point.Sub(p.centre).Len())
	}
	return p
}

func (p *polygon) addTo(b *scene.Builder) {
	corners := make([]scene.Corner, len(p.points))
	for i, point := range p.points {
		corners[i] = scene.Corner{Pos: point, Color: scene.Color{float32(p.color.R), float32(p.color.G), float32(p.color.B), 255}.Mul(1.0 / 255)}
	}
	b.Add(scene.Flat, corners)
}

// castRay returns the nearest polygon along a unit direction, by trying every one.
func castRay(polygons []polygon, eye, dir vec) (nearest *polygon) {
	const tie = 1e-6 // of polygons in one plane, such as a trail's core and glow, the later is on top
	best := math.Inf(1)
	for i := range polygons {
		p := &polygons[i]
		x, y, z := p.centre[0]-eye[0], p.centre[1]-eye[1], p.centre[2]-eye[2]
		if along := x*dir[0] + y*dir[1] + z*dir[2]; x*x+y*y+z*z-along*along > p.radius*p.radius {
			continue
		}
		facing := p.normal.Dot(dir)
		if t := p.normal.Dot(p.centre.Sub(eye)) / facing; (facing < 0 || p.loose) && t > 0 && t < best+tie && p.holds(eye.Add(dir.Mul(t))) {
			nearest, best = p, t
		}
	}
	return nearest
}

func (p *polygon) holds(at vec) bool {
	for i, a := range p.points {
		if p.points[(i+1)%len(p.points)].Sub(a).Cross(at.Sub(a)).Dot(p.normal) < 0 {
			return false
		}
	}
	return true
}

// rayThrough returns the direction of a pixel's middle.
func rayThrough(v scene.View, x, y int) vec {
	halfHeight := math.Tan(v.FOV/2*math.Pi/180) * 3 / 4
	perPixel := 2 * halfHeight / float64(v.Height)
	return v.Orient.Rotate(vec{
		1, (float64(v.Width)/2 - float64(x) - 0.5) * perPixel, (float64(v.Height)/2 - float64(y) - 0.5) * perPixel,
	}).Normalize()
}

func upload(t *testing.T, s *maps.Scenery, texture assets.Texture) (*gpu.Renderer, *scene.World) {
	t.Helper()
	shaders, err := gpu.Compile()
	if err != nil {
		t.Fatal(err)
	}
	renderer := gpu.New(shaders)
	atlas := scene.NewAtlas(s, renderer)
	atlas.Fill(len(s.Materials), func(assets.Material) assets.Texture { return slices.Clone(texture) })
	renderer.SetSky(s.Sky)
	return renderer, scene.NewWorld(s, atlas)
}

func photograph(renderer *gpu.Renderer, view scene.View, mesh *scene.Mesh) *image.RGBA {
	shot := image.NewRGBA(image.Rect(0, 0, view.Width, view.Height))
	canvas := ebiten.NewImageWithOptions(shot.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	defer canvas.Deallocate()
	renderer.Draw(canvas, mesh, 0)
	canvas.ReadPixels(shot.Pix)
	return shot
}

// recorder keeps the polygons of a stage, smoke and glows too, as opaque ones.
type recorder struct{ polygons []polygon }

func (*recorder) InView(vec, float64) bool { return true }

func (*recorder) Overlay() {}

func (r *recorder) Add(_ scene.Style, corners []scene.Corner) {
	var points []vec
	for _, c := range corners {
		points = append(points, c.Pos)
	}
	r.polygons = append(r.polygons, newPolygon(points, len(r.polygons), true))
}

// byDistance draws whole polygons, the one with the farthest middle first.
func byDistance(view scene.View, polygons []polygon) *scene.Mesh {
	polygons = slices.Clone(polygons)
	slices.SortFunc(polygons, func(a, b polygon) int {
		return cmp.Compare(b.centre.Sub(view.Eye).LenSqr(), a.centre.Sub(view.Eye).LenSqr())
	})
	all := scene.Batch{Shader: scene.PlainShader}
	var b scene.Builder
	for _, p := range polygons {
		if !p.loose && p.normal.Dot(view.Eye.Sub(p.centre)) < 0 {
			continue
		}
		b.Begin(view, nil, 0)
		p.addTo(&b)
		for _, batch := range b.Finish().Batches {
			for _, index := range batch.Indices {
				all.Indices = append(all.Indices, index+uint32(len(all.Vertices)))
			}
			all.Vertices = append(all.Vertices, batch.Vertices...)
		}
	}
	return &scene.Mesh{Batches: []scene.Batch{all}}
}

// tally counts the samples whose colour is that of the polygon that the ray met.
type tally struct{ agreed, samples int }

func (t *tally) count(got, want color.RGBA) {
	t.samples++
	if (got.R+1)/4 == want.R/4 && (got.G+1)/4 == want.G/4 && (got.B+1)/4 == want.B/4 {
		t.agreed++
	}
}

func (t tally) percent() float64 { return 100 * float64(t.agreed) / float64(t.samples) }

// compareWithRays returns the agreement over all samples, over those whose ray
// meets a model or an effect, and over those where it meets a mover.
func compareWithRays(t *testing.T, name string, cameras, width, height int, sorted bool) (all, loose, movers tally) {
	t.Helper()
	m := loadMap(t, name)
	flat := flatten(m.Scenery())
	renderer, world := upload(t, &flat.Scenery, bytes.Repeat([]byte{255, 255, 255, 0}, assets.TextureSize*assets.TextureSize))
	var b scene.Builder
	for seed := range cameras {
		f := newFight(m, uint64(seed), width, height)
		f.frame.Camera.Outside = true // the held weapon is drawn over everything on purpose
		seen := recorder{flat.posed(f.frame.Movers)}
		f.stage.Draw(&seen, f.view, &f.frame)
		beginScene(&b, f.view, world, &f.frame)
		for _, p := range seen.polygons[flat.colours:] {
			if b.InView(p.centre, p.radius) { // so that hiding too much would show
				p.addTo(&b)
			}
		}
		mesh := b.Finish()
		if sorted {
			mesh = byDistance(f.view, seen.polygons)
		}
		shot := photograph(renderer, f.view, mesh)
		for y := seed % (height / 20); y < height; y += height / 20 {
			for x := (seed + y) % (width / 32); x < width; x += width / 32 {
				met := castRay(seen.polygons, f.view.Eye, rayThrough(f.view, x, y))
				if met == nil {
					met = &polygon{}
				}
				all.count(shot.RGBAAt(x, y), met.color)
				if met.loose {
					loose.count(shot.RGBAAt(x, y), met.color)
				} else if met.moves {
					movers.count(shot.RGBAAt(x, y), met.color)
				}
			}
		}
	}
	t.Logf("%.3f%% of %d samples agree; %.3f%% of the %d on models and effects", all.percent(), all.samples, loose.percent(), loose.samples)
	if movers.samples > 0 {
		t.Logf("%.3f%% of the %d on movers", movers.percent(), movers.samples)
	}
	return all, loose, movers
}

const leastAgreement = 99.5 // percent

func TestPictureAgreesWithRaysFrom200Cameras(t *testing.T) {
	onGPU(t, func() {
		for _, name := range []string{"arena", "works"} {
			all, loose, movers := compareWithRays(t, name, 200, 320, 180, false)
			if all.percent() < leastAgreement || loose.percent() < leastAgreement || loose.samples < all.samples/10 {
				t.Errorf("%s is drawn in the wrong order", name)
			}
			if name == "works" && (movers.percent() < leastAgreement || movers.samples < all.samples/100) {
				t.Error("movers are drawn in the wrong order, or are seldom seen")
			}
		}
	})
}

func TestTallPictureAgreesWithRays(t *testing.T) {
	onGPU(t, func() {
		if all, _, _ := compareWithRays(t, "arena", 10, 640, 1200, false); all.percent() < leastAgreement {
			t.Fail()
		}
	})
}

func TestSortingByDistanceDisagreesWithRays(t *testing.T) {
	onGPU(t, func() {
		if all, _, _ := compareWithRays(t, "arena", 20, 320, 180, true); all.percent() >= leastAgreement || all.percent() < 50 {
			t.Fail()
		}
	})
}
