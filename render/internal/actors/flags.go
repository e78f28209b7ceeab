package actors

import (
	"math"
	"time"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/render/internal/scene"
)

// flagRest is how far above the floor a flag's place is, in u.
const flagRest = 15

// flags draws the stands and the flags of capture the flag. A flag whose carrier is not in the frame is not drawn.
func (p *pen) flags(f *frame.Frame) {
	for i := range f.Match.Flags {
		flag, color := &f.Match.Flags[i], playerColor(rules.Nobody, rules.Red+rules.Team(i))
		if flag.State == rules.NoFlag {
			continue
		}
		p.flagStand(f, (&rules.Flag{Home: flag.Home}).Place(), color, flag.State == rules.AtHome)
		if flag.State != rules.Carried {
			up, _ := upAt(f, flag.Place())
			foot := basisOn(flag.Place(), up).moved(0, 0, -flagRest).yawed(2 * math.Pi * cycle(f.Time, 9*time.Second, 0))
			if flag.State == rules.Dropped {
				foot = foot.pitched(0.45)
				p.sprite(scene.Disc, flag.Place(), 44, glow(color, 0.5+0.25*wave(f.Time, time.Second, 0)))
			}
			p.flag(&foot, 84, color, f)
			continue
		}
		for n := range f.Players {
			if who := &f.Players[n]; who.ID == flag.Carrier && !who.Dead {
				back := rootOf(who).moved(-11, 0, 0).pitched(0.3).yawed(0.7) // askew, so that it shows from behind
				p.flag(&back, 68, color, f)
			}
		}
	}
}

// flagStand marks a flag's home with rings, which rise while the flag is there.
func (p *pen) flagStand(f *frame.Frame, home vec, color assets.Color, held bool) {
	if !p.sink.InView(home, 100) {
		return
	}
	up, _ := upAt(f, home)
	b := basisOn(home, up).moved(0, 0, 1-flagRest)
	p.patch(scene.Ring, b.origin, b.x.Mul(44), b.y.Mul(44), veil(color, 0.9))
	if held {
		age := cycle(f.Time, 1600*time.Millisecond, 0)
		p.patch(scene.Disc, b.origin, b.x.Mul(52), b.y.Mul(52), glow(color, 0.6))
		p.patch(scene.Ring, b.at(0, 0, 70*age), b.x.Mul(36), b.y.Mul(36), glow(color, 3*age*(1-age)))
	}
}

// flag draws a pole that stands on foot, and a swallow-tailed banner that streams behind it.
func (p *pen) flag(foot *basis, height float64, color assets.Color, f *frame.Frame) {
	const strips, length, depth = 6, 46, 28
	const nearest = 44 // closer than that, it would fill the view
	if middle := foot.at(0, 0, 0.7*height); !p.sink.InView(middle, height) || middle.Sub(p.camera.origin).Len() < nearest {
		return
	}
	p.lightBy(whiten(p.lightAt(f, foot.origin), 0.6))
	p.post(foot, 0, 0, height, round(1.3, 1), steel())
	p.gem(new(foot.moved(0, 0, height+3)), 2.6, 5, paint{whiten(color, 0.5), true})
	at := func(strip int, down float64) vec {
		along := float64(strip) / strips
		ripple := 5 * along * wave(f.Time, 900*time.Millisecond, -1.2*along)
		notch := 0.0
		if strip == strips {
			notch = 12 * (1 - math.Abs(2*down-1))
		}
		return foot.at(notch-length*along-1, ripple, height-2-depth*(down+0.15*along*(0.5-down)))
	}
	for strip := range strips {
		shade := float32(0.86 + 0.14*wave(f.Time, 900*time.Millisecond, 0.25-1.2*float64(strip)/strips))
		// The stripe along the middle is white on red's flag and on blue's, so it shows against a wall of the team's colour.
		for band, edges := range [...][2]float64{{0, 0.4}, {0.4, 0.6}, {0.6, 1}} {
			fill := veil(whiten(color, 0.9*float64(band%2)).Mul(shade), 1)
			for i, pos := range [...]vec{at(strip, edges[0]), at(strip+1, edges[0]), at(strip+1, edges[1]), at(strip, edges[1])} {
				p.corners[i] = scene.Corner{Pos: pos, Color: fill}
			}
			p.sink.Add(scene.Flat, p.corners[:4])
		}
	}
}
