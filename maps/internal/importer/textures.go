package importer

import (
	"image"
	"path"
	"strings"

	"hindsight/assets"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// OwnTextures starts the name of every texture that stands for a built-in material.
// Its PNG is only for the editor: a picture would lose the glow.
const OwnTextures = "hindsight/"

// textureTable chooses materials for the textures of a .map file.
type textureTable struct {
	materials    level.MaterialList
	pictures     PictureFolder
	roles        map[string]quake.Role
	resolved     map[textureUse]resolvedTexture
	looks        map[quake.Look]int
	pictureCount int
}

type textureUse struct {
	name string
	role quake.Role
}

type resolvedTexture struct {
	material      int
	width, height float64 // of its picture, in pixels; 0 for a built-in material
}

func newTextureTable(pictures PictureFolder) textureTable {
	return textureTable{
		pictures: pictures, roles: map[string]quake.Role{}, resolved: map[textureUse]resolvedTexture{}, looks: map[quake.Look]int{},
	}
}

func (t *textureTable) role(texture string) quake.Role {
	role, ok := t.roles[texture]
	if !ok {
		role = quake.RoleOf(texture)
		t.roles[texture] = role
	}
	return role
}

// skin follows the file's alignment only for a picture: it would not suit another pattern.
func (t *textureTable) skin(s *quake.Side, role quake.Role, fake bool) level.Skin {
	// Textures have no holes here, so a cobweb or a vine would become a wall.
	cutOut := fake && strings.HasPrefix(path.Base(s.Texture), "{")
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

// resolve gives a texture its picture, if there is one beside the map, or else the built-in material that looks most like it.
func (t *textureTable) resolve(use textureUse) resolvedTexture {
	look := quake.LookOf(use.name, use.role)
	m, _ := assets.Lookup(look.Base)
	if p, ok := t.pictures.find(use.name); ok && !m.Sky && !strings.HasPrefix(use.name, OwnTextures) && t.pictureCount < maxPictures {
		m.Name = use.name
		t.materials = append(t.materials, level.Material{Material: m.WithPicture(p.read), Pixels: image.Pt(p.width, p.height)})
		t.pictureCount++
		return resolvedTexture{len(t.materials) - 1, float64(p.width), float64(p.height)}
	}
	if _, ok := t.looks[look]; !ok {
		for i := range m.Tint {
			m.Tint[i] *= look.Tint[i]
		}
		m.Span *= look.Scale
		t.looks[look], t.materials = len(t.materials), append(t.materials, level.Material{Material: m})
	}
	return resolvedTexture{material: t.looks[look]}
}
