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

	"hindsight/maps"
	"hindsight/render/internal/scene"
)

//go:embed *.kage
var sources embed.FS

// Target is an image or the window's own screen.
type Target interface {
	DrawTrianglesShader32(vertices []ebiten.Vertex, indices []uint32, shader *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions)
}

// Renderer holds the shaders and one map's pictures.
type Renderer struct {
	shaders  [scene.Shaders]*ebiten.Shader
	options  ebiten.DrawTrianglesShaderOptions
	drift    [1]float32
	vertices []ebiten.Vertex
}

// New compiles the shaders. It needs no display.
func New() (*Renderer, error) {
	r := &Renderer{}
	for i, name := range [...]string{scene.SurfaceShader: "surface.kage", scene.SkyShader: "sky.kage", scene.PlainShader: "plain.kage"} {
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
		"Fog": sky.Fog[:], "FogDensity": density, "Drift": r.drift[:],
	}
}

// Draw paints a mesh over what the target holds.
func (r *Renderer) Draw(to Target, mesh *scene.Mesh, now time.Duration) {
	const driftPeriod = 200 * time.Second
	r.drift[0] = float32(now%driftPeriod) / float32(driftPeriod)
	for i := range mesh.Batches {
		batch := &mesh.Batches[i]
		r.vertices = r.vertices[:0]
		for _, v := range batch.Vertices {
			r.vertices = append(r.vertices, ebiten.Vertex(v))
		}
		to.DrawTrianglesShader32(r.vertices, batch.Indices, r.shaders[batch.Shader], &r.options)
	}
}
