package importer

import (
	"cmp"
	"fmt"
	"image"
	"path"
	"strings"

	"hindsight/assets"
	"hindsight/maps/internal/art"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// OwnTextures starts the name of every texture that stands for a built-in material.
// Its PNG is only for the editor: a picture would lose the glow.
const OwnTextures = "hindsight/"

// textureTable chooses materials for the textures of a .map file.
type textureTable struct {
	materials level.MaterialList
	art       *art.Set
	roles     map[string]quake.Role
	resolved  map[textureUse]resolvedTexture
	looks     map[quake.Look]int
}

type textureUse struct {
	name string
	role quake.Role
}

type resolvedTexture struct {
	material      int
	width, height float64 // of its picture, in pixels; 0 for a built-in material
}

func newTextureTable(looks *art.Set) textureTable {
	return textureTable{
		art: looks, roles: map[string]quake.Role{}, resolved: map[textureUse]resolvedTexture{}, looks: map[quake.Look]int{},
	}
}

// folder starts the names that a .map file's textures have among a game's files.
const folder = "textures/"

// LooksOf returns the names of the looks that a .map file wears, for art.Collect.
func LooksOf(f *quake.File) (names []string) {
	seen := map[string]bool{}
	note := func(texture string) {
		if !seen[texture] && !strings.HasPrefix(texture, OwnTextures) && !quake.RoleOf(texture).Unseen() {
			names = append(names, folder+texture)
		}
		seen[texture] = true
	}
	for _, e := range f.Entities {
		for _, b := range e.Brushes {
			for i := range b.Sides {
				note(b.Sides[i].Texture)
			}
		}
		for _, p := range e.Patches {
			note(p.Texture)
		}
	}
	return names
}

func (t *textureTable) role(texture string) quake.Role {
	role, ok := t.roles[texture]
	if !ok {
		role = quake.RoleOf(texture)
		if script := t.art.Script(folder + texture); script != nil {
			role = roleOfScript(script)
		}
		t.roles[texture] = role
	}
	return role
}

func roleOfScript(s *art.Script) quake.Role {
	switch {
	case s.Has("origin"):
		return quake.Origin
	case s.Has("lava"):
		return quake.Lava
	case s.Has("slime"):
		return quake.Slime
	case s.Has("water"):
		return quake.Water
	case s.Has("playerclip"):
		return quake.FlaggedClip
	case s.Has("sky"):
		return quake.Sky
	case s.Has("hint"), s.Has("areaportal"):
		return quake.Note
	case s.Has("nodraw") && s.Has("nonsolid"):
		return quake.Nodraw
	case s.Has("nodraw"):
		return quake.Skip
	case s.Has("nonsolid"), s.Has("fog"):
		return quake.Mist
	}
	return quake.Wall
}

// surface returns what a texture's script says of a side.
func (t *textureTable) surface(texture string) (surface physics.Surface) {
	script := t.art.Script(folder + texture)
	if script.Has("slick") {
		surface |= physics.Slick
	}
	if script.Has("nodamage") {
		surface |= physics.Harmless
	}
	return surface
}

// seenThrough tells whether a picture or a script lets what is behind a side show.
func (t *textureTable) seenThrough(s level.Skin) bool {
	return s.Material != level.NoMaterial && t.materials[s.Material].Pixels != image.Point{} && t.materials[s.Material].Opacity < 1
}

// skin follows the file's alignment only for a picture: it would not suit another pattern.
func (t *textureTable) skin(s *quake.Side, role quake.Role, fake bool) level.Skin {
	// A built-in material has no holes, so a cobweb or a vine would become a wall.
	cutOut := fake && strings.HasPrefix(path.Base(s.Texture), "{") && t.art.Size(folder+s.Texture) == image.Point{}
	if role.Unseen() || cutOut || strings.HasSuffix(s.Texture, "skip") || strings.HasSuffix(s.Texture, "caulk") {
		return level.Skin{Material: level.NoMaterial}
	}
	found := t.lookup(s.Texture, role)
	switch {
	case found.width == 0:
		return t.materials.SkinFor(found.material, s.Plane.Normal)
	case s.Tiled:
		return level.Skin{Material: found.material, U: s.U, V: s.V}
	}
	inTiles := func(p physics.Plane, pixels float64) physics.Plane {
		return physics.Plane{Normal: p.Normal.Mul(1 / pixels), Dist: p.Dist / pixels}
	}
	return level.Skin{Material: found.material, U: inTiles(s.U, found.width), V: inTiles(s.V, found.height)}
}

func (t *textureTable) lookup(texture string, role quake.Role) resolvedTexture {
	use := textureUse{texture, role}
	found, ok := t.resolved[use]
	if !ok {
		found = t.resolve(use)
		t.resolved[use] = found
	}
	return found
}

// resolve gives a texture its picture or script, if it has one, or else the built-in material that looks most like it.
func (t *textureTable) resolve(use textureUse) resolvedTexture {
	name := folder + use.name
	look := t.standIn(name, use.role)
	_, isBuiltin := assets.Lookup(use.name)
	if !strings.HasPrefix(use.name, OwnTextures) && (!isBuiltin || t.art.Size(name) != image.Point{}) {
		if m, ok := t.dressed(name, look, true); ok {
			const usual = 128 // pixels, for a script with no picture
			size := cmp.Or(t.art.Size(name), image.Pt(usual, usual))
			t.materials = append(t.materials, level.Material{Material: m, Pixels: size})
			return resolvedTexture{len(t.materials) - 1, float64(size.X), float64(size.Y)}
		}
	}
	return resolvedTexture{material: t.builtin(look)}
}

// standIn guesses the look of a name from its words and its script.
func (t *textureTable) standIn(name string, role quake.Role) quake.Look {
	if script := t.art.Script(name); (role == quake.Wall || role == quake.Mist) && (script.Has("trans") || script.Has("fog")) {
		role = quake.Glass
	}
	return quake.LookOf(strings.TrimPrefix(name, folder), role)
}

func (t *textureTable) dressed(name string, look quake.Look, useAlpha bool) (assets.Material, bool) {
	m, _ := assets.Lookup(look.Base)
	return t.art.Dress(m, name, useAlpha)
}

func (t *textureTable) builtin(look quake.Look) int {
	if _, ok := t.looks[look]; !ok {
		m, _ := assets.Lookup(look.Base)
		for i := range m.Tint {
			m.Tint[i] *= look.Tint[i]
		}
		m.Span *= look.Scale
		t.looks[look], t.materials = len(t.materials), append(t.materials, level.Material{Material: m})
	}
	return t.looks[look]
}

// warnOfPictures gives one warning for all that are missing. A .map file that comes with none is meant to wear the built-in materials.
func (im *importer) warnOfPictures(line int) {
	const named = 6
	missing := im.textures.art.Missing()
	if len(missing) == 0 || im.compiled == nil && !im.textures.art.HasPictures() {
		return
	}
	list := oneLines(missing[:min(len(missing), named)])
	if more := len(missing) - named; more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	im.warn(line, "no picture was found for %s, so built-in materials stand in; --assets names a folder to look in", list)
}

func oneLines(texts []string) string {
	lines := make([]string, len(texts))
	for i, text := range texts {
		lines[i] = oneLine(text)
	}
	return strings.Join(lines, ", ")
}
