package game

import (
	"slices"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// captureTheFlag is red against blue, scored by bringing the other team's flag to one's own. TouchFlags (flags.go) has the rule.
type captureTheFlag struct{ twoTeams }

const (
	// flagLife is how long a dropped flag lies before it goes home.
	flagLife rules.Millis = 30000

	// Personal points. Those for the carrier come on top of the frag.
	capturePoints, returnPoints, carrierPoints = 5, 1, 2
)

func (captureTheFlag) describe() Mode {
	return Mode{
		Name: "ctf", Title: "Capture the flag", Label: "Flags", About: "Bring the other team's flag to your own.",
		Teams: true, Flags: true, Limit: "capturelimit",
	}
}

func (captureTheFlag) limit(v *config.Server) int { return v.CaptureLimit }

func (captureTheFlag) start(m *Match) {
	for i, home := range flagHomes(m.Map) {
		m.status.Flags[i] = rules.Flag{State: rules.AtHome, Home: wholeUnits(home)}
	}
}

// spawnPoints returns the team's own. On a map with none, those are the ones that are nearer to its flag than to the other.
func (captureTheFlag) spawnPoints(m *Match, s *Seat) []maps.Spawn {
	if s.Team != rules.Red && s.Team != rules.Blue {
		return m.Map.Spawns
	}
	if points := teamSpawns(m.Map, s.Team, s.Deaths == 0); len(points) > 0 {
		return points
	}
	homes := flagHomes(m.Map)
	own, other := homes[s.Team-rules.Red], homes[s.Team.Opponent()-rules.Red]
	points := slices.DeleteFunc(slices.Clone(m.Map.Spawns), func(p maps.Spawn) bool {
		return physics.Distance(p.Pos, own) > physics.Distance(p.Pos, other)
	})
	if len(points) == 0 {
		return m.Map.Spawns
	}
	return points
}

func (c captureTheFlag) advance(m *Match) {
	for team := rules.Red; team <= rules.Blue; team++ {
		if m.status.Flags.Of(team).State == rules.Dropped && m.now >= m.flagsDue[team-rules.Red] {
			c.sendHome(m, team)
		}
	}
}

func (captureTheFlag) sendHome(m *Match, team rules.Team) {
	flag := m.status.Flags.Of(team)
	*flag = rules.Flag{State: rules.AtHome, Home: flag.Home}
	m.Events = append(m.Events, flagEvent(rules.EventFlagReturned, rules.Nobody, team, flag.Place()))
}

// moved decides a player's touch. Of two who saw the same flag, the one whose command arrives first has it.
func (captureTheFlag) moved(m *Match, s *Seat) {
	if m.status.Phase == rules.Intermission {
		return
	}
	e, touched := TouchFlags(&m.status.Flags, s.ID, s.Team, &s.Player)
	if !touched {
		return
	}
	m.Events = append(m.Events, e)
	switch e.Kind {
	case rules.EventFlagReturned:
		s.frags += returnPoints
		s.Stats.Returns++
	case rules.EventCapture:
		s.frags += capturePoints
		s.Stats.Captures++
		m.status.TeamFrags[s.Team-rules.Red]++
		if m.status.Phase == rules.Playing {
			m.Happened[rules.Captures]++
		}
	}
}

// removed drops the flag that a player carries.
func (c captureTheFlag) removed(m *Match, s, killer *Seat) {
	team := m.status.Flags.CarriedBy(s.ID)
	if team == rules.Free {
		return
	}
	if killer != nil && killer.Team == team {
		killer.frags += carrierPoints
		killer.Stats.CarrierFrags++
	}
	m.Events = append(m.Events, flagEvent(rules.EventFlagDropped, s.ID, team, s.Player.Pos))
	place, safe := m.flagRest(&s.Player)
	if !safe {
		c.sendHome(m, team)
		return
	}
	flag := m.status.Flags.Of(team)
	*flag = rules.Flag{State: rules.Dropped, Home: flag.Home, Pos: wholeUnits(place)}
	m.flagsDue[team-rules.Red] = m.now + flagLife
}

// flagRest returns where a flag that p drops comes to lie. It is not safe in lava or the void.
func (m *Match) flagRest(p *Player) (place physics.Vec, safe bool) {
	const deepest = 16384 // u
	floor := m.present.Trace(p.Pos, physics.MulAdd(p.Pos, -deepest, p.Up()), physics.Hull{}, physics.MaskPlayer|physics.Lava)
	place = physics.MulAdd(floor.End, dropRest, p.Up())
	lost := slices.ContainsFunc(m.Map.Triggers, func(t maps.Trigger) bool {
		return t.Kind == maps.Void && (sweptTrigger(p.Pos, p.Pos, p.Hull().Bounds(), &t) || sweptTrigger(p.Pos, place, physics.Bounds{}, &t))
	})
	return place, floor.Hit() && !lost && !floor.StartSolid && floor.Surface&physics.Sky == 0 && floor.Contents&physics.Lava == 0
}
