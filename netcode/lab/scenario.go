package lab

import (
	"math/rand/v2"
	"time"

	"hindsight/config"
	"hindsight/game/bot"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/rig"
)

// Scenario is a kind of match that the lab can play.
type Scenario struct {
	Name, About string
	// Map is where it plays unless told otherwise.
	Map string

	rules func(*config.Server)
	pilot func(atlas *bot.Atlas, seed uint64) rig.Pilot
}

// Scenarios lists the scenarios. The first is the default.
func Scenarios() []Scenario {
	return []Scenario{
		{
			Name: "duel", About: "strafing, jumping, ducking players trade harmless rail shots", Map: maps.Default,
			rules: func(v *config.Server) { v.Instagib, v.Damage = true, false }, pilot: duellist,
		},
		{Name: "brawl", About: "all weapons, items, knockback and deaths", Map: maps.Default, rules: func(*config.Server) {}, pilot: brawler},
	}
}

// Prepare sets the cvars that the scenario needs. A caller's own settings go on top.
func (s Scenario) Prepare(vars *config.Vars) {
	vars.Server.MaxPlayers, vars.Server.Cheats = rules.MaxPlayers, true
	vars.Server.Warmup, vars.Server.FragLimit, vars.Server.TimeLimit = 0, 0, 0
	s.rules(&vars.Server)
}

// duellist roams as a bot does until he sees someone, and then dodges and shoots.
func duellist(atlas *bot.Atlas, seed uint64) rig.Pilot {
	brain, marksman, feet := bot.New(atlas, bot.Average, seed), rig.NewMarksman(seed), newDodger(seed)
	return func(f *frame.Frame) frame.Input {
		in := brain.Think(f)
		if !f.Self.Dead && marksman.Aim(f, &in) {
			feet.dodge(f, &in)
		}
		return in
	}
}

// brawler plays as a bot does, but aims hitscan weapons at edges, and tries each weapon that he has.
func brawler(atlas *bot.Atlas, seed uint64) rig.Pilot {
	brain, marksman, random := bot.New(atlas, bot.Average, seed), rig.NewMarksman(seed), rand.New(rand.NewPCG(seed, 5))
	var chosen rules.Weapon
	var until time.Duration
	return func(f *frame.Frame) frame.Input {
		in := brain.Think(f)
		if f.Self.Dead {
			return in
		}
		for f.Time >= until || !f.Self.Owned.Has(chosen) || f.Self.Ammo[chosen] == 0 {
			chosen, until = rules.Weapon(random.IntN(int(rules.WeaponCount))), f.Time+3*time.Second
			if chosen == rules.Gauntlet && random.IntN(4) > 0 {
				until = 0
			}
			if f.Self.Owned == 0 {
				return in
			}
		}
		in.Select, in.Selects = chosen, chosen != f.Self.Next
		if w := f.Self.Weapon; w.Hitscan() && w != rules.Gauntlet {
			marksman.Aim(f, &in)
		}
		return in
	}
}

// dodger changes direction a few times a second, and jumps and ducks.
type dodger struct {
	random *rand.Rand
	until  time.Duration
	move   frame.Input
}

func newDodger(seed uint64) *dodger { return &dodger{random: rand.New(rand.NewPCG(seed, 4))} }

func (d *dodger) dodge(f *frame.Frame, in *frame.Input) {
	in.Tapped &^= frame.Jump
	if f.Time >= d.until {
		d.until = f.Time + time.Duration(250+d.random.IntN(700))*time.Millisecond
		d.move = frame.Input{Right: float64(2*d.random.IntN(2) - 1), Forward: float64(d.random.IntN(3) - 1)}
		switch d.random.IntN(6) {
		case 0, 1:
			in.Tapped |= frame.Jump
		case 2:
			d.move.Held = frame.Duck
		}
	}
	in.Forward, in.Right, in.Held = d.move.Forward, d.move.Right, d.move.Held
}
