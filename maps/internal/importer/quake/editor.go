package quake

import (
	"slices"
	"strings"
)

const ownHeading = "game: hindsight"

// guessGame goes by TrenchBroom's heading, in lower case, or else by what only one game has. Failing that it is not sure.
func (p *parser) guessGame(heading string) (guess Game, sure bool) {
	switch {
	case strings.Contains(heading, ownHeading): // our entity definitions give Quake's defaults
		return Quake1, true
	case p.quake3Shape || containsAny(heading, "game: quake 3|format: quake3"):
		return Quake3, true
	case containsAny(heading, "game: quake 2|format: quake2"):
		return Quake2, true
	}
	folders := false
	for _, e := range p.Entities {
		switch e.Class {
		case "weapon_plasmagun", "target_position", "misc_model", "ammo_lightning":
			return Quake3, true
		case "misc_teleporter", "weapon_chaingun", "weapon_hyperblaster", "item_armor_jacket":
			return Quake2, true
		}
		for _, b := range e.Brushes {
			for _, s := range b.Sides {
				folder, _, found := strings.Cut(s.Texture, "/")
				if found && len(folder) == 4 && folder[0] == 'e' && folder[2] == 'u' { // such as e1u1
					return Quake2, true
				}
				folders = folders || found
			}
		}
	}
	switch {
	case p.flagged && folders:
		return Quake3, false
	case p.flagged:
		return Quake2, false
	}
	return Quake1, false
}

// secondGuess looks for lesser signs of a game, where guessGame went by the format alone.
func (p *parser) secondGuess(guess Game) Game {
	const (
		onlyQuake2 = "func_explosive func_areaportal target_explosion item_adrenaline item_bandolier item_pack item_power_* item_silencer"
		onlyQuake3 = "func_pendulum target_give target_location target_push target_remove_powerups holdable_* shooter_*"
	)
	for _, e := range p.Entities {
		switch {
		case e.Is(onlyQuake2), guess == Quake3 && e.Is("weapon_supershotgun"):
			return Quake2
		case e.Is(onlyQuake3):
			return Quake3
		}
		for _, b := range e.Brushes {
			if slices.ContainsFunc(b.Sides, func(s Side) bool { return s.Texture == "common/caulk" }) {
				return Quake3
			}
		}
	}
	return guess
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
