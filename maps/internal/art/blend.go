package art

import "hindsight/assets"

// blend is how a stage's picture meets what lies behind it.
// The renderer has two ways to blend (assets.Layer), and each other is worked into the texture.
type blend struct {
	source, behind factor
	test           string // the alphaFunc
	tint           assets.Color
	alpha          float32
}

// factor is one of OpenGL's blend factors, in lower case.
type factor string

// The factors that are told apart. The screen has no alpha of its own, so that counts as full.
const (
	one, zero            factor = "gl_one", "gl_zero"
	ownAlpha, ownClear   factor = "gl_src_alpha", "gl_one_minus_src_alpha"
	ownColor, ownInverse factor = "gl_src_color", "gl_one_minus_src_color"
	colorBehind          factor = "gl_dst_color"
	clearBehind          factor = "gl_one_minus_dst_alpha"
)

func opaque() blend { return blend{source: one, behind: zero, tint: assets.Color{1, 1, 1}, alpha: 1} }

func factorsOf(line words) (source, behind factor) {
	switch line.at(1) {
	case "add", "gl_add":
		return one, one
	case "filter":
		return colorBehind, zero
	case "blend":
		return ownAlpha, ownClear
	}
	if line.at(2) == string(clearBehind) {
		return factor(line.at(1)), zero
	}
	return factor(line.at(1)), factor(line.at(2))
}

// replaces tells whether nothing shows through where the picture is not cut out.
func (b blend) replaces() bool { return b.source == one && b.behind == zero }

func (b blend) hidesAll() bool { return b.replaces() && b.test == "" }

// multiplies tells whether the picture only shades what lies behind.
func (b blend) multiplies() bool { return b.source == colorBehind || b.source == zero }

func (f factor) of(color, alpha float32) float32 {
	switch f {
	case zero, clearBehind:
		return 0
	case ownAlpha:
		return alpha
	case ownClear:
		return 1 - alpha
	case ownColor:
		return color
	case ownInverse:
		return 1 - color
	}
	return 1
}

func (b blend) passes(alpha float32) bool {
	switch b.test {
	case "gt0":
		return alpha > 0
	case "lt128":
		return alpha < 0.5
	case "ge128":
		return alpha >= 0.5
	}
	return true
}

// apply turns a picture's pixels into those of a layer's frame.
func (b blend) apply(pixels assets.Texture) {
	for ; len(pixels) > 0; pixels = pixels[4:] {
		p := pixels[:4]
		color := assets.Color{float32(p[0]) * b.tint[0], float32(p[1]) * b.tint[1], float32(p[2]) * b.tint[2]}.Mul(1.0 / 255)
		alpha, grey := float32(p[3])/255*b.alpha, (color[0]+color[1]+color[2])/3
		if !b.passes(alpha) {
			clear(p)
			continue
		}
		share, kept := b.source.of(grey, alpha), b.behind.of(grey, alpha)
		if b.source == zero { // it is all in the other factor
			color, share, kept = assets.Color{b.behind.of(color[0], alpha), b.behind.of(color[1], alpha), b.behind.of(color[2], alpha)}, 1, 0
		}
		p[0], p[1], p[2], p[3] = toByte(color[0]*share), toByte(color[1]*share), toByte(color[2]*share), toByte(1-kept)
	}
}

// toByte uses no min or max, which for floats are slow calls in WebAssembly.
func toByte(v float32) byte {
	if v >= 1 {
		return 255
	} else if v > 0 {
		return byte(v*255 + 0.5)
	}
	return 0
}

func (b blend) doubles() bool { return b.source == colorBehind && b.behind == ownColor }
