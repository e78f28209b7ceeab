package scene

import "hindsight/assets"

// Most textures are shades of one tint. Each pixel of such a texture's cell
// holds four shades: its own, and those to its right, below it and between
// them. The shader then filters with one read in place of four, and reads are
// most of what a software renderer pays for.

func shadeOf(pixel []byte) byte { return max(pixel[0], pixel[1], pixel[2]) }

// tintOf returns the colour that a texture is shades of, if it is so within rounding and has no glow.
func tintOf(pixels assets.Texture) (tint assets.Color, ok bool) {
	var red, green, blue int
	for i := 0; i < len(pixels); i += 4 {
		pixel := pixels[i : i+4 : i+4]
		if pixel[3] != 0 {
			return assets.Color{}, false
		}
		red, green, blue = red+int(pixel[0]), green+int(pixel[1]), blue+int(pixel[2])
	}
	for c, sum := range [...]int{red, green, blue} {
		tint[c] = float32(sum) / float32(max(1, red, green, blue))
	}
	for i := 0; i < len(pixels); i += 4 {
		pixel := pixels[i : i+3 : i+3]
		shade := float32(shadeOf(pixel))
		if strays(tint[0]*shade, pixel[0]) || strays(tint[1]*shade, pixel[1]) || strays(tint[2]*shade, pixel[2]) {
			return assets.Color{}, false
		}
	}
	return tint, true
}

// strays uses no max, which for floats is a slow call in WebAssembly.
func strays(want float32, got byte) bool {
	const rounding = 1.25 // of 255
	off := want - float32(got)
	return off > rounding || off < -rounding
}

func appendShades(to, pixels []byte, size int) []byte {
	for y := range size {
		upper, lower := pixels[4*size*y:], pixels[4*size*((y+1)%size):]
		own, below := shadeOf(upper), shadeOf(lower)
		for x := range size {
			next := 4 * ((x + 1) & (size - 1))
			right, between := shadeOf(upper[next:]), shadeOf(lower[next:])
			to = append(to, own, right, below, between)
			own, below = right, between
		}
	}
	return to
}
