package scene

import (
	"math"
	"slices"
)

// bleed is how far an opaque polygon is grown, in pixels. The graphics card
// rounds corners, which would open pinholes where one ends on another's edge.
const bleed = 1.0 / 96

// Vertex has the fields of Ebitengine's, so that it converts. The card blends
// them linearly on screen, so what varies is divided by the depth, and the
// shader divides that out again.
type Vertex struct {
	DstX, DstY                     float32 // pixels
	SrcX, SrcY                     float32 // a source: the texture's cell
	ColorR, ColorG, ColorB, ColorA float32 // over the depth
	Custom0, Custom1               float32 // texture coordinates over the depth
	Custom2                        float32 // one over the depth
	Custom3                        float32 // the Style
	// A liquid, or a wall that a light reaches, has its ray from the eye in ColorB and Custom3 instead: right and down, at a depth of 1.
}

// paint says how a polygon is drawn.
type paint struct {
	shader     Shader
	style      Style  // for PlainShader
	source     source // for the others
	lights     LightSet
	opaque     bool
	multiplies bool
}

// add puts a polygon behind all that came before, and returns its vertices.
func (m *Mesh) add(poly []clipVertex, points []point, how paint) []Vertex {
	m.file(how, points)
	first := len(m.loose)
	m.loose = slices.Grow(m.loose, len(poly))[:first+len(poly)]
	vertices := m.loose[first:]
	for i := range poly {
		v, to := &poly[i], &vertices[i]
		q := float32(1 / v.w)
		to.DstX, to.DstY, to.SrcX, to.SrcY = float32(points[i].x), float32(points[i].y), how.source.x, how.source.y
		to.ColorR, to.ColorG, to.ColorB, to.ColorA = v.color[0]*q, v.color[1]*q, v.color[2]*q, v.color[3]*q
		to.Custom0, to.Custom1, to.Custom2, to.Custom3 = v.u*q, v.v*q, q, float32(how.style)
	}
	if how.opaque {
		grow(vertices, points, m.size)
	}
	return vertices
}

// grow moves each edge outwards by bleed, but no corner out of the picture: the
// driver would cut it off, and leave a sliver that it shades wrongly.
func grow(vertices []Vertex, points []point, size point) {
	const sharpest = 0.02 // limits how far the tip of a thin polygon shoots out
	outward := math.Copysign(bleed, area(points))
	closing := edgeNormal(points[len(points)-1], points[0])
	before := closing
	for i, p := range points {
		after := closing
		if i+1 < len(points) {
			after = edgeNormal(p, points[i+1])
		}
		mitre := outward / max(1+before.x*after.x+before.y*after.y, sharpest)
		vertices[i].DstX = within(p.x+(before.x+after.x)*mitre, size.x)
		vertices[i].DstY = within(p.y+(before.y+after.y)*mitre, size.y)
		before = after
	}
}

func within(v, limit float64) float32 {
	if v < 0 {
		return 0
	}
	if v > limit {
		return float32(limit)
	}
	return float32(v)
}

func edgeNormal(from, to point) point {
	dx, dy := to.x-from.x, to.y-from.y
	scale := 1 / (math.Sqrt(dx*dx+dy*dy) + 1e-9)
	return point{dy * scale, -dx * scale}
}

// area is positive for points that run clockwise in the picture.
func area(points []point) float64 {
	sum, from := 0.0, points[len(points)-1]
	for _, to := range points {
		sum += from.x*to.y - to.x*from.y
		from = to
	}
	return sum / 2
}
