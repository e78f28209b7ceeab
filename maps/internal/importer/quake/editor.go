package quake

import (
	"slices"
	"strings"
)

// guessGame goes by TrenchBroom's heading, or else by what only one game has.
func (p *parser) guessGame(text string) Game {
	switch heading := strings.ToLower(text[:min(len(text), 200)]); {
	case strings.Contains(heading, "game: hindsight"): // our entity definitions give Quake's defaults
		return Quake1
	case p.quake3Shape || containsAny(heading, "game: quake 3|format: quake3"):
		return Quake3
	case containsAny(heading, "game: quake 2|format: quake2"):
		return Quake2
	}
	folders := false
	for _, e := range p.Entities {
		switch e.Class {
		case "weapon_plasmagun", "target_position", "misc_model", "ammo_lightning":
			return Quake3
		case "misc_teleporter", "weapon_chaingun", "weapon_hyperblaster", "item_armor_jacket":
			return Quake2
		}
		for _, b := range e.Brushes {
			for _, s := range b.Sides {
				folder, _, found := strings.Cut(s.Texture, "/")
				if found && len(folder) == 4 && folder[0] == 'e' && folder[2] == 'u' { // such as e1u1
					return Quake2
				}
				folders = folders || found
			}
		}
	}
	switch {
	case p.flagged && folders:
		return Quake3
	case p.flagged:
		return Quake2
	}
	return Quake1
}

// withoutOmitted drops the layers that TrenchBroom would not export, with their groups and entities.
func withoutOmitted(entities []Entity) []Entity {
	parent := func(e Entity) string {
		if id, ok := e.Keys["_tb_group"]; ok {
			return id
		}
		return e.Keys["_tb_layer"]
	}
	omits := func(e Entity) bool { return e.Keys["_tb_layer_omit_from_export"] == "1" }
	children := map[string][]string{}
	var queue []string // of omitted layers and groups; "" is the default layer
	for _, e := range entities {
		if id := e.Keys["_tb_id"]; omits(e) && (id != "" || e.Class == "worldspawn") {
			queue = append(queue, id)
		} else if e.Keys["_tb_type"] == "_tb_group" {
			children[parent(e)] = append(children[parent(e)], id)
		}
	}
	omitted := map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		if id := queue[0]; !omitted[id] {
			omitted[id], queue = true, append(queue, children[id]...)
		}
	}
	for i, e := range entities {
		if e.Class == "worldspawn" && omits(e) {
			entities[i].Brushes, entities[i].Patches = nil, nil
		}
	}
	return slices.DeleteFunc(entities, func(e Entity) bool {
		if e.Keys["_tb_type"] == "_tb_layer" {
			return omits(e)
		}
		return e.Class != "worldspawn" && omitted[parent(e)]
	})
}

// containsAny takes words parted by "|".
func containsAny(text, words string) bool {
	for word := range strings.SplitSeq(words, "|") {
		if strings.Contains(text, word) {
			return true
		}
	}
	return false
}
