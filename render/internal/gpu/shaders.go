package gpu

import (
	"embed"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/render/internal/scene"
)

//go:embed *.kage
var sources embed.FS

// Shaders is all of them, compiled.
type Shaders struct {
	world [scene.Shaders][scene.MaxLights + 1]*ebiten.Shader // for each number of lights that one can take
	gamma *ebiten.Shader
}

// Compile makes the shaders. It needs no display.
func Compile() (*Shaders, error) {
	var all Shaders
	for shader, name := range [...]string{
		scene.SurfaceShader: "surface.kage", scene.TintedShader: "tinted.kage",
		scene.SkyShader: "sky.kage", scene.LiquidShader: "liquid.kage", scene.PlainShader: "plain.kage",
		scene.LitLayerShader: "litlayer.kage", scene.LayerShader: "layer.kage", scene.CloudShader: "cloud.kage",
	} {
		for lights := 0; lights == 0 || lights <= scene.MaxLights && scene.Shader(shader).TakesLights(); lights++ {
			var err error
			all.world[shader][lights], err = compile(name, lights)
			if err != nil {
				return nil, fmt.Errorf("compiling %s: %w", name, err)
			}
		}
	}
	source, err := sources.ReadFile("gamma.kage")
	if err == nil {
		all.gamma, err = ebiten.NewShader(source)
	}
	if err != nil {
		return nil, fmt.Errorf("compiling gamma.kage: %w", err)
	}
	return &all, nil
}

// Warm draws once with each shader. The driver compiles one at its first use, which would be a hitch in play.
func (s *Shaders) Warm() {
	scratch := ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), &ebiten.NewImageOptions{Unmanaged: true})
	options := &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{ebiten.NewImage(1, 1)}}
	corners := []ebiten.Vertex{{}, {DstX: 2}, {DstY: 2}}
	for _, variants := range s.world {
		for _, shader := range variants {
			if shader != nil {
				scratch.DrawTrianglesShader32(corners, []uint32{0, 1, 2}, shader, options)
			}
		}
	}
}

// compile makes the number of lights a constant, so that the code of the others is left out.
func compile(name string, lights int) (*ebiten.Shader, error) {
	var whole []byte
	for _, name := range []string{"shared.kage", "texture.kage", "light.kage", name} {
		part, err := sources.ReadFile(name)
		if err != nil {
			return nil, err
		}
		whole = append(whole, part...)
	}
	return ebiten.NewShader(fmt.Appendf(whole, "const lights = %d\n", lights))
}
