// Package scene turns a map and loose polygons into one list of screen
// triangles, farthest first, for a renderer that has no depth buffer. It knows
// no graphics library, and allocates nothing once its buffers have grown.
//
// A picture is made in these stages:
//   - Begin sets the camera (view.go), and finds which walls are seen
//     (survey.go) and which are covered by nearer ones (cover.go).
//   - Add collects the loose polygons, and AddMover those of doors and lifts (movers.go). Begin has added the sprites (sprites.go).
//   - Finish walks the map's tree from near to far (walk.go), cutting the loose
//     polygons along the way (divide.go) and ordering those that share a leaf
//     (order.go).
//   - A face may have layers (layers.go), and a sky a box (sky.go).
//   - All that is clipped and projected (clip.go, mesh.go), gathered by shader
//     (batch.go), and reversed.
package scene

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"hindsight/physics"
)

// Style says how a loose polygon is shaded. The plain shader has the same numbers.
type Style uint8

// The styles. Disc and Ring take texture coordinates from -1 to 1.
const (
	Flat   Style = iota // the colour as it is
	Disc                // fades out from the middle
	Ring                // brightest near the rim
	Rimmed              // opaque, and black where a texture coordinate is beyond -1 or 1
)

// Color is red, green and blue, already multiplied by the alpha that follows
// them. With an alpha of zero it adds light.
type Color = mgl32.Vec4

// Corner is a corner of a polygon in the world.
type Corner struct {
	Pos   physics.Vec
	U, V  float32
	Color Color
}

// Builder makes the picture of one view. The zero value is ready.
type Builder struct {
	lens  lens
	world *World
	now   float64 // s
	flow  float32 // how far liquids have drifted, in tiles
	cover cover
	mesh  Mesh

	survey       survey
	backdropRect rect // around the pixels that no wall fills
	hasBackdrop  bool
	sky          *face // the last that was drawn of the sky

	corners []Corner
	pieces  []piece
	held    int // pieces from this index on are drawn over the world
	lists   arena

	poly, spare []clipVertex
	whole       []clipVertex // a face, while its layers take its place
	points      []point
	far         []Corner
}

// Begin starts a picture. With a nil world only the loose polygons are drawn.
func (b *Builder) Begin(view View, world *World, now time.Duration) {
	const flowPeriod = 24 * time.Second
	b.lens, b.world, b.now = newLens(view), world, now.Seconds()
	b.flow = float32(now%flowPeriod) / float32(flowPeriod)
	b.corners, b.pieces, b.held, b.sky = b.corners[:0], b.pieces[:0], -1, nil
	b.mesh.reset(b.lens.screen)
	b.cover.reset(view.Width, view.Height)
	if world != nil {
		b.surveyWorld()
		b.addSprites()
	}
}

// InView reports whether any of a sphere may be seen, past the walls.
func (b *Builder) InView(centre physics.Vec, radius float64) bool {
	return b.lens.seesSphere(centre, radius) && !b.hidden(&box{centre, physics.Vec{radius, radius, radius}})
}

// Add copies in a flat convex polygon, which is seen from both sides.
func (b *Builder) Add(style Style, corners []Corner) {
	plane, ok := planeOf(corners)
	if !ok {
		return
	}
	b.pieces = append(b.pieces, piece{first: int32(len(b.corners)), count: int32(len(corners)), style: style, plane: plane})
	b.corners = append(b.corners, corners...)
}

// Overlay puts the polygons that are added after it in front of all the others,
// so that a held weapon never sinks into a wall.
func (b *Builder) Overlay() { b.held = len(b.pieces) }

// Finish returns the picture, which is valid until the next Begin.
func (b *Builder) Finish() *Mesh {
	if b.held < 0 {
		b.held = len(b.pieces)
	}
	b.lists.used = 0
	all := b.lists.take(len(b.pieces))
	for i := range all {
		all[i] = int32(i)
	}
	loose, held := all[:b.held], all[b.held:]
	b.order(held)
	if b.world == nil {
		b.order(loose)
	} else {
		b.walk(b.world.root, loose)
		b.backdrop()
	}
	b.mesh.finish()
	return &b.mesh
}
