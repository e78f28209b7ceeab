package game

import (
	"math"

	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// TouchFlags does to the flags what a living player of a team does by being where p is, and returns the event that tells of it.
// The match calls it after each command. A client calls it for each command that the server has yet to run, on the flags of the
// newest snapshot. So a touch shows at once, and one that the server refuses drops out by itself.
func TouchFlags(flags *rules.Flags, id rules.PlayerID, team rules.Team, p *Player) (e rules.Event, touched bool) {
	if team != rules.Red && team != rules.Blue || p.Mode != physics.Normal {
		return e, false
	}
	own, other := flags.Of(team), flags.Of(team.Opponent())
	reaches := func(f *rules.Flag) bool {
		return (f.State == rules.AtHome || f.State == rules.Dropped) && p.reaches(f.Place())
	}
	switch {
	case reaches(other):
		*other = rules.Flag{State: rules.Carried, Carrier: id, Home: other.Home}
		return flagEvent(rules.EventFlagTaken, id, team.Opponent(), p.Pos), true
	case !reaches(own):
	case own.State == rules.Dropped:
		*own = rules.Flag{State: rules.AtHome, Home: own.Home}
		return flagEvent(rules.EventFlagReturned, id, team, p.Pos), true
	case flags.CarriedBy(id) != rules.Free:
		*other = rules.Flag{State: rules.AtHome, Home: other.Home}
		return flagEvent(rules.EventCapture, id, team.Opponent(), p.Pos), true
	}
	return e, false
}

func flagEvent(kind rules.EventKind, by rules.PlayerID, flag rules.Team, at physics.Vec) rules.Event {
	return rules.Event{Kind: kind, Player: by, Other: rules.Nobody, Amount: int(flag), Pos: at}
}

// flagHomes returns the stands of red's flag and blue's. A map that lacks one has them at the two spawn points that are furthest apart.
func flagHomes(m *maps.Map) (homes [2]physics.Vec) {
	var found [2]bool
	for _, flag := range m.Flags {
		homes[flag.Side-maps.RedSide], found[flag.Side-maps.RedSide] = flag.Origin, true
	}
	if found[0] && found[1] {
		return homes
	}
	const aboveItem = 24 - dropRest // how much higher a standing player's origin is than an item
	furthest := -1.0
	for _, a := range m.Spawns {
		for _, b := range m.Spawns {
			if dist := physics.Distance(a.Pos, b.Pos); dist > furthest {
				furthest, homes = dist, [2]physics.Vec{a.Pos, b.Pos}
			}
		}
	}
	for i, home := range homes {
		homes[i] = physics.MulAdd(home, -aboveItem, m.PullAt(home).Up)
	}
	return homes
}

// teamSpawns returns a team's own spawn points for a first spawn, or for a later one. If it has none of that sort, any will do.
func teamSpawns(m *maps.Map, team rules.Team, first bool) []maps.Spawn {
	var all, fitting []maps.Spawn
	for _, point := range m.TeamSpawns {
		if point.Side-maps.RedSide != maps.Side(team-rules.Red) {
			continue
		}
		all = append(all, point.Spawn)
		if first && point.First || !first && point.Later {
			fitting = append(fitting, point.Spawn)
		}
	}
	if len(fitting) == 0 {
		return all
	}
	return fitting
}

func wholeUnits(p physics.Vec) (whole [3]int16) {
	for i, v := range p {
		whole[i] = int16(math.Round(v))
	}
	return whole
}
