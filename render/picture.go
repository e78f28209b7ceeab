package render

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/assets"
	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/render/internal/actors"
	"hindsight/render/internal/gpu"
	"hindsight/render/internal/hud"
	"hindsight/render/internal/input"
	"hindsight/render/internal/scene"
)

// target is an image or the window's own screen.
type target interface {
	gpu.Target
	hud.Target
}

// picture draws frames: the world and what moves in it.
type picture struct {
	vars     *config.Window
	router   *input.Router
	renderer *gpu.Renderer
	tools    *tools
	governor governor
	// built, if set, is told of each scene and how long it took.
	built func(mesh *scene.Mesh, took time.Duration)

	loaded  *maps.Map
	atlas   *scene.Atlas
	world   *scene.World // nil until the atlas is full
	stage   actors.Stage
	builder scene.Builder
	scaled  *ebiten.Image // holds the world when the scale or the gamma is not 1
	bright  *ebiten.Image // holds it again when it needs both the gamma and a filter
}

func newPicture(w *Window, shaders *gpu.Shaders) *picture {
	return &picture{vars: &w.options.Vars.Window, router: w.router, renderer: gpu.New(shaders), tools: &w.tools}
}

// loadingSlice is how long one frame of a page spends on the textures of a new map.
const loadingSlice = 50 * time.Millisecond

// advance is called once for each frame, however often that is then drawn.
func (p *picture) advance(f *frame.Frame) {
	if f.Map == nil {
		p.tools.answer(f, &p.stage)
		return
	}
	if f.Map != p.loaded {
		p.load(f.Map)
	}
	for began := time.Now(); p.world == nil && (!inBrowser || time.Since(began) < loadingSlice); {
		if p.atlas.Fill(1, assets.Material.Texture) {
			p.world = scene.NewWorld(f.Map.Scenery(), p.atlas)
		}
	}
	p.stage.Look = actors.LookOf(p.vars)
	p.stage.Advance(f, time.Duration(p.vars.RailTrailTime)*time.Millisecond)
	p.tools.answer(f, &p.stage)
}

func (p *picture) load(m *maps.Map) {
	scenery := m.Scenery()
	p.renderer.SetSky(scenery.Sky)
	p.loaded, p.atlas, p.world, p.stage = m, scene.NewAtlas(scenery, p.renderer), nil, actors.Stage{}
}

func (p *picture) draw(to target, f *frame.Frame) {
	switch {
	case f.Map == nil || p.world == nil:
	case p.scale() == 1 && p.vars.Gamma == 1:
		p.drawView(to, f)
	default:
		p.drawScaled(to, f)
	}
}

// shot is a frame, with what is needed to draw it.
type shot struct {
	frame *frame.Frame
	stage *actors.Stage
	fov   float64
}

func (p *picture) live(f *frame.Frame) shot { return shot{f, &p.stage, p.router.FOV()} }

func (p *picture) drawView(to target, f *frame.Frame) { p.drawShot(to, p.live(f)) }

func (p *picture) drawShot(to target, s shot) {
	f, size := s.frame, to.Bounds().Size()
	view := scene.View{Eye: f.Camera.Eye, Orient: f.Camera.Orient, FOV: s.fov, Width: size.X, Height: size.Y}
	start := time.Now()
	beginScene(&p.builder, view, p.world, f)
	if p.vars.DrawEntities {
		if lights := s.stage.Lights(&p.builder, f); p.vars.Quality != config.LowQuality {
			p.builder.Shine(lights)
		}
		s.stage.Draw(&p.builder, view, f)
	}
	mesh := p.builder.Finish()
	if p.built != nil {
		p.built(mesh, time.Since(start))
	}
	p.renderer.Draw(to, mesh, f.Time)
}

// scale returns the size at which the world is drawn, as a share of the window's.
func (p *picture) scale() float64 {
	switch p.vars.Quality {
	case config.LowQuality:
		return p.vars.Scale / 2
	case config.AutoQuality:
		return p.vars.Scale * p.governor.scale()
	}
	return p.vars.Scale
}

// beginScene starts a picture with the map and its movers.
func beginScene(b *scene.Builder, view scene.View, world *scene.World, f *frame.Frame) {
	b.Begin(view, world, f.Time)
	for i := range f.Movers {
		b.AddMover(i, f.Movers[i].Pose)
	}
}

func (p *picture) drawScaled(to target, f *frame.Frame) { p.drawOver(to, to.Bounds(), p.live(f)) }

// drawOver draws off screen at r_scale, and stretches that over an area.
func (p *picture) drawOver(to target, over image.Rectangle, s shot) {
	const largest = 8192 // pixels a side that graphics cards take
	w, h := float64(over.Dx()), float64(over.Dy())
	scale := min(p.scale(), largest/max(w, h))
	bounds := image.Rect(0, 0, max(1, int(w*scale)), max(1, int(h*scale)))
	p.scaled = resized(p.scaled, bounds)
	p.drawShot(p.scaled, s)
	drawn := p.scaled
	switch {
	case p.vars.Gamma == 1:
	case scale <= 1:
		p.renderer.Brighten(to, over, drawn, p.vars.Gamma)
		return
	default:
		p.bright = resized(p.bright, bounds)
		p.renderer.Brighten(p.bright, bounds, drawn, p.vars.Gamma)
		drawn = p.bright
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, DisableMipmaps: true}
	// Filtering the whole window would cost a software renderer all that a smaller picture saves.
	if scale > 1 {
		options.Filter = ebiten.FilterLinear
	}
	options.GeoM.Scale(w/float64(bounds.Dx()), h/float64(bounds.Dy()))
	options.GeoM.Translate(float64(over.Min.X), float64(over.Min.Y))
	to.DrawImage(drawn, &options)
}

// resized returns an image with those bounds: the old one, which may be nil, if it has them.
func resized(old *ebiten.Image, bounds image.Rectangle) *ebiten.Image {
	if old != nil {
		if old.Bounds() == bounds {
			return old
		}
		old.Deallocate()
	}
	return ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
}
