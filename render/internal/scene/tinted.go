package scene

import "hindsight/assets"

// Most textures are shades of one tint. Each pixel of such a texture's cell
// holds four shades: its own, and those to its right, below it and between
// them. The shader then filters with one read in place of four, and reads are
// most of what a software renderer pays for.

func shadeOf(pixel []byte) byte { return max(pixel[0], pixel[1], pixel[2]) }

// tintOf returns the colour that a texture is shades of, if it is so within rounding and has no glow.
func tintOf(pixels assets.Texture) (tint assets.Color, ok bool) {
	const rounding = 1.25 // of 255
	var red, green, blue int
	for i := 0; i < len(pixels); i += 4 {
		pixel := [4]byte(pixels[i:])
		if pixel[3] != 0 {
			return assets.Color{}, false
		}
		red, green, blue = red+int(pixel[0]), green+int(pixel[1]), blue+int(pixel[2])
	}
	for c, sum := range [...]int{red, green, blue} {
		tint[c] = float32(sum) / float32(max(1, red, green, blue))
	}
	for i := 0; i < len(pixels); i += 4 {
		shade := float32(shadeOf(pixels[i:]))
		for c := range tint {
			// A float's max is a slow call in WebAssembly.
			if off := tint[c]*shade - float32(pixels[i+c]); off > rounding || off < -rounding {
				return assets.Color{}, false
			}
		}
	}
	return tint, true
}

func appendShades(to, pixels []byte, size int) []byte {
	for y := range size {
		upper, lower := pixels[4*size*y:], pixels[4*size*((y+1)%size):]
		for x := range size {
			left, right := 4*x, 4*((x+1)&(size-1))
			to = append(to, shadeOf(upper[left:]), shadeOf(upper[right:]), shadeOf(lower[left:]), shadeOf(lower[right:]))
		}
	}
	return to
}
