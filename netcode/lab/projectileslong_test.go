//go:build long

package lab

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"hindsight/game/rules"
)

// volleyLength returns a run that is long enough for 300 seen hits. Past the cap, a leader who knows nothing of lag seldom hits.
func volleyLength(w rules.Weapon, ping time.Duration) time.Duration {
	length := map[rules.Weapon]time.Duration{rules.Plasma: 90, rules.Rocket: 560, rules.Grenade: 950}[w] * time.Second
	if ping > 250*ms {
		length = length * 9 / 2
	}
	return length
}

func TestLongEveryProjectileLandsAsItWasSeen(t *testing.T) {
	limits := map[Link]float64{
		{Ping: 20 * ms}: 3, {Ping: 100 * ms}: 3, {Ping: 200 * ms}: 3, {Ping: 200 * ms, Jitter: 30 * ms, LossPercent: 5}: 3,
		{Ping: 400 * ms}: 5, {Ping: 1000 * ms}: 5, {Ping: 1000 * ms, Jitter: 50 * ms, LossPercent: 55}: 10,
	}
	for _, w := range Weapons() {
		for link, limit := range limits {
			t.Run(fmt.Sprint(w, " ", describe(link)), func(t *testing.T) {
				t.Parallel()
				if got := checkVolley(t, volley(t, w, link, volleyLength(w, link.Ping)), 300, limit); link.Ping <= 100*ms && got.unseen > 10 {
					t.Error("over 10% of hits were unseen")
				}
			})
		}
		t.Run(fmt.Sprint(w, " 200 ms against 20"), func(t *testing.T) {
			t.Parallel()
			o := volley(t, w, Link{}, volleyLength(w, 0))
			o.Pings = []time.Duration{200 * ms, 20 * ms}
			if checkVolley(t, o, 300, 3).unseen > 10 {
				t.Error("over 10% of hits were unseen")
			}
		})
	}
}

func TestLongAnAimersDamageDoesNotDependOnThePing(t *testing.T) {
	measures := map[string]func(*testing.T, time.Duration) float64{
		"rockets at the feet": func(t *testing.T, ping time.Duration) float64 { return damagePerRocket(t, ping, 10*time.Minute) },
	}
	for _, w := range Weapons() {
		measures[w.String()] = func(t *testing.T, ping time.Duration) float64 {
			r := mustRun(t, volley(t, w, Link{Ping: ping}, 2*volleyLength(w, 0)))
			return float64(r.Damage) / float64(r.Projectiles)
		}
	}
	for name, measure := range measures {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			best, at100, at200 := measure(t, 20*ms), measure(t, 100*ms), measure(t, 200*ms)
			t.Logf("%.1f, %.1f and %.1f for each at 20, 100 and 200 ms", best, at100, at200)
			if max(math.Abs(at100-best), math.Abs(at200-best)) > 0.1*best {
				t.Error("want each within 10% of the first")
			}
		})
	}
}

func TestLongBackdatingCostsTheVictimWarning(t *testing.T) {
	t.Parallel()
	for _, w := range Weapons() {
		for _, ping := range []time.Duration{20 * ms, 100 * ms, 200 * ms, 400 * ms} {
			warning := func(settings ...string) float64 {
				o := volley(t, w, Link{}, volleyLength(w, 0)/4, settings...)
				o.Pings = []time.Duration{ping, 20 * ms}
				return mustRun(t, o).Players[0].ProjectileWarningMs
			}
			now, old := warning(), warning("g_maxDelagProjectile=0")
			t.Logf("%s from %v at a victim with 20 ms: %.0f ms of warning, and %.0f with no backdating", w, ping, now, old)
			// The flights that hit differ a little in length between the two.
			if lost := old - now; lost <= 0 || lost > float64(min(ping, 250*ms)/ms)+80 {
				t.Error("want some lost, and no more than the ping within the cap, and the view delay")
			}
		}
	}
}

func TestLongProjectileDamageInABrawlIsEvenAcrossPings(t *testing.T) {
	t.Parallel()
	var damage [3]int
	for seed := range uint64(100) {
		o := options(t, "brawl", Link{}, 5*time.Minute)
		o.Pings, o.Seed = []time.Duration{20 * ms, 100 * ms, 200 * ms}, seed+1
		for i, p := range mustRun(t, o).Players {
			damage[i] += p.ProjectileDamage
		}
	}
	t.Logf("projectile damage at 20, 100 and 200 ms: %v", damage)
	if slices.Min(damage[:]) < damage[0]*85/100 || slices.Max(damage[:]) > damage[0]*115/100 {
		t.Error("want each within 15% of the first")
	}
}
