package importer

import (
	"errors"
	"strconv"
	"strings"

	"hindsight/maps/internal/art"
	"hindsight/maps/internal/bsp"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/parallel"
	"hindsight/physics"
)

// compiledShapes joins a compiled map's models to its entities.
// These get brushes and patches as a .map file's have, so the same code reads both.
type compiledShapes struct {
	*bsp.File
	models map[*quake.Entity]level.Model
	parallel.Breather
}

// ImportCompiled returns the level of a compiled map. An error starts with the number of a line among its entities.
func ImportCompiled(file string, b *bsp.File, looks *art.Set) (*level.Level, error) {
	f, err := Parse(b.Entities)
	if err != nil {
		return nil, err
	} else if f.Brushes > 0 || len(f.Entities) == 0 || f.Entities[0].Class != "worldspawn" {
		return nil, errors.New("1: the compiled map is damaged: its entities must start with a worldspawn, and have no brushes")
	}
	f.Game = quake.Quake3
	c := &compiledShapes{File: b, models: map[*quake.Entity]level.Model{}}
	c.attach(f)
	im := newImporter(file, f, looks)
	im.compiled, im.Compiled = c, &level.Compiled{GridStep: gridStep(&f.Entities[0])}
	for i, drawn := range b.ShadersDrawn() {
		im.Compiled.Looks = append(im.Compiled.Looks, level.Look{Material: level.NoMaterial})
		if drawn {
			im.Compiled.Looks[i] = im.textures.lookOfShader(&b.Shaders[i])
		}
	}
	l, err := im.run(f)
	if err == nil {
		l.Compiled.MostCuts = im.mostCuts
	}
	return l, err
}

func gridStep(world *quake.Entity) physics.Vec {
	if step, ok := world.Vec("gridsize"); ok && min(step[0], step[1], step[2]) >= 1 {
		return step
	}
	return physics.Vec{64, 64, 128}
}

// attach gives each model to the first entity that names it. A model is stored as seen from its entity's origin.
func (c *compiledShapes) attach(f *quake.File) {
	taken := make([]bool, len(c.Models))
	for i := range f.Entities {
		e, model := &f.Entities[i], level.Model{}
		if i > 0 {
			digits, starred := strings.CutPrefix(e.Keys["model"], "*")
			index, err := strconv.Atoi(digits)
			if !starred || err != nil || index < 1 || index >= len(c.Models) || taken[index] {
				continue
			}
			model.Index, taken[index] = index, true
			model.Shift, _ = e.Vec("origin")
		}
		c.models[e] = model
		for _, b := range bsp.Of(c.Brushes, c.Models[model.Index].Brushes) {
			brush := quake.Brush{Line: e.Line}
			for _, s := range bsp.Of(c.Sides, b.Sides) {
				brush.Sides = append(brush.Sides, quake.Side{Plane: shifted(c.Planes[s.Plane].Wide(), model.Shift)})
			}
			e.Brushes = append(e.Brushes, brush)
		}
		for _, face := range bsp.Of(c.Faces, c.Models[model.Index].Faces) {
			if face.Kind == bsp.Patch {
				e.Patches = append(e.Patches, quake.Patch{Line: e.Line, Points: c.ControlPoints(&face)})
			}
		}
		f.Brushes += len(e.Brushes) + len(e.Patches)
	}
}

// addCompiled builds only what collides. The faces are in the file.
func (im *importer) addCompiled(b *body, e *quake.Entity, shift physics.Vec, fake bool) {
	c := im.compiled
	model, ok := c.models[e]
	if !ok {
		return
	}
	model.Shift = model.Shift.Add(shift)
	m := &c.Models[model.Index]
	b.models = append(b.models, model)
	if fake {
		return
	}
	for _, brush := range bsp.Of(c.Brushes, m.Brushes) {
		c.Breathe()
		im.addCompiledBrush(b, brush, model.Shift, e.Line)
	}
	for _, face := range bsp.Of(c.Faces, m.Faces) {
		if face.Kind == bsp.Patch {
			c.Breathe()
			im.addCompiledPatch(b, &face, model.Shift)
		}
	}
	b.bounds = physics.Bounds{Min: bsp.Wide(m.Min), Max: bsp.Wide(m.Max)}.Shift(model.Shift)
}

