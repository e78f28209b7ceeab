// Package gpu draws a scene's mesh, in one call of one shader.
package gpu

import (
	_ "embed"
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/maps"
	"hindsight/render/internal/scene"
)

//go:embed scene.kage
var source string

// Target is an image or the window's own screen.
type Target interface {
	DrawTrianglesShader32(vertices []ebiten.Vertex, indices []uint32, shader *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions)
}

// Renderer holds the shader and one map's pictures.
type Renderer struct {
	shader   *ebiten.Shader
	options  ebiten.DrawTrianglesShaderOptions
	drift    [1]float32
	vertices []ebiten.Vertex
}

// New compiles the shader. It needs no display.
func New() (*Renderer, error) {
	shader, err := ebiten.NewShader([]byte(source))
	if err != nil {
		return nil, fmt.Errorf("compiling the scene's shader: %w", err)
	}
	return &Renderer{shader: shader}, nil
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
		"Fog": sky.Fog[:], "FogDensity": density, "Drift": r.drift[:],
	}
}

// Draw paints a mesh over what the target holds.
func (r *Renderer) Draw(to Target, mesh *scene.Mesh, now time.Duration) {
	const driftPeriod = 200 * time.Second
	r.drift[0] = float32(now%driftPeriod) / float32(driftPeriod)
	r.vertices = r.vertices[:0]
	for _, v := range mesh.Vertices {
		r.vertices = append(r.vertices, ebiten.Vertex(v))
	}
	to.DrawTrianglesShader32(r.vertices, mesh.Indices, r.shader, &r.options)
}
