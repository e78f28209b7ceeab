// Package gpu draws a scene's mesh. There is a shader for each kind of
// polygon and each number of lights, because a software renderer pays for every
// branch and every uniform of a shader on every pixel.
package gpu

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/assets"
	"hindsight/maps"
	"hindsight/render/internal/scene"
)

// Target is an image or the window's own screen.
type Target interface {
	DrawTrianglesShader32(vertices []ebiten.Vertex, indices []uint32, shader *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions)
}

// Renderer holds one map's pictures.
type Renderer struct {
	shaders  *Shaders
	options  ebiten.DrawTrianglesShaderOptions
	vertices []ebiten.Vertex // of one batch; Ebitengine copies them in each draw call
	fog      fog
	drift    [1]float32
	places   [4 * scene.MaxLights]float32 // of each light, then one over its radius squared
	colors   [3 * scene.MaxLights]float32
}

// New returns a renderer with no map.
func New(shaders *Shaders) *Renderer { return &Renderer{shaders: shaders, fog: fogOf(&maps.Sky{})} }

// Resize implements scene.Sheet.
func (r *Renderer) Resize(size image.Point) {
	if old := r.options.Images[0]; old != nil {
		old.Deallocate()
	}
	// An unmanaged image has a texture to itself, so the shaders need not ask where it begins.
	r.options.Images[0] = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

// Write implements scene.Sheet.
func (r *Renderer) Write(to image.Rectangle, pixels []byte) {
	r.options.Images[0].SubImage(to).(*ebiten.Image).WritePixels(pixels)
}

// SetSky replaces the sky and the fog.
func (r *Renderer) SetSky(sky maps.Sky) {
	r.fog = fogOf(&sky)
	r.options.Uniforms = map[string]any{
		"Zenith": sky.Zenith[:], "Horizon": sky.Horizon[:], "Sun": sky.Sun[:], "ToSun": sky.ToSun[:],
		"Fog": r.fog[:], "Drift": r.drift[:], "Places": r.places[:], "Colors": r.colors[:],
		"Stars": max(0, 1-3.5*sky.Zenith.Dot(assets.Color{0.3, 0.6, 0.1})),
	}
}

// Draw paints a mesh over what the target holds.
func (r *Renderer) Draw(to Target, mesh *scene.Mesh, now time.Duration) {
	const driftPeriod = 200 * time.Second
	r.drift[0] = float32(now%driftPeriod) / float32(driftPeriod)
	for i := range mesh.Batches {
		batch := &mesh.Batches[i]
		r.vertices = slices.Grow(r.vertices[:0], len(batch.Vertices))[:len(batch.Vertices)]
		for j := range batch.Vertices {
			r.vertices[j] = ebiten.Vertex(batch.Vertices[j])
		}
		r.fog.pack(batch, r.vertices)
		lights := r.setLights(mesh.Lights, batch.Lights)
		r.options.Blend = blendOf(batch)
		to.DrawTrianglesShader32(r.vertices, batch.Indices, r.shaders.world[batch.Shader][lights], &r.options)
	}
}

func blendOf(batch *scene.Batch) ebiten.Blend {
	switch {
	case batch.Multiplies:
		return ebiten.Blend{BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor}
	case batch.Opaque && batch.Shader.TakesLights():
		return ebiten.BlendCopy // a solid wall need not read what lies behind it
	}
	return ebiten.BlendSourceOver
}

// setLights puts the chosen lights first in the uniforms, and returns how many they are.
func (r *Renderer) setLights(lights []scene.Light, chosen scene.LightSet) (n int) {
	for i, l := range lights {
		if chosen&(1<<i) != 0 {
			copy(r.places[4*n:], []float32{float32(l.Pos[0]), float32(l.Pos[1]), float32(l.Pos[2]), float32(1 / (l.Radius * l.Radius))})
			copy(r.colors[3*n:], l.Color[:])
			n++
		}
	}
	return n
}
