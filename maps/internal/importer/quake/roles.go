package quake

import (
	"path"
	"slices"
	"strings"
)

// Role is what a side's texture and flags make of it.
type Role int

// The roles. The highest among a brush's sides decides what the brush is.
const (
	Nodraw Role = iota // unseen; a brush of nothing else is not there
	Skip               // unseen; a brush of nothing else is an invisible wall
	Caulk              // unseen; a brush of nothing else still hides what is behind
	Clip               // a brush of nothing else stops only players
	Glass
	Wall
	Sky
	Mist // drawn, and stops nothing
	Water
	Slime
	Lava
	FlaggedClip // the whole brush is Clip
	Note        // the brush is for a compiler or for monsters
	Origin      // the brush marks its entity's pivot
)

// Unseen tells whether such a side is never drawn.
func (r Role) Unseen() bool { return r <= Clip || r >= FlaggedClip }

// RoleOf returns the role that a texture's name gives.
func RoleOf(texture string) Role {
	name := path.Base(texture)
	switch name {
	case "nodraw", "nodrawnonsolid", "trigger", "aaatrigger":
		return Nodraw
	case "skip", "null", "invisible", "nodrawsolid", "weapclip", "weaponclip", "fullclip", "full_clip", "slick", "cushion":
		return Skip
	case "hint", "hintskip", "subtlehint", "areaportal", "clusterportal", "antiportal", "donotenter", "botclip",
		"monsterclip", "clip_mon", "nodrop", "lightgrid":
		return Note
	case "origin":
		return Origin
	case "ladder":
		if strings.HasPrefix(texture, "common/") {
			return Clip
		}
	}
	starred := strings.HasPrefix(name, "*") || strings.HasPrefix(name, "!") || strings.HasPrefix(name, "#")
	liquid := starred || strings.Contains(path.Dir(texture), "liquid") || strings.HasSuffix(name, "caulk")
	switch {
	case starred && strings.Contains(name, "tele"):
		return Mist
	case name == "lava" || liquid && strings.Contains(name, "lava"):
		return Lava
	case name == "slime" || liquid && containsAny(name, "slime|acid"):
		return Slime
	case strings.Contains(name, "caulk") && !strings.Contains(name, "water"):
		return Caulk
	case name == "water" || liquid:
		return Water
	case strings.HasPrefix(name, "clip") || strings.HasSuffix(name, "clip"):
		return Clip
	case strings.HasPrefix(name, "sky") || strings.HasSuffix(name, "sky") || containsAny(texture, "skies/|skybox"):
		return Sky
	case strings.HasPrefix(texture, "sfx/") && containsAny(name, "fog|beam|flame|flare") || strings.HasPrefix(texture, "fog"):
		return Note
	case name == "glass":
		return Glass
	}
	return Wall
}

// The bits of Side.Contents and Side.Flags that matter here.
const (
	windowBit, lavaBit, slimeBit, waterBit, mistBit = 2, 8, 16, 32, 64
	portalBit, clipBit, monsterBit, originBit       = 1 << 15, 1 << 16, 1 << 17, 1 << 24
	currentBits, ladderBit                          = 63 << 18, 1 << 29

	lightBit, slickBit, skyBit, clearBits, nodrawBit, hintBit, skipBit = 1, 2, 4, 16 | 32, 128, 256, 512
)

// Role returns the side's role, given the one of its texture's name.
func (s *Side) Role(game Game, named Role) Role {
	flags := s.Flags
	if game != Quake2 {
		flags = 0
	}
	switch c := s.Contents; {
	case c&originBit != 0:
		return Origin
	case c&clipBit != 0:
		return FlaggedClip
	case c&(portalBit|monsterBit) != 0 || flags&hintBit != 0:
		return Note
	case c&lavaBit != 0:
		return Lava
	case c&slimeBit != 0:
		return Slime
	case c&waterBit != 0:
		return Water
	case flags&skyBit != 0:
		return Sky
	case named != Wall:
		return named
	case flags&(nodrawBit|skipBit) != 0:
		return Skip
	case game == Quake2 && c&mistBit != 0:
		return Mist
	case game == Quake2 && c&windowBit != 0 || flags&clearBits != 0:
		return Glass
	}
	return Wall
}

// Slick tells whether the side has no friction.
func (s *Side) Slick(game Game) bool {
	return game == Quake2 && s.Flags&slickBit != 0 || strings.HasSuffix(s.Texture, "slick")
}

// Harmless tells whether landing on the side never hurts.
func (s *Side) Harmless() bool { return strings.HasSuffix(s.Texture, "cushion") }

// Shines tells whether the side is a lamp, as strong as its Value.
func (s *Side) Shines(game Game) bool { return game == Quake2 && s.Flags&lightBit != 0 && s.Value > 0 }

// Quake2Liquid returns the liquid that Quake 2's texture would give a side that has no flags of its own, or else Wall.
// It goes by how the name ends, before any number: "bluwter2" and "tlava1_3" are liquids, and "waterpipe" is none.
func (s *Side) Quake2Liquid() Role {
	name := strings.TrimRight(path.Base(s.Texture), "0123456789_")
	ends := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.HasSuffix(name, word) })
	}
	switch {
	case s.Contents != 0 || s.Flags != 0:
	case ends("lava"):
		return Lava
	case ends("slime", "sewer", "acid"):
		return Slime
	case ends("water", "wter", "watr"):
		return Water
	}
	return Wall
}

// Skipped tells whether the side is one that the compilers of Quake 2 and 3 give no contents.
func (s *Side) Skipped(game Game) bool {
	return path.Base(s.Texture) == "skip" || game == Quake2 && s.Flags&skipBit != 0
}

// LadderTool tells whether the side has the texture of an unseen ladder.
func (s *Side) LadderTool() bool { return strings.HasPrefix(s.Texture, "common/ladder") }

// Climbable tells whether the side makes its brush a ladder. Quake 3 has another use for Quake 2's bit.
func (s *Side) Climbable(game Game) bool {
	return s.LadderTool() || game == Quake2 && s.Contents&ladderBit != 0
}

// Flows tells whether the side makes its brush one of Quake 2's currents or conveyors.
func (s *Side) Flows() bool { return s.Contents&currentBits != 0 }
