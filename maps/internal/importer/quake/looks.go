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

// guesses lists the words to look for in a name, the more specific first.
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
		as("glass|window|_win", "trim", 1.2, 1.8, 2.5, 1),
		as("hazard|warn|caution|stripe", "hazard", 1, 1, 1, 1),
		as("crate|box", "crate", 1, 1, 1, 1),
		as("grate|grill|fence|{", "grate", 0.95, 0.85, 0.75, 1),
		as("snow|ice_", "rock", 1.3, 1.35, 1.42, 1),
		as("grass|leaf|lawn|moss|vine|ivy|swamp", "rock", 0.5, 0.74, 0.36, 0.5),
		as("door|_dr", "rib", 0.95, 0.62, 0.4, 0.5),
		as("wood|plank|plk|bark", "wood", 0.92, 0.68, 0.46, 1),
		as("roof", "rib", 0.85, 0.45, 0.38, 0.5),
		as("trim|border|edge|band|arch", "concrete", 0.62, 0.64, 0.7, 0.5),
		as("step|stair|tread|plat|lift", "tread", 1, 1, 1, 1),
		as("flr|floor|flor|tile|cob|pave", "tile", 0.8, 0.8, 0.8, 0.75),
		as("sand|dirt|mud|ground|gravel", "rock", 1, 0.86, 0.64, 0.5),
		as("rock|cliff|crack|cave", "rock", 0.9, 0.87, 0.84, 1),
		as("brick|brk|block|ston|castle|city", "brick", 1.12, 1.02, 0.9, 1),
		as("brn|rust|cop", "plate", 0.9, 0.7, 0.55, 1),
		as("met|iron|steel|clang", "plate", 0.88, 0.92, 1, 1),
		as("pipe|vent|support|ceil", "rib", 0.9, 0.92, 1, 1),
		as("conc|crete|cement|plaster|flat|tan", "concrete", 1.1, 1.02, 0.88, 1),
	}
}
