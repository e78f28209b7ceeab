package lab

import (
	"time"

	"hindsight/config"
	"hindsight/game/bot"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

// Scenario is a kind of match that the lab can play.
type Scenario struct {
	Name, About string
	// Map is where it plays unless told otherwise.
	Map string

	rules func(*config.Server)
	pilot func(atlas *bot.Atlas, seed uint64) rig.Pilot
	// eachSecond, if set, acts as the server's admin.
	eachSecond func(*rig.Rig)
	// inLanes tells that it needs the open floor of its own map, with no dummies on it.
	inLanes bool
	weapon  rules.Weapon // that is fired there
}

// Scenarios lists the scenarios. The first is the default.
func Scenarios() []Scenario {
	return []Scenario{
		{
			Name: "duel", About: "strafing, jumping, ducking players trade harmless rail shots", Map: maps.Default,
			rules: harmlessRails, pilot: duellist,
		},
		{Name: "brawl", About: "all weapons, items, knockback and deaths", Map: maps.Default, rules: func(*config.Server) {}, pilot: brawler},
		{
			Name: "crowd", About: "players keep running into each other", Map: maps.Default,
			rules: func(v *config.Server) { v.Damage = false }, pilot: jostler,
		},
		{
			Name: "course", About: "doors, lifts, trains, rotators, pads, wind, teleporters, water, falls and rocket jumps", Map: "works",
			rules: func(v *config.Server) { v.Damage = false }, pilot: runner, eachSecond: supplyRockets,
		},
		{
			Name: "gravity", About: "harmless fights on walls and round a planetoid", Map: "orbit",
			rules: harmlessRails, pilot: duellist, eachSecond: changeParams,
		},
		{
			Name: "free", About: "harmless fights in free flight", Map: "hollow",
			rules: harmlessRails, pilot: flyer, eachSecond: changeParams,
		},
		projectiles(Weapons()[0]),
		{
			Name: "rounds", About: "Clan Arena", Map: maps.Default,
			rules: func(v *config.Server) { v.GameType = config.ClanArena }, pilot: brawler,
		},
		{
			Name: "flags", About: "capture the flag", Map: "citadel",
			rules: func(v *config.Server) { v.GameType = config.CaptureTheFlag }, pilot: brawler,
		},
	}
}

func projectiles(w rules.Weapon) Scenario {
	return Scenario{
		Name: "projectiles", About: "two strafing players lead each other with harmless rockets, plasma or grenades", Map: laneMap,
		rules:      func(v *config.Server) { v.Damage = false },
		pilot:      func(_ *bot.Atlas, seed uint64) rig.Pilot { return newLeader(w, seed).think },
		eachSecond: func(r *rig.Rig) { keepInLanes(r, w) },
		inLanes:    true,
		weapon:     w,
	}
}

// Prepare sets the cvars that the scenario needs. A caller's own settings go on top.
func (s Scenario) Prepare(vars *config.Vars) {
	vars.Server.MaxPlayers, vars.Server.Cheats = rules.MaxPlayers, true
	vars.Server.Warmup, vars.Server.FragLimit, vars.Server.TimeLimit = 0, 0, 0
	vars.Server.RoundLimit, vars.Server.CaptureLimit = 0, 0
	s.rules(&vars.Server)
}

func supplyRockets(r *rig.Rig) {
	for _, p := range r.Players {
		if seat := r.Server.Seat(p.ID()); seat != nil && len(seat.Warps) == 0 && !seat.Player.Gun.Usable(rules.Rocket) {
			seat.Give(maps.RocketLauncher)
		}
	}
}

func harmlessRails(v *config.Server) { v.Instagib, v.Damage = true, false }

// changeParams gives one player after another a new value of a parameter of movement, every other second.
// In the seconds between, it gives that player a new force and torque.
func changeParams(r *rig.Rig) {
	changes := [...]struct {
		name  string
		value float64
	}{
		{"mass", 260}, {"inertia", 90000}, {"speed", 380}, {"jump_speed", 330}, {"torque", 9e6}, {"gravity", 650}, {"side_limit", 0.8},
		{"free_friction", 2}, {"turn_limit", 500}, {"force", 8e5}, {"ground_friction", 5},
	}
	second := int(r.Now / time.Second)
	seat := r.Server.Seat(r.Players[second/2%len(r.Players)].ID())
	if seat == nil {
		return
	}
	// A test holds that all of these take effect.
	if second%2 == 1 {
		ways := [...]physics.Vec{{1, 0, 0.5}, {0, -1, -0.5}, {-1, 0.5, 0}, {0, 0.5, 1}, {0, 0, -1}}
		_ = seat.SetVector("force", physics.Scale(ways[second%len(ways)], 20000))
		_ = seat.SetVector("torque", physics.Scale(ways[(second+1)%len(ways)], 40000))
		return
	}
	if second/2/len(r.Players)%5 == 0 {
		seat.ResetParams()
	}
	change := changes[second/2%len(changes)]
	_ = seat.SetParam(change.name, change.value)
}
