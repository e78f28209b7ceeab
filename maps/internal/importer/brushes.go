package importer

import (
	"slices"
	"strings"

	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// body is the shapes of one entity.
type body struct {
	volumes []level.Volume
	sheets  []level.Patch
	solids  []physics.Brush
	opaque  []physics.Brush // those of solids that hide what is behind them
	glows   []glow
	models  []level.Model
	bounds  physics.Bounds
	pivot   *physics.Vec // the middle of its origin brush
}

// importShapes adds an entity's brushes and patches to the world, or makes a mover of them.
func (im *importer) importShapes(e *quake.Entity) {
	var rest physics.Vec
	switch {
	case e.Is("func_door func_door_secret func_door_rotating func_button func_plat func_plat2 func_train func_rotating func_bobbing"),
		e.Is("func_pendulum") && im.follows(quake.Quake3):
		var moves bool
		if rest, moves = im.importMover(e); moves {
			return
		}
	case e.Is("func_ladder trigger_ladder") && im.current():
		im.importLadder(e)
		return
	case e.Is("worldspawn func_group func_wall func_static func_illusionary func_water func_detail*"),
		e.Is("func_bossgate") && im.follows(quake.Quake1): // only the runes of a campaign open it
	case !e.Is("func_*"), e.Is("func_areaportal func_episodegate func_bossgate func_killbox func_ladder func_illusionary_visblocker"):
		return
	case len(e.Brushes)+len(e.Patches) == 0:
		return
	default: // it stands still, and does nothing
		im.Ignored = append(im.Ignored, oneLine(e.Class))
	}
	im.used[e] = true
	b := im.bodyOf(e, rest)
	im.Brushes, im.Sheets = append(im.Brushes, b.volumes...), append(im.Sheets, b.sheets...)
	im.fixed, im.glows = append(im.fixed, b.solids...), append(im.glows, b.glows...)
	im.Opaque, im.Models = append(im.Opaque, b.opaque...), append(im.Models, b.models...)
}

// importLadder makes an entity's brushes a ladder that is neither seen nor solid.
func (im *importer) importLadder(e *quake.Entity) {
	im.used[e] = true
	var b body
	for _, brush := range e.Brushes {
		if shape, _ := im.shapeOf(brush, physics.Vec{}); shape != nil {
			b.addLadder(sidesOf(shape))
		}
	}
	im.fixed = append(im.fixed, b.solids...)
}

// addLadder lets players climb the brush with these sides. It does not make that brush solid.
func (b *body) addLadder(sides []physics.Side) {
	if ladder, err := physics.NewBrush(sides, physics.Ladder); err == nil {
		b.solids = append(b.solids, ladder)
	}
}

func sidesOf(shape geom.Convex) []physics.Side {
	sides := make([]physics.Side, len(shape))
	for i, f := range shape {
		sides[i].Plane = f.Plane
	}
	return sides
}

func (im *importer) bodyOf(e *quake.Entity, shift physics.Vec) *body {
	b := &body{bounds: geom.Nothing()}
	fake := strings.HasSuffix(e.Class, "illusionary")
	if im.compiled != nil {
		im.addCompiled(b, e, shift, fake)
		return b
	}
	for _, brush := range e.Brushes {
		im.addBrush(b, brush, shift, fake)
	}
	for i := range e.Patches {
		im.addPatch(b, &e.Patches[i], shift, fake)
	}
	return b
}

// shapeOf returns a brush's shape and the sides that its facets number, or warns and returns nil.
func (im *importer) shapeOf(brush quake.Brush, shift physics.Vec) (geom.Convex, []quake.Side) {
	if len(brush.Sides) > maxBrushSides {
		im.warn(brush.Line, "this brush is left out: it has over %d sides", maxBrushSides)
		return nil, nil
	}
	sides := slices.DeleteFunc(slices.Clone(brush.Sides), func(s quake.Side) bool { return s.Plane.Normal == physics.Vec{} })
	planes := make([]physics.Plane, len(sides))
	for i := range sides {
		s := &sides[i]
		s.U, s.V, planes[i] = shifted(s.U, shift), shifted(s.V, shift), shifted(s.Plane, shift)
	}
	switch shape := geom.NewConvex(planes); {
	case len(shape) > 0 && !inReach(shape.Corners().Bounds()):
		im.warn(brush.Line, "this brush is left out: it is open on one side, or reaches past %d u", level.MaxImportCoordinate)
	case len(shape) < 4:
		im.warn(brush.Line, "this brush is left out: it has no volume")
	default:
		return shape, sides
	}
	return nil, nil
}

func shifted(p physics.Plane, by physics.Vec) physics.Plane {
	return physics.Plane{Normal: p.Normal, Dist: p.Dist + physics.Dot(p.Normal, by)}
}

func (im *importer) addBrush(b *body, brush quake.Brush, shift physics.Vec, fake bool) {
	shape, sides := im.shapeOf(brush, shift)
	if shape == nil {
		return
	}
	v := level.Volume{Shape: shape, Bounds: shape.Corners().Bounds(), Skins: make([]level.Skin, len(sides)), Line: brush.Line}
	walls, role := make([]physics.Side, len(shape)), quake.Nodraw
	for i, f := range shape {
		s := &sides[f.Index]
		own := im.roleOf(s)
		role, v.Glass = max(role, own), v.Glass || own == quake.Nodraw // such a side is transparent
		v.Skins[f.Index], walls[i] = im.textures.skin(s, own, fake), physics.Side{Plane: f.Plane, Surface: im.surfaceOf(s, own)}
		v.Glass = v.Glass || im.textures.seenThrough(v.Skins[f.Index])
		if own == quake.Wall && s.Shines(im.game) {
			b.glows = append(b.glows, glow{f, float64(s.Value)})
		}
	}
	if role == quake.Origin {
		centre := v.Bounds.Centre()
		b.pivot = &centre
	}
	v.Contents = contentsOf(role)
	if v.Contents == 0 || role == quake.Skip && im.allSkipped(sides) {
		return
	}
	v.Fake = role == quake.Mist || fake && v.Contents&physics.MaskLiquid == 0
	v.Glass = v.Contents == physics.Solid && (v.Glass || role == quake.Glass)
	if !v.Fake {
		solid, err := physics.NewBrush(walls, v.Contents)
		if err != nil {
			im.warn(brush.Line, "this brush is left out: %v", err)
			return
		}
		b.solids = append(b.solids, solid)
		if role != quake.Skip && v.Hides(im.textures.materials) {
			b.opaque = append(b.opaque, solid)
		}
	}
	im.addContents(b, brush.Line, sides, walls)
	b.bounds = b.bounds.Union(v.Bounds)
	if !role.Unseen() || role == quake.Caulk {
		b.volumes = append(b.volumes, v)
	}
}

func (im *importer) roleOf(s *quake.Side) quake.Role {
	named := im.textures.role(s.Texture)
	if named == quake.Wall && im.current() && s.LadderTool() {
		named = quake.Clip
	} else if named == quake.Wall && im.follows(quake.Quake2) {
		named = s.Quake2Liquid()
	}
	return s.Role(im.game, named)
}

// allSkipped tells whether a brush is one that the game's compiler drops. In Quake it is an unseen wall.
func (im *importer) allSkipped(sides []quake.Side) bool {
	return im.follows(quake.Quake2, quake.Quake3) && !slices.ContainsFunc(sides, func(s quake.Side) bool { return !s.Skipped(im.game) })
}

// addContents sees to what a brush can be besides a wall or a liquid.
func (im *importer) addContents(b *body, line int, sides []quake.Side, walls []physics.Side) {
	climbable := func(s quake.Side) bool {
		return s.Climbable(im.game) || im.textures.art.Script(folder+s.Texture).Has("ladder")
	}
	if im.current() && slices.ContainsFunc(sides, climbable) {
		b.addLadder(walls)
	}
	if im.follows(quake.Quake2) && slices.ContainsFunc(sides, func(s quake.Side) bool { return s.Flows() }) {
		const text = "currents and conveyors do not carry players"
		im.note(text, 1, line, text)
	}
}

// contentsOf returns 0 for a brush that is no part of the world.
func contentsOf(role quake.Role) physics.Contents {
	switch role {
	case quake.Nodraw, quake.Note, quake.Origin:
		return 0
	case quake.Clip, quake.FlaggedClip:
		return physics.PlayerClip
	case quake.Water:
		return physics.Water
	case quake.Slime:
		return physics.Slime
	case quake.Lava:
		return physics.Lava
	}
	return physics.Solid
}

func (im *importer) surfaceOf(s *quake.Side, role quake.Role) (surface physics.Surface) {
	if role == quake.Sky {
		surface |= physics.Sky
	}
	if s.Slick(im.game) {
		surface |= physics.Slick
	}
	if s.Harmless() {
		surface |= physics.Harmless
	}
	return surface | im.textures.surface(s.Texture)
}
