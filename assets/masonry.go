package assets

import "math"

// brick is courses of stone, each set off by half a block.
func brick(x, y float64) texel {
	course := math.Floor(y / 32)
	along := x + 32*math.Mod(course, 2)
	face := 0.64 + 0.11*hash(int(along/64)%4, int(course)) + 0.05*noise(x, y, 32)
	return grey(slab(0.45, face, centred(along, 64), centred(y, 32), 31, 15, 2))
}

// rock is rough, with faint veins. It serves for earth, snow and grass too.
func rock(x, y float64) texel {
	coarse := 0.65*noise(x, y, 4) + 0.35*noise(x, y, 16)
	vein := clamp(1 - 25*math.Abs(coarse-0.5))
	return grey(0.54 + 0.16*coarse + 0.06*noise(x, y, 32) + 0.05*noise(x, y, 64) - 0.05*vein)
}

// wood is upright boards, whose ends are staggered.
func wood(x, y float64) texel {
	board := int(x / 32)
	grain := noise(math.Mod(4*x, TextureSize), math.Mod(y+float64(57*board), TextureSize), 8)
	face := 0.58 + 0.1*hash(board, 7) + 0.08*grain
	return grey(slab(0.36, face, centred(x, 32), centred(y+float64(96*board), 256), 15.3, 127.3, 0))
}
