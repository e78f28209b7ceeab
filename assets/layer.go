package assets

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"
)

// Layer is a picture that is laid over a surface, and may move.
type Layer struct {
	// Frames are shown in turn. In their textures the fourth byte is how much of what lies behind is hidden, and the colour
	// is added to the rest. Those of one Name are the same.
	Frames []Material
	Rate   float32 // frames a second

	Mapping    Mapping
	Multiplies bool // its colour is multiplied by what lies behind, before it is added
	Lit        bool // by the lightmap
	Fades      bool // as the face's vertices say

	// The texture's coordinates are stretched and spun about its middle, and then scaled and scrolled.
	Stretch Wave
	Spin    float32 // turns a second
	Scale   mgl32.Vec2
	Scroll  mgl32.Vec2 // tiles a second
	Pulse   Wave       // its strength
}

// Mapping says how a layer lies on a face.
type Mapping uint8

// The mappings.
const (
	Tiled    Mapping = iota // by the face's own coordinates
	Clamped                 // the same, but the picture's edge goes on for ever
	Mirrored                // by the direction in which the eye is mirrored
	Clouds                  // on the sky
	SkyBox                  // on the sky, whose sides are the frames: +X, -X, +Y, -Y, +Z and -Z
)

// Wave is a value that swings. The zero Wave is always 1.
type Wave struct {
	Form                      WaveForm
	Base, Swing, Phase, Hertz float32
}

// WaveForm is the shape of a wave.
type WaveForm uint8

// The forms.
const (
	Steady WaveForm = iota
	Sine
	Square
	Rising // a sawtooth
	Falling
)

// WithTexture returns the material with another texture, which is made when it is first wanted. If that is nil, the pattern stays.
func (m Material) WithTexture(texture func() Texture) Material {
	m.picture = sync.OnceValue(texture)
	return m
}
