package assets

import "math"

// The patterns of an old factory.

// clinker is small bricks of many shades, in pale mortar.
func clinker(x, y float64) texel {
	row := int(y / 16)
	along := x + 64.0/3*float64(row%2)
	face := 0.58 + 0.17*hash(int(along*6/TextureSize)%6, row) + 0.1*noise(x, y, 4)
	return grey(slab(0.8, face, centred(along, TextureSize/6.0), centred(y, 16), 20.5, 7.2, 1))
}

// corrugated is wavy sheets, bolted on and weathered.
func corrugated(x, y float64) texel {
	y = math.Mod(y+128, TextureSize)
	wave := math.Sin(2 * math.Pi * x / 16)
	face := 0.68 + 0.08*wave + 0.07*hash(int(x/64), 11) + 0.06*noise(x, y, 4) - 0.16*clamp(1-y/14)
	return grey(mix(face, 0.35, cover(math.Hypot(centred(x+4, 32), y-240)-2)))
}

// screed is a stained concrete floor with sawn joints.
func screed(x, y float64) texel {
	stain := clamp(4 * (0.6*noise(x, y, 5) + 0.4*noise(x, y, 17) - 0.55))
	face := 0.66 + 0.05*hash(int(x/128), int(y/128)) + 0.03*noise(x, y, 64) - 0.08*stain
	return grey(slab(0.42, face, centred(x, 128), centred(y, 128), 63.5, 63.5, 0))
}

// truss is a lattice girder, one tile high.
func truss(x, y float64) texel {
	cx, cy := math.Abs(centred(x, 256)), centred(y, 256)
	v := mix(0.22, 0.7, cover(math.Abs(cx-math.Abs(cy)*1.15)/1.5-11))
	v = mix(v, 0.76, cover(114-cx))
	v = mix(v, 0.86-0.0006*cy, cover(96-math.Abs(cy)))
	return grey(mix(v, 0.5, cover(math.Hypot(centred(x, 64), math.Abs(cy)-112)-6)))
}

// panes is a glowing window of many panes, some of them grimy.
func panes(x, y float64) texel {
	lit := cover(roundBox(centred(x, 64), centred(y, 128), 28.5, 60, 0))
	grime := hash(int(x/64), int(y/128)+21)
	t := grey(mix(0.16, 0.97-0.35*grime*grime-0.0008*centred(y, 128), lit))
	t.glow = lit
	return t
}

// dial is the lit face of a clock, for one whole tile.
func dial(x, y float64) texel {
	cx, cy := centred(x, 256), centred(y, 256)
	r, angle := math.Hypot(cx, cy), math.Atan2(cx, -cy)
	hand := func(hour, length, width float64) float64 {
		sin, cos := math.Sincos(angle - hour*math.Pi/6)
		return roundBox(r*sin, r*cos-length/2+8, width, length/2+8, width)
	}
	marks := roundBox(r*centred(angle+math.Pi/12, math.Pi/6), r-94, 3.5, 12, 0)
	lit := 1 - cover(min(marks, 116-r, math.Abs(r-74)-0.6, r-10, hand(10.1, 56, 5), hand(1.6, 88, 3.5)))
	t := grey(mix(0.14, 1-0.0015*r, lit))
	t.glow = lit
	return t
}

// gear is a toothed wheel with six spokes on a dark ground, for one whole tile.
func gear(x, y float64) texel {
	shape := func(x, y float64) float64 {
		r, angle := math.Hypot(x, y), math.Atan2(y, x)
		teeth := max(math.Abs(r*centred(angle, math.Pi/9))-9+0.25*(r-112), r-124)
		spokes := max(math.Abs(r*math.Sin(centred(angle, math.Pi/3)))-9, r-100)
		return max(min(math.Abs(r-93)-13, max(teeth, 100-r), spokes, r-30), 11-r)
	}
	cx, cy := centred(x, 256), centred(y, 256)
	bevel := 0.2 * (cover(shape(cx+1.5, cy+3)) - cover(shape(cx-1.5, cy-3)))
	return grey(mix(0.2-0.08*cover(shape(cx-3, cy-6)), 0.76+0.06*noise(x, y, 8)+bevel, cover(shape(cx, cy))))
}
