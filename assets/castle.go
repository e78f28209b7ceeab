package assets

import "math"

// The patterns of a castle.

// ashlar is dressed stone in courses, with blocks of uneven length and worn edges.
func ashlar(x, y float64) texel {
	course := int(y / 64)
	along := math.Mod(x+[...]float64{0, 150, 57, 201}[course], TextureSize)
	joint := 96 + 64*hash(course, 3)
	block, cx, half := 0, along-joint/2, joint/2
	if along > joint {
		block, cx, half = 1, along-(joint+TextureSize)/2, (TextureSize-joint)/2
	}
	wear := 1.8 * noise(x, y, 16)
	face := 0.72 + 0.15*hash(block, course) + 0.07*noise(x, y, 8) + 0.025*noise(x, y, 48) - 0.0008*centred(y, 64)
	return grey(slab(0.52, face, cx, centred(y, 64), half-0.3-wear, 31.7-wear, 5))
}

// cells cuts the tile into n by n uneven cells. It returns a fixed value in 0..1 for the cell at a point, and the distance to its edge.
func cells(x, y float64, n int) (value, edge float64) {
	size := TextureSize / float64(n)
	var offsets [9][2]float64 // to the middles of the cells around
	nearest, least := 0, math.Inf(1)
	for k := range offsets {
		i, j := int(x/size)+k%3-1, int(y/size)+k/3-1
		u, v := (i+n)%n, (j+n)%n
		dx, dy := (float64(i)+0.15+0.7*hash(u, v))*size-x, (float64(j)+0.15+0.7*hash(u+n, v))*size-y
		offsets[k] = [2]float64{dx, dy}
		if d := dx*dx + dy*dy; d < least {
			nearest, least, value = k, d, hash(u, v+n)
		}
	}
	edge = size
	for k, o := range offsets {
		if k != nearest {
			dx, dy := o[0]-offsets[nearest][0], o[1]-offsets[nearest][1]
			edge = min(edge, (o[0]*o[0]+o[1]*o[1]-least)/(2*math.Sqrt(dx*dx+dy*dy)))
		}
	}
	return value, edge
}

// flagstone is paving of uneven stones.
func flagstone(x, y float64) texel {
	stone, edge := cells(x, y, 5)
	face := 0.62 + 0.13*stone + 0.05*noise(x, y, 12) + 0.06*clamp(edge/6)
	return grey(mix(face, 0.5, cover(edge-1.1)))
}

// shingle is a roof of overlapping scales.
func shingle(x, y float64) texel {
	y = math.Mod(y+32, TextureSize)
	row := int(y / 64)
	along := x + float64(32*row)
	down := y - float64(64*row)
	face := 0.5 + 0.004*down + 0.12*hash(int(along/64)%4, row)
	return grey(slab(0.36, face, centred(along, 64), down, 31, 63, 26))
}

// frieze is a carved band of diamonds between two ledges, one tile high.
func frieze(x, y float64) texel {
	cx, cy := math.Abs(centred(x, 256)), centred(y, 256)
	diamond := (cx + math.Abs(cy) - 80) / math.Sqrt2
	v := mix(0.5+0.1*clamp((cy+88)/50), 0.84, cover(math.Abs(diamond+12)-12))
	v = mix(v, 0.84, cover(math.Hypot(cx-128, cy)-18))
	return grey(mix(v, 0.9-0.0005*cy, cover(88-math.Abs(cy))))
}

// leaded is a glowing window of diamond panes.
func leaded(x, y float64) texel {
	u, v := x+y, x-y+TextureSize
	lit := cover(max(math.Abs(centred(u, 128)), math.Abs(centred(v, 128))) - 56)
	i, j := int(u/128), int(v/128)
	t := grey(mix(0.15, 0.62+0.38*hash((i+j)%4, (i-j+4)%4), lit))
	t.glow = lit
	return t
}

// compass is an inlaid star of eight points within rings, for one whole tile.
func compass(x, y float64) texel {
	cx, cy := centred(x, 256), centred(y, 256)
	r := math.Hypot(cx, cy)
	v := mix(0.5, 0.9, cover(min(math.Abs(r-118)-5, math.Abs(r-104)-1.5, math.Abs(r-58)-1.5)))
	for _, star := range [...]struct{ x, y, reach float64 }{{(cx + cy) / math.Sqrt2, (cy - cx) / math.Sqrt2, 78}, {cx, cy, 102}} {
		long, short := max(math.Abs(star.x), math.Abs(star.y)), min(math.Abs(star.x), math.Abs(star.y))
		shade := 0.95
		if star.x*star.y > 0 == (math.Abs(star.x) == long) {
			shade = 0.72
		}
		v = mix(v, shade, cover(short-0.24*(star.reach-long)))
	}
	return grey(v)
}

// carpet is woven cloth with a lattice of diamonds.
func carpet(x, y float64) texel {
	d := (math.Abs(centred(x, 128)) + math.Abs(centred(y, 128))) / math.Sqrt2
	return grey(mix(0.66+0.04*noise(x, y, 64), 0.86, cover(min(math.Abs(d-45)-1.5, d-9))))
}
