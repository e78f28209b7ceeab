package tomlmap

import (
	"cmp"
	"slices"

	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
)

func readSide(t document.Table) level.Side {
	t.Need("side", "at")
	return level.RedSide + level.Side(t.Choice("side", level.RedSide.String(), level.BlueSide.String()))
}

func (r entityReader) readFlags(extras document.Table) {
	tables := extras.Tables("flag")
	for _, t := range tables {
		t.Allow("side at floating")
		side, at := readSide(t), readPoint(t, "at")
		origin, problem := r.placeItem(at, t.Flag("floating"))
		if problem != "" {
			t.Fail("at", "the %v flag at %s %s", side, pointText(at), problem)
		}
		if slices.ContainsFunc(r.Flags, func(f level.Flag) bool { return f.Side == side }) {
			t.Fail("side", "the map has a %v flag already", side)
			return
		}
		r.Flags = append(r.Flags, level.Flag{Side: side, Origin: origin})
	}
	if len(tables) == 1 {
		tables[0].Fail("", "the map has only a %v flag; it needs one for each side", r.Flags[0].Side)
	}
	slices.SortFunc(r.Flags, func(a, b level.Flag) int { return cmp.Compare(a.Side, b.Side) })
}

func (r entityReader) readTeamSpawns(extras document.Table) {
	const first, later = 1, 2
	for _, t := range extras.Tables("team_spawn") {
		t.Allow("side at yaw when" + copyKeys)
		side, when := readSide(t), t.Choice("when", "always", "first", "later")
		eachCopy(t, func(p placement) {
			s := level.TeamSpawn{Spawn: r.readSpawn(t, "at", "team spawn", p), Side: side, First: when != later, Later: when != first}
			same := func(o level.TeamSpawn) bool {
				o.Yaw = s.Yaw
				return o == s
			}
			if !slices.ContainsFunc(r.TeamSpawns, same) {
				r.TeamSpawns = addOnce(t, r.TeamSpawns, s, level.MaxSpawns, "team spawns")
			}
		})
	}
}
