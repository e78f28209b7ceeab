package quake

import (
	"hash/fnv"
	"path"

	"hindsight/assets"
)

// Look is a built-in material that stands in for a texture.
type Look struct {
	Base  string
	Tint  assets.Color // multiplies the material's own
	Scale float64
}

// LookOf guesses from a texture's name what it shows. Names of one kind differ
// a little in shade, so that a maker's borders and inlays still show.
func LookOf(texture string, role Role) Look {
	name, white := path.Base(texture), assets.Color{1, 1, 1}
	switch role {
	case Sky:
		return Look{"sky", white, 1}
	case Water:
		return Look{"water", white, 1}
	case Slime:
		return Look{"slime", white, 1}
	case Lava:
		return Look{"lava", white, 1}
	case Glass:
		return Look{"glass", white, 1}
	}
	if _, ok := assets.Lookup(name); ok {
		return Look{name, white, 1}
	}
	sum := fnv.New32a()
	sum.Write([]byte(name))
	shade := float32(1.06 - 0.14*float64(sum.Sum32()>>8%3))
	for _, text := range []string{name, texture} {
		for _, g := range guesses() {
			if containsAny(text, g.words) {
				return Look{g.Base, g.Tint.Mul(shade), g.Scale}
			}
		}
	}
	return Look{"panel", assets.Color{1, 0.97, 0.92}.Mul(shade), 1}
}

type guess struct {
	words string
	Look
}

// guesses puts the more telling words first.
func guesses() []guess {
	as := func(words, base string, r, g, b float32, scale float64) guess {
		return guess{words, Look{base, assets.Color{r, g, b}, scale}}
	}
	return []guess{
		as("telepad|jumppad|bounce|launch", "rings", 0.5, 0.9, 1, 1),
		as("tele|portal", "circuit", 0.7, 0.5, 1, 0.5),
		as("black", "concrete", 0.12, 0.12, 0.14, 1),
		as("light|lamp|_lit|lite", "lamp", 1, 0.92, 0.75, 0.5),
		as("lava|flame|fire", "glow", 1, 0.45, 0.12, 1),
		as("btn|button|switch|butn|comp|term|screen", "circuit", 0.4, 0.9, 1, 0.5),
		as("glass|window|_win", "trim", 0.6, 0.85, 1.1, 1),
		as("hazard|warn|caution|stripe", "hazard", 1, 1, 1, 1),
		as("crate|box", "crate", 1, 1, 1, 1),
		as("grate|grill|fence|{", "grate", 0.95, 0.85, 0.75, 1),
		as("snow|ice_", "concrete", 1.35, 1.4, 1.5, 1),
		as("grass|leaf|lawn|moss|vine|ivy|swamp", "concrete", 0.45, 0.72, 0.32, 0.5),
		as("door|_dr", "rib", 0.95, 0.62, 0.4, 0.5),
		as("wood|plank|plk|bark", "rib", 0.92, 0.66, 0.42, 1),
		as("roof", "rib", 0.85, 0.45, 0.38, 0.5),
		as("trim|border|edge|band|arch", "trim", 1.05, 0.92, 0.72, 1),
		as("step|stair|tread|plat|lift", "tread", 1, 1, 1, 1),
		as("flr|floor|flor|tile|cob|pave", "tile", 0.86, 0.88, 0.92, 1),
		as("sand|dirt|mud|ground|gravel", "concrete", 1, 0.84, 0.6, 0.5),
		as("rock|cliff|crack|cave", "concrete", 0.78, 0.75, 0.72, 1),
		as("brick|brk|block|ston|castle|city", "tile", 1.14, 0.98, 0.8, 0.75),
		as("brn|rust|cop", "plate", 0.9, 0.7, 0.55, 1),
		as("met|iron|steel|clang", "plate", 0.88, 0.92, 1, 1),
		as("pipe|vent|support|ceil", "rib", 0.9, 0.92, 1, 1),
		as("conc|crete|cement|plaster|flat|tan", "concrete", 1.1, 1.02, 0.88, 1),
	}
}
