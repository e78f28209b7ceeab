package maps

import (
	"image"
	"path"
	"strings"

	"hindsight/assets"
	"hindsight/maps/internal/quake"
	"hindsight/physics"
)

// wardrobe chooses materials for the textures of a .map file.
type wardrobe struct {
	level    // only for its materials
	pictures pictureFolder
	roles    map[string]quake.Role
	outfits  map[textureUse]outfit
	looks    map[quake.Look]int
	shown    int // pictures
}

type textureUse struct {
	name string
	role quake.Role
}

type outfit struct {
	material      int
	width, height float64 // of its picture, in pixels; 0 for a built-in material
}

func newWardrobe(pictures pictureFolder) wardrobe {
	return wardrobe{pictures: pictures, roles: map[string]quake.Role{}, outfits: map[textureUse]outfit{}, looks: map[quake.Look]int{}}
}

func (w *wardrobe) role(texture string) quake.Role {
	role, ok := w.roles[texture]
	if !ok {
		role = quake.RoleOf(texture)
		w.roles[texture] = role
	}
	return role
}

// skin follows the file's alignment only for a picture: it would not suit another pattern.
func (w *wardrobe) skin(s *quake.Side, role quake.Role, fake bool) skin {
	// Textures have no holes here, so a cobweb or a vine would become a wall.
	cutOut := fake && strings.HasPrefix(path.Base(s.Texture), "{")
	if role.Unseen() || cutOut || strings.HasSuffix(s.Texture, "skip") || strings.HasSuffix(s.Texture, "caulk") {
		return skin{material: noMaterial}
	}
	o := w.pick(s.Texture, role)
	switch {
	case o.width == 0:
		return w.skinFor(o.material, s.Plane.Normal)
	case s.Tiled:
		return skin{o.material, s.U, s.V}
	}
	inTiles := func(p physics.Plane, pixels float64) physics.Plane {
		return physics.Plane{Normal: p.Normal.Mul(1 / pixels), Dist: p.Dist / pixels}
	}
	return skin{o.material, inTiles(s.U, o.width), inTiles(s.V, o.height)}
}

func (w *wardrobe) pick(texture string, role quake.Role) outfit {
	use := textureUse{texture, role}
	o, ok := w.outfits[use]
	if !ok {
		o = w.tailor(use)
		w.outfits[use] = o
	}
	return o
}

func (w *wardrobe) tailor(use textureUse) outfit {
	look := quake.LookOf(use.name, use.role)
	m, _ := assets.Lookup(look.Base)
	ours := use.name == "hindsight/"+look.Base // its PNG is only for the editor, and has no glow
	if p, ok := w.pictures.find(use.name); ok && !ours && !m.Sky && !strings.HasPrefix(use.name, ownTextures) && w.shown < maxPictures {
		m.Name = use.name
		w.materials, w.shown = append(w.materials, material{Material: m.WithPicture(p.read), pixels: image.Pt(p.width, p.height)}), w.shown+1
		return outfit{len(w.materials) - 1, float64(p.width), float64(p.height)}
	}
	if _, ok := w.looks[look]; !ok {
		for i := range m.Tint {
			m.Tint[i] *= look.Tint[i]
		}
		m.Span *= look.Scale
		w.looks[look], w.materials = len(w.materials), append(w.materials, material{Material: m})
	}
	return outfit{material: w.looks[look]}
}
