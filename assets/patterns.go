package assets

import "math"

// The patterns are large, calm shapes: fine noise would shimmer at a distance
// and hide the players.

// panel is a wall of light slabs in courses, each offset by half.
func panel(x, y float64) texel {
	row := int(y / 128)
	cx, cy := centred(x+float64(row)*128, 256), centred(y, 128)
	face := 0.86 - 0.05*float64(row) - 0.0003*cy
	v := slab(0.3, face, cx, cy, 126.5, 62.5, 5)
	v = mix(v, 0.5, cover(roundBox(math.Abs(cx)-114, math.Abs(cy)-50, 2.5, 2.5, 2.5)))
	if row == 1 && math.Abs(cx-76) < 20 {
		v = mix(v, 0.48, cover(roundBox(centred(cx-56, 10), cy-38, 1.8, 12, 1.8)))
	}
	return grey(v)
}

// plate is a floor of bolted squares.
func plate(x, y float64) texel {
	cx, cy := centred(x, 128), centred(y, 128)
	face := 0.62 + 0.05*float64((int(x/128)+int(y/128))%2)
	v := slab(0.25, face, cx, cy, 62.8, 62.8, 6)
	v *= 1 - 0.09*cover(math.Abs(roundBox(cx, cy, 46, 46, 12))-1)
	return grey(mix(v, 0.38, cover(roundBox(math.Abs(cx)-53, math.Abs(cy)-53, 2.5, 2.5, 2.5))))
}

// tile is pale octagons with dark diamonds between them.
func tile(x, y float64) texel {
	cx, cy := math.Abs(centred(x, 128)), math.Abs(centred(y, 128))
	corner := (cx + cy - 112) / math.Sqrt2
	v := mix(0.42, 0.78+0.06*hash(int(x/128), int(y/128)), cover(corner))
	seam := min(math.Abs(corner), max(64-max(cx, cy), corner))
	return grey(mix(v, 0.36, cover(seam-1.1)))
}

// concrete is cast slabs with tie holes.
func concrete(x, y float64) texel {
	face := 0.68 + 0.05*noise(x, y, 4) + 0.02*noise(x, y, 16)
	v := slab(0.45, face, centred(x, 256), centred(y, 128), 127.3, 63.3, 0)
	return grey(mix(v, 0.45, cover(roundBox(centred(x, 64), centred(y, 64), 2, 2, 2))))
}

// rib is upright slats.
func rib(x, y float64) texel {
	cx := centred(x, 32)
	return grey(slab(0.27, 0.62-0.003*cx, cx, centred(y, 256), 13, 126, 3))
}

// grate is a metal floor with rows of slots.
func grate(x, y float64) texel {
	v := slab(0.2, 0.52, centred(x, 256), centred(y, 256), 126, 126, 4)
	slot := roundBox(centred(x, 128), centred(y, 32), 50, 7, 7)
	return grey(mix(v, 0.14, cover(slot)))
}

// tread is a floor of raised bars, crossing by turns.
func tread(x, y float64) texel {
	cx, cy := centred(x, 32), centred(y, 32)
	w, h := 11.0, 3.5
	if (int(x/32)+int(y/32))%2 == 1 {
		w, h = h, w
	}
	return grey(slab(0.56, 0.66, cx, cy, w, h, 3.5))
}

// trim is dark metal. It is nearly plain, so that a strip of any width looks whole.
func trim(x, y float64) texel {
	v := 0.24 + 0.015*noise(x, y, 4)
	return grey(mix(v, 0.15, cover(127-math.Abs(centred(x, 256))-0.5)))
}

// hazard is slanted yellow and black stripes.
func hazard(x, y float64) texel {
	t := float32(cover((math.Abs(centred(x+y, 128)) - 32) / math.Sqrt2))
	return texel{color: Color{0.13, 0.13, 0.15}.Mul(1 - t).Add(Color{0.98, 0.76, 0.12}.Mul(t))}
}

// crate is one face of a framed box.
func crate(x, y float64) texel {
	cx, cy := centred(x, 256), centred(y, 256)
	v := slab(0.18, 0.3, cx, cy, 127, 127, 6)
	v = slab(v, 0.88, cx, cy, 108, 108, 22)
	if math.Abs(cy) < 72 {
		v = mix(v, 0.62, cover(roundBox(cx, centred(cy+24, 48), 72, 6, 6)))
	}
	return grey(v)
}

// glow is even light, for strips.
func glow(_, _ float64) texel { return texel{Color{1, 1, 1}, 1} }

// lamp is a glowing pane in a dark frame.
func lamp(x, y float64) texel {
	d := roundBox(centred(x, 256), centred(y, 256), 108, 108, 20)
	lit := cover(d)
	t := grey(mix(0.22, 0.82+0.18*clamp(-d/40), lit))
	t.glow = lit
	return t
}

// circuit is a dark wall with rows of glowing bars.
func circuit(x, y float64) texel {
	cx, cy := centred(x, 64), centred(y, 256)
	length := 30 + 70*hash(int(x/64), 7)
	lit := cover(roundBox(cx, cy, 3.5, length, 3.5))
	t := grey(mix(slab(0.1, 0.2, cx, cy, 30.5, 126.5, 4), 1, lit))
	t.glow = lit
	return t
}

// rings is glowing circles round a bright middle, for pads and teleporters.
func rings(x, y float64) texel {
	r := math.Hypot(centred(x, 256), centred(y, 256))
	lit := cover(min(r-26, max(math.Abs(centred(r-36, 44))-8, r-124)))
	t := grey(mix(0.55-0.0015*r, 1, lit))
	t.glow = mix(0.7, 1, lit)
	return t
}

// veins is 1 along a net of wandering lines and 0 far from them.
func veins(x, y float64) float64 {
	x, y = x+40*noise(x, y, 5), y+40*noise(y, x, 6)
	return clamp(1 - 4*math.Abs(noise(x, y, 7)-0.5))
}

// ripples is a liquid with bright crests.
func ripples(x, y float64) texel {
	v := veins(x, y)
	t := grey(0.68 + 0.32*v*v*v)
	t.glow = 0.35
	return t
}

// lava is hot veins between red crust.
func lava(x, y float64) texel {
	v := float32(veins(x, y))
	return texel{Color{0.65 + 0.5*v, 0.1 + 0.62*v*v, 0.03 + 0.2*v*v*v*v}, 1}
}

// glass is a pane with slanted glints and a pale rim.
func glass(x, y float64) texel {
	glint := cover(math.Abs(centred(x+y, 256))-14) + cover(math.Abs(centred(x+y+34, 256))-4)
	rim := cover(124 - max(math.Abs(centred(x, 256)), math.Abs(centred(y, 256))))
	t := grey(0.62 + 0.38*max(rim, 0.6*glint))
	t.glow = 0.5
	return t
}

// clouds has the cover of cloud in green, and in red how bright it is: the side
// where it thins out catches the light.
func clouds(x, y float64) texel {
	thickness := func(x, y float64) float64 {
		return 0.55*noise(x, y, 4) + 0.27*noise(x, y, 9) + 0.12*noise(x, y, 19)
	}
	n := thickness(x, y)
	lit := 0.75 + 6*(n-thickness(x+4, y+3)) - 2*(n-0.5)
	n += 0.04*noise(x, y, 41) + 0.02*noise(x, y, 83)
	return texel{Color{float32(clamp(lit)), float32(clamp((n - 0.48) * 6)), 0}, 1}
}