func contentsOfShader(s *bsp.Shader) physics.Contents {
	switch c := s.Contents; {
	case c&bsp.Solid != 0:
		return physics.Solid
	case c&bsp.PlayerClip != 0:
		return physics.PlayerClip
	case c&bsp.Lava != 0:
		return physics.Lava
	case c&bsp.Slime != 0:
		return physics.Slime
	case c&bsp.Water != 0:
		return physics.Water
	}
	return 0
}

func surfaceOfShader(s *bsp.Shader) (surface physics.Surface) {
	for _, flag := range [...]struct {
		theirs bsp.Surface
		ours   physics.Surface
	}{{bsp.Slick, physics.Slick}, {bsp.NoDamage, physics.Harmless}, {bsp.Sky, physics.Sky}} {
		if s.Surface&flag.theirs != 0 {
			surface |= flag.ours
		}
	}
	return surface
}

func (im *importer) addCompiledBrush(b *body, brush bsp.Brush, shift physics.Vec, line int) {
	c := im.compiled
	shader := &c.Shaders[brush.Shader]
	if brush.Sides.Count > maxBrushSides {
		im.warn(line, "a brush is left out: it has over %d sides", maxBrushSides)
		return
	}
	hides := contentsOfShader(shader) == physics.Solid && shader.Contents&bsp.Translucent == 0
	sides, climbable := make([]physics.Side, 0, brush.Sides.Count), false
	for _, s := range bsp.Of(c.Sides, brush.Sides) {
		sides = append(sides, physics.Side{Plane: shifted(c.Planes[s.Plane].Wide(), shift), Surface: surfaceOfShader(&c.Shaders[s.Shader])})
		climbable = climbable || c.Shaders[s.Shader].Surface&bsp.Ladder != 0
		material := im.Compiled.Looks[s.Shader].Material
		hides = hides && c.Shaders[s.Shader].Contents&bsp.Translucent == 0 &&
			(material == level.NoMaterial || im.textures.materials[material].Opacity >= 1)
	}
	if climbable {
		b.addLadder(sides)
	}
	if contentsOfShader(shader) == 0 {
		return
	}
	// Compilers leave slivers with no volume, which stop nothing that their neighbours do not.
	if solid, err := physics.NewBrush(sides, contentsOfShader(shader)); err == nil && inReach(solid.Bounds()) {
		b.solids = append(b.solids, solid)
		if hides {
			b.opaque = append(b.opaque, solid)
		}
	}
}

// addCompiledPatch cuts a patch just as it is drawn.
func (im *importer) addCompiledPatch(b *body, face *bsp.Face, shift physics.Vec) {
	shader := &im.compiled.Shaders[face.Shader]
	contents := contentsOfShader(shader) & physics.MaskPlayer
	if contents == 0 || contents == physics.Solid && shader.Surface&bsp.NonSolid != 0 {
		return
	}
	patch := quake.Patch{Points: im.compiled.ControlPoints(face)}
	for piece := range patch.Pieces(im.mostCuts) {
		if polygon, plane := piece.Shifted(shift); inReach(polygon.Bounds()) {
			b.addSlab(polygon, physics.Side{Plane: plane, Surface: surfaceOfShader(shader)}, contents)
		}
	}
}

func roleOfShader(s *bsp.Shader) quake.Role {
	switch contents := contentsOfShader(s); {
	case s.Surface&bsp.Sky != 0:
		return quake.Sky
	case contents == physics.Lava:
		return quake.Lava
	case contents == physics.Slime:
		return quake.Slime
	case contents == physics.Water:
		return quake.Water
	case s.Contents&(bsp.Translucent|bsp.Fog) != 0 && contents != physics.Solid,
		s.Contents&bsp.Translucent != 0 && strings.Contains(s.Key(), "glass"):
		return quake.Glass
	}
	return quake.Wall
}

func (t *textureTable) lookOfShader(s *bsp.Shader) level.Look {
	var look level.Look
	if script := t.art.Script(s.Key()); script != nil {
		look.Shape = script.Shape
	}
	standIn := t.standIn(s.Key(), roleOfShader(s))
	if m, ok := t.dressed(s.Key(), standIn, false); ok {
		look.Material, t.materials = len(t.materials), append(t.materials, level.Material{Material: m})
	} else {
		look.Material, look.Builtin = t.builtin(standIn), true
	}
	return look
}
