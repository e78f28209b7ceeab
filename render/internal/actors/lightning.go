package actors

import (
	"math"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// boltTime outlasts two of the gun's rays, so that a late one leaves no gap.
const boltTime = 120 * time.Millisecond

// bolt is a player's lightning. Its rays only keep it alive: it is drawn from
// the muzzle along the aim of each frame, so it never trails behind a turn.
type bolt struct {
	struck moment
	reach  float64 // u, to the body that it last met or to the weapon's range
}

func (b *bolt) strike(ray *rules.Event, now time.Duration) {
	b.struck.mark(now)
	b.reach = rules.Lightning.Spec().Range
	if ray.Other != rules.Nobody && ray.Normal == (vec{}) {
		b.reach = ray.End.Sub(ray.Pos).Len()
	}
}

func (b *bolt) lit(now time.Duration) bool { return b.struck.fade(now, boltTime) > 0 }

// eyeOf returns where a player's shots start, and their direction.
func eyeOf(who *frame.Player) basis {
	height := 26.0
	if who.Ducked {
		height = 12
	}
	return basisOf(who.Pos.Add(who.Body.Rotate(vec{0, 0, height})), aimOf(who).Orient(who.Body))
}

func (b *bolt) draw(p *pen, muzzle vec, aim basis, f *frame.Frame) {
	const strands, kinks = 2, 12
	end := f.Trace(aim.origin, aim.at(b.reach, 0, 0), physics.Hull{}, physics.Solid).End
	color, length := WeaponColor(rules.Lightning), end.Sub(muzzle).Len()
	halo := color
	halo[0], halo[1] = 0.2, 0.4
	p.ribbon(scene.Disc, muzzle, end, 2.5*trailWidth(p.pixelAt(muzzle)), 3*trailWidth(p.pixelAt(end)), veil(halo, 0.5).Add(glow(halo, 0.4)))
	// The strands lie in the halo's plane, so they need no cutting.
	side := physics.Normalize(end.Sub(muzzle).Cross(muzzle.Sub(p.camera.origin)))
	noise := effect{start: f.Time.Truncate(33 * time.Millisecond)}
	for strand := range strands {
		from := muzzle
		for i := 1; i <= kinks; i++ {
			along := math.Pow(float64(i)/kinks, 2)
			sway := min(7, 0.05*along*length, 0.1*(1-along)*length)
			to := physics.Lerp(muzzle, end, along).Add(side.Mul(sway * noise.scatter(i*i + 31*strand)[0]))
			half := 0.7 / float64(1+strand)
			p.ribbon(scene.Disc, from, to, half*trailWidth(p.pixelAt(from)), half*trailWidth(p.pixelAt(to)), glow(whiten(color, 0.6), 1.4))
			from = to
		}
	}
	if length < rules.Lightning.Spec().Range-40 {
		p.sprite(scene.Disc, end.Sub(aim.x.Mul(8)), 13+4*noise.scatter(0)[0], glow(color, 1.3))
	}
}
