// Package gpu draws a scene's mesh. There is a shader for each kind of
// polygon, because a software renderer pays for every branch of a shader on
// every pixel.
package gpu

import (
	"embed"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/assets"
	"hindsight/maps"
	"hindsight/render/internal/scene"
)

//go:embed *.kage
var sources embed.FS

// litShader draws walls in place of scene.SurfaceShader when a light reaches them.
const litShader = scene.Shaders

// Target is an image or the window's own screen.
type Target interface {
	DrawTrianglesShader32(vertices []ebiten.Vertex, indices []uint32, shader *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions)
}

// Renderer holds the shaders and one map's pictures.
type Renderer struct {
	shaders  [litShader + 1]*ebiten.Shader
	options  ebiten.DrawTrianglesShaderOptions
	drift    [1]float32
	places   [4 * scene.MaxLights]float32 // of each light, then one over its radius squared
	colors   [3 * scene.MaxLights]float32
	vertices []ebiten.Vertex
}

// New compiles the shaders. It needs no display.
func New() (*Renderer, error) {
	r := &Renderer{}
	for i, name := range [...]string{
		scene.SurfaceShader: "surface.kage", scene.SkyShader: "sky.kage", scene.LiquidShader: "liquid.kage", scene.PlainShader: "plain.kage", litShader: "lit.kage",
	} {
		shared, errShared := sources.ReadFile("shared.kage")
		own, errOwn := sources.ReadFile(name)
		shader, err := ebiten.NewShader(append(shared, own...))
		if err = errors.Join(errShared, errOwn, err); err != nil {
			return nil, fmt.Errorf("compiling %s: %w", name, err)
		}
		r.shaders[i] = shader
	}
	return r, nil
}

// Load replaces the map's pictures and its sky.
func (r *Renderer) Load(atlas *scene.Atlas, lightmap *image.RGBA, sky maps.Sky) {
	for i, picture := range [...]*image.RGBA{atlas.Image, lightmap} {
		if old := r.options.Images[i]; old != nil {
			old.Deallocate()
		}
		r.options.Images[i] = ebiten.NewImageFromImageWithOptions(picture, &ebiten.NewImageFromImageOptions{Unmanaged: true})
	}
	density := 0.0
	if sky.FogDistance > 0 {
		density = 1 / sky.FogDistance
	}
	r.options.Uniforms = map[string]any{
		"Zenith": sky.Zenith[:], "Horizon": sky.Horizon[:], "Sun": sky.Sun[:], "ToSun": sky.ToSun[:],
		"Fog": sky.Fog[:], "FogDensity": density, "Drift": r.drift[:], "Places": r.places[:], "Colors": r.colors[:],
		"Stars": max(0, 1-3.5*sky.Zenith.Dot(assets.Color{0.3, 0.6, 0.1})),
	}
}

// Draw paints a mesh over what the target holds.
func (r *Renderer) Draw(to Target, mesh *scene.Mesh, now time.Duration) {
	const driftPeriod = 200 * time.Second
	r.drift[0] = float32(now%driftPeriod) / float32(driftPeriod)
	r.setLights(mesh.Lights)
	for i := range mesh.Batches {
		batch := &mesh.Batches[i]
		r.vertices = r.vertices[:0]
		for _, v := range batch.Vertices {
			r.vertices = append(r.vertices, ebiten.Vertex(v))
		}
		shader := batch.Shader
		if batch.Lit && shader == scene.SurfaceShader {
			shader = litShader
		}
		to.DrawTrianglesShader32(r.vertices, batch.Indices, r.shaders[shader], &r.options)
	}
}

func (r *Renderer) setLights(lights []scene.Light) {
	clear(r.colors[:])
	for i, l := range lights {
		copy(r.places[4*i:], []float32{float32(l.Pos[0]), float32(l.Pos[1]), float32(l.Pos[2]), float32(1 / (l.Radius * l.Radius))})
		copy(r.colors[3*i:], l.Color[:])
	}
}
