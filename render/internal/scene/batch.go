package scene

import "slices"

// Shader names what draws a batch.
type Shader uint8

// The shaders.
const (
	SurfaceShader Shader = iota // texture times lightmap; Color holds the lightmap position and the opacity
	TintedShader                // an opaque surface in shades of one tint, whose blue takes the place of the opacity
	SkyShader                   // Color holds the direction from the eye
	LiquidShader                // a surface that ripples
	PlainShader                 // every Style
	Shaders
)

// TakesLights tells whether the shader can add the mesh's lights.
func (s Shader) TakesLights() bool { return s == SurfaceShader || s == TintedShader }

// Mesh is triangles in the order of drawing.
type Mesh struct {
	Batches []Batch
	// Lights are in the camera's frame: right, down and ahead.
	Lights   []Light
	perPixel point // tiles
}

// Batch is what one call draws.
type Batch struct {
	Shader   Shader
	Lights   LightSet // that reach its polygons
	Vertices []Vertex
	Indices  []uint32
	tiles    [tileRows]uint64 // a bit for each that its polygons touch
}

// The picture is divided into this many tiles, to tell what overlaps.
const tileColumns, tileRows = 64, 36

type tileRect struct {
	columns     uint64
	top, bottom int
}

func (m *Mesh) reset(screen rect) {
	slices.Reverse(m.Batches) // each batch gets the buffers that it had before
	m.Lights = m.Lights[:0]
	m.Batches, m.perPixel = m.Batches[:0], point{tileColumns / screen.x1, tileRows / screen.y1}
}

// tilesIn returns the first and last column and row that r touches.
func (m *Mesh) tilesIn(r rect) (left, top, right, bottom int) {
	index := func(v float64, n int) int { return max(0, min(n-1, int(v))) }
	return index(r.x0*m.perPixel.x, tileColumns), index(r.y0*m.perPixel.y, tileRows), index(r.x1*m.perPixel.x, tileColumns), index(r.y1*m.perPixel.y, tileRows)
}

func (m *Mesh) tilesOf(points []point) tileRect {
	left, top, right, bottom := m.tilesIn(boundsOfPoints(points))
	return tileRect{2<<right - 1<<left, top, bottom + 1}
}

func (b *Batch) touches(r tileRect) bool {
	return slices.ContainsFunc(b.tiles[r.top:r.bottom], func(row uint64) bool { return row&r.columns != 0 })
}

// batchFor returns the nearest batch that a polygon can join. It may pass any
// batch that it does not overlap, so there are few, though walls and models
// take turns in depth.
func (m *Mesh) batchFor(how paint, r tileRect) *Batch {
	var found *Batch
	for i := len(m.Batches) - 1; i >= 0; i-- {
		b := &m.Batches[i]
		if b.Shader == how.shader && b.Lights == how.lights {
			found = b
		}
		if b.touches(r) {
			break
		}
	}
	if found == nil {
		m.Batches = slices.Grow(m.Batches, 1)[:len(m.Batches)+1]
		found = &m.Batches[len(m.Batches)-1]
		*found = Batch{Shader: how.shader, Lights: how.lights, Vertices: found.Vertices[:0], Indices: found.Indices[:0]}
	}
	for y := r.top; y < r.bottom; y++ {
		found.tiles[y] |= r.columns
	}
	return found
}

// reverse turns near to far into far to near.
func (m *Mesh) reverse() {
	slices.Reverse(m.Batches)
	for i := range m.Batches {
		slices.Reverse(m.Batches[i].Indices)
	}
}
