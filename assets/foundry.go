package assets

import "math"

// The patterns of a foundry cut into volcanic rock.

// basalt is upright columns of rock, each with a lit and a shaded side, broken at uneven heights.
func basalt(x, y float64) texel {
	const width = 32
	column, cx := int(x/width), centred(x, width)
	down := math.Mod(y+TextureSize*hash(column, 1)+0.3*cx*(2*hash(column, 2)-1)+TextureSize, TextureSize)
	ridge := 14 * (hash(column, 4) - 0.5)
	face := 0.56 + 0.16*hash(column, int(down/128)+5) + 0.06*noise(x, y, 16) - 0.0007*centred(down, 128)
	face *= mix(0.8, 1, cover(cx-ridge))
	return grey(slab(0.3, face, cx, centred(down, 128), 15.4, 63.4, 2))
}

// hexes is a floor of six-sided slabs.
func hexes(x, y float64) texel {
	const across, along = 64, 128 // between the middles of a row, and of every second row
	var shade, inside float64
	for row := range 2 {
		u, v := x+across/2*float64(row), y+along/2*float64(row)
		cx, cy := math.Abs(centred(u, across)), math.Abs(centred(v, along))
		if d := min(across/2-cx, (80-cx-2*cy)/math.Sqrt(5)); d > inside {
			shade, inside = hash(int(u/across)%4+4*row, int(v/along)%2), d
		}
	}
	return grey(mix(0.56+0.12*shade+0.04*noise(x, y, 16)+0.05*clamp(inside/5), 0.36, cover(inside-1)))
}

// riveted is lapped iron sheets, with rows of rivets and streaks under them.
func riveted(x, y float64) texel {
	row := int(y / 128)
	cx, cy := centred(x+float64(128*row), 256), centred(y, 128)
	face := 0.62 + 0.06*float64(row) + 0.1*noise(x, y, 4) - 0.1*noise(math.Mod(4*x, TextureSize), 0, 8)*clamp(0.5-cy/100)
	v := slab(0.25, face, cx, cy, 127.3, 63.3, 1)
	v = slab(v, 0.9*face, cx, cy+52, 127.3, 11.3, 1)
	return grey(slab(v*(1-0.4*cover(math.Hypot(centred(x, 32)-1, cy+50)-5)), 0.88, centred(x, 32), cy+52, 4, 4, 4))
}

// glaze is small, glossy wall tiles.
func glaze(x, y float64) texel {
	row := int(y / 32)
	along := x + float64(32*row)
	cy := centred(y, 32)
	return grey(slab(0.5, 0.74+0.12*hash(int(along/64)%4, row)-0.003*cy, centred(along, 64), cy, 31.2, 15.2, 3))
}

// embers is a black crust with glowing cracks.
func embers(x, y float64) texel {
	crust, edge := cells(x, y, 6)
	heat := clamp(1 - edge/(1.5+6*noise(x, y, 4)))
	cold := Color{0.2, 0.15, 0.16}.Mul(float32(0.7 + 0.5*crust))
	return texel{cold.Add(fire(heat).Mul(float32(clamp(3 * heat)))), clamp(3 * heat)}
}

// fire runs from dull red at 0 to pale yellow at 1.
func fire(heat float64) Color {
	h := float32(clamp(heat))
	return Color{0.55 + 0.9*h, 0.08 + 0.8*h*h, 0.03 + 0.45*h*h*h*h}
}

// furnace is flames behind bars, for one whole tile.
func furnace(x, y float64) texel {
	tongues := noise(x, y/4, 16) + 0.5*noise(x, y/2, 32)
	bars := cover(min(math.Abs(centred(x+16, 32))-3.5, math.Abs(centred(y+32, 64))-2.5))
	heat := 0.85*y/TextureSize + 0.45*tongues - 0.15
	return texel{fire(heat).Mul(float32(1 - bars)).Add(Color{0.1, 0.07, 0.07}.Mul(float32(bars))), 1 - bars}
}

// molten is glowing metal that runs downwards.
func molten(x, y float64) texel {
	return texel{fire(0.3 + 0.5*noise(math.Mod(8*x, TextureSize), y, 3) + 0.3*noise(math.Mod(8*x, TextureSize), y, 8)), 1}
}
