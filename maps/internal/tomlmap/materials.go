package tomlmap

import (
	"slices"

	"hindsight/assets"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
	"hindsight/physics"
)

// builtinMaterials returns the names of the materials that the first release knows, and of those that only the extras may name.
func builtinMaterials() (old, newer []string) {
	var all []string
	for _, m := range assets.Materials() {
		all = append(all, m.Name)
	}
	count := slices.Index(all, "sky") + 1
	return all[:count:count], all[count:]
}

func (r *reader) readMaterials(all document.Table) {
	bases, _ := builtinMaterials()
	r.materialNames = slices.Clone(bases)
	for _, m := range assets.Materials()[:len(bases)] {
		r.Materials = append(r.Materials, level.Material{Material: m})
	}
	for i, name := range all.Keys() {
		if i == maxMaterials {
			all.Fail(name, "a map may define at most %d materials", maxMaterials)
			return
		}
		m := readMaterial(all.Table(name), name, bases)
		if at := slices.Index(bases, name); at >= 0 {
			r.Materials[at] = m
		} else {
			r.Materials, r.materialNames = append(r.Materials, m), append(r.materialNames, name)
		}
	}
}

func readMaterial(t document.Table, name string, bases []string) level.Material {
	t.Allow("base tint scale slick harmless")
	if !slices.Contains(bases, name) {
		t.Need("base")
	}
	base := t.Name("base", name)
	if !slices.Contains(bases, base) {
		refuseNewerMaterial(t, "base", base)
		t.Unknown("base", "built-in material", base, bases)
	}
	m := level.Material{Material: readLook(t, name, base)}
	if t.Flag("slick") {
		m.Surface |= physics.Slick
	}
	if t.Flag("harmless") {
		m.Surface |= physics.Harmless
	}
	return m
}

// readLook returns a built-in material under a new name, with a table's tint and scale.
func readLook(t document.Table, name, base string) assets.Material {
	m, _ := assets.Lookup(base) // the caller has refused an unknown one
	m.Name = name
	m.Span *= t.Number("scale", 1, between(1.0/16, 64))
	if t.Has("tint") {
		m.Tint = readColor(t, "tint", "")
	}
	return m
}

// restyle gives materials the looks that the extras have for them. It takes only opaque ones, so what hides a player stays the same.
func (r *reader) restyle(all document.Table) {
	opaque := func(m assets.Material) bool { return m.Opacity == 1 && !m.Sky }
	var bases []string
	for _, m := range assets.Materials() {
		if opaque(m) {
			bases = append(bases, m.Name)
		}
	}
	for _, name := range all.Keys() {
		t, at := all.Table(name), slices.Index(r.materialNames, name)
		t.Allow("base tint scale")
		t.Need("base")
		switch base := t.Name("base", ""); {
		case at < 0:
			all.Fail(name, "the map has no material %.60q to restyle: define it outside the extras too, for older clients", name)
		case !opaque(r.Materials[at].Material):
			all.Fail(name, "%.60q is glass, a liquid or the sky, which the extras cannot restyle", name)
		case !slices.Contains(bases, base):
			t.Unknown("base", "opaque built-in material", base, bases)
		default:
			r.Materials[at].Material = readLook(t, name, base)
		}
	}
}

// material returns the material that a key names.
func (r *reader) material(t document.Table, key string, fallback int) int {
	if !t.Has(key) {
		return fallback
	}
	name := t.Name(key, "")
	i := slices.Index(r.materialNames, name)
	if i < 0 {
		refuseNewerMaterial(t, key, name)
		t.Unknown(key, "material", name, r.materialNames)
	}
	return max(i, 0)
}

func refuseNewerMaterial(t document.Table, key, name string) {
	if _, newer := builtinMaterials(); slices.Contains(newer, name) {
		t.Fail(key, "older clients do not know the material %q: name an older one here, and restyle that under [material] after the line %q",
			name, extrasStart)
	}
}
