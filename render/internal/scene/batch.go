package scene

import "slices"

// Shader names what draws a batch.
type Shader uint8

// The shaders.
const (
	SurfaceShader  Shader = iota // texture times lightmap; Color holds the lightmap position and the opacity
	TintedShader                 // an opaque surface in shades of one tint, whose blue takes the place of the opacity
	SkyShader                    // Color holds the direction from the eye
	LiquidShader                 // a surface that ripples
	PlainShader                  // every Style
	LitLayerShader               // a layer times the lightmap; Color holds the lightmap position and the strength
	LayerShader                  // a layer by itself
	CloudShader                  // a layer on the sky; Color holds the direction from the eye
	Shaders
)

// TakesLights tells whether the shader can add the mesh's lights.
func (s Shader) TakesLights() bool { return s == SurfaceShader || s == TintedShader }

// Mesh is triangles in the order of drawing.
type Mesh struct {
	Batches []Batch
	// Lights are in the camera's frame: right, down and ahead.
	Lights   []Light
	size     point // in pixels
	perPixel point // tiles

	// Polygons gather here from near to far, and are then sorted into the batches' shares of
	// the last two. Buffers of its own would have each batch grow to the size of the largest.
	polygons        []polygon
	loose, vertices []Vertex
	indices         []uint32
}

// polygon is a run of Mesh.loose.
type polygon struct{ batch, count int32 }

// Batch is what one call draws.
type Batch struct {
	Shader Shader
	Lights LightSet // that reach its polygons
	// Multiplies tells that its colours are multiplied by what lies behind, before they are added.
	Multiplies bool
	Opaque     bool // all of its polygons are
	Vertices   []Vertex
	Indices    []uint32
	tiles      [tileRows]uint64 // a bit for each that its polygons touch

	corners, triangles int
}

// The picture is divided into this many tiles, to tell what overlaps.
const tileColumns, tileRows = 64, 36

type tileRect struct {
	columns     uint64
	top, bottom int
}

func (m *Mesh) reset(screen rect) {
	m.Lights, m.polygons, m.loose = m.Lights[:0], m.polygons[:0], m.loose[:0]
	m.size = point{screen.x1, screen.y1}
	m.Batches, m.perPixel = m.Batches[:0], point{tileColumns / screen.x1, tileRows / screen.y1}
}

// tilesIn returns the first and last column and row that r touches.
func (m *Mesh) tilesIn(r rect) (left, top, right, bottom int) {
	index := func(v float64, n int) int { return max(0, min(n-1, int(v))) }
	return index(r.x0*m.perPixel.x, tileColumns), index(r.y0*m.perPixel.y, tileRows),
		index(r.x1*m.perPixel.x, tileColumns), index(r.y1*m.perPixel.y, tileRows)
}

func (m *Mesh) tilesOf(points []point) tileRect {
	left, top, right, bottom := m.tilesIn(boundsOfPoints(points))
	return tileRect{2<<right - 1<<left, top, bottom + 1}
}

func (b *Batch) touches(r tileRect) bool {
	var filled uint64
	for _, row := range b.tiles[r.top:r.bottom] {
		filled |= row
	}
	return filled&r.columns != 0
}

// file gives a polygon to the latest batch that it can join. It may pass any
// batch that it does not overlap, so there are few, though walls and models
// take turns in depth.
func (m *Mesh) file(how paint, points []point) {
	r, found := m.tilesOf(points), len(m.Batches)
	for i := len(m.Batches) - 1; i >= 0; i-- {
		b := &m.Batches[i]
		if b.Shader == how.shader && b.Lights == how.lights && b.Multiplies == how.multiplies {
			found = i
		}
		if found == i || b.touches(r) {
			break
		}
	}
	if found == len(m.Batches) {
		m.Batches = append(m.Batches, Batch{Shader: how.shader, Lights: how.lights, Multiplies: how.multiplies, Opaque: true})
	}
	b := &m.Batches[found]
	b.Opaque = b.Opaque && how.opaque
	for y := r.top; y < r.bottom; y++ {
		b.tiles[y] |= r.columns
	}
	b.corners, b.triangles = b.corners+len(points), b.triangles+len(points)-2
	m.polygons = append(m.polygons, polygon{int32(found), int32(len(points))})
}

// finish fills the batches, and turns near to far into far to near.
func (m *Mesh) finish() {
	m.vertices, m.indices = slices.Grow(m.vertices[:0], len(m.loose)), slices.Grow(m.indices[:0], 3*len(m.loose))
	vertices, indices := m.vertices, m.indices
	for i := range m.Batches {
		b := &m.Batches[i]
		b.Vertices, b.Indices = vertices[:0:b.corners], indices[:0:3*b.triangles]
		vertices, indices = vertices[b.corners:b.corners], indices[3*b.triangles:3*b.triangles]
	}
	end := len(m.loose)
	for _, p := range slices.Backward(m.polygons) {
		b, start := &m.Batches[p.batch], end-int(p.count)
		first := uint32(len(b.Vertices))
		b.Vertices, end = append(b.Vertices, m.loose[start:end]...), start
		for i := first + 2; i < uint32(len(b.Vertices)); i++ {
			b.Indices = append(b.Indices, first, i-1, i)
		}
	}
	slices.Reverse(m.Batches)
}
