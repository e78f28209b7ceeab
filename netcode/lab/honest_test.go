package lab

import (
	"math/rand/v2"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
)

// honestScenarios have stairs, movers, turning gravity and free flight.
func honestScenarios() []string { return []string{"brawl", "course", "gravity", "free"} }

// checkHonest plays a scenario with four clients who shoot most of the time, at 10, 45, 144 and 500 frames a second.
// With uneven set, each frame has a rate of its own down to half that, and now and then a client freezes for up to 3 s.
// It returns how many shots the server ran.
func checkHonest(t *testing.T, scenario string, link Link, seed uint64, length time.Duration, uneven bool, settings ...string) (shots int) {
	o := options(t, scenario, link, length, append([]string{"g_instagib=0"}, settings...)...)
	o.Seed = seed
	random, admin := rand.New(rand.NewPCG(seed, 1)), o.Scenario.eachSecond
	var match *rig.Rig
	o.Scenario.eachSecond = func(r *rig.Rig) {
		if admin != nil {
			admin(r)
		}
		for i, p := range r.Players {
			if match == nil {
				shootAtRate(p, [...]int{10, 45, 144, 500}[i], uneven, random)
			}
			if seat := r.Server.Seat(p.ID()); seat != nil && len(seat.Warps) == 0 && seat.Player.Gun.Ammo[rules.Machinegun] < 50 {
				seat.Give(rules.Machinegun.Item())
			}
			if uneven && random.IntN(20) == 0 {
				p.Suspend(r.Now + time.Duration(random.IntN(3000))*ms)
			}
		}
		match = r
	}
	report := mustRun(t, o)
	for _, p := range match.Players {
		if refused := match.Server.Stats(p.ID()).RefusedByKind; refused != (wire.Refusals{}) {
			t.Errorf("%s, %s, seed %d, uneven %v, %v: client %d was refused %v", scenario, describe(link), seed, uneven, settings, p.ID(), refused)
		}
	}
	return report.Shots + report.Projectiles
}

func shootAtRate(p *rig.Player, fps int, uneven bool, random *rand.Rand) {
	pilot := p.Pilot
	p.Pilot = func(f *frame.Frame) frame.Input {
		if p.FPS = fps; uneven {
			p.FPS -= random.IntN(fps / 2)
		}
		in := pilot(f)
		if f.Time%time.Second < 700*ms {
			in.Held |= frame.Attack
		} else if random.IntN(fps) < 10 {
			in.Tapped |= frame.Attack
		}
		return in
	}
}

func TestHonestClientsAreNeverRefused(t *testing.T) {
	for i, scenario := range honestScenarios() {
		t.Run(scenario, func(t *testing.T) {
			t.Parallel()
			if shots := checkHonest(t, scenario, ladder()[i], 1, 12*time.Second, i%2 == 0); shots < 50 {
				t.Errorf("only %d shots", shots)
			}
		})
	}
}
