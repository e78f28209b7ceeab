package actors

import (
	"math"
	"math/bits"
	"testing"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// silhouette is a sink with a bit for each square u that is covered, as seen along the y axis, within 32 u of zero.
type silhouette [64]uint64

func (*silhouette) InView(vec, float64) bool { return true }

func (*silhouette) Overlay() {}

func (s *silhouette) Add(_ scene.Style, corners []scene.Corner) {
	for row := range s {
		z, from, to := float64(row)-31.5, math.Inf(1), math.Inf(-1)
		for i := range corners {
			if a, b := corners[i].Pos, corners[(i+1)%len(corners)].Pos; a[2] < z != (b[2] < z) {
				x := physics.Lerp(a, b, (z-a[2])/(b[2]-a[2]))[0]
				from, to = min(from, x), max(to, x)
			}
		}
		for x := math.Ceil(from + 31.5); x <= to+31.5; x++ {
			s[row] |= 1 << int(x)
		}
	}
}

// silhouetteOf draws from far off, with pixels of that size in u.
func silhouetteOf(pixel float64, draw func(*pen)) *silhouette {
	const distance = 10000
	var s silhouette
	p := pen{sink: &s, camera: basisAlong(vec{0, -distance, 0}, vec{0, 1, 0}), focal: distance / pixel}
	draw(&p)
	return &s
}

func (s *silhouette) area() (sum float64) {
	for _, row := range s {
		sum += float64(bits.OnesCount64(row))
	}
	return sum
}

// likeness is the area that both cover, as a share of the area that either does.
func (s *silhouette) likeness(other *silhouette) float64 {
	var both silhouette
	for row := range s {
		both[row] = s[row] & other[row]
	}
	return both.area() / (s.area() + other.area() - both.area())
}

func TestNoTwoWeaponsShareAnOutlineAtAnyDistance(t *testing.T) {
	const mostAlike = 0.67
	for _, pixel := range []float64{0.1, 0.6, 3} {
		var seen []*silhouette
		worst := 0.0
		for w := range rules.WeaponCount {
			s := silhouetteOf(pixel, func(p *pen) { p.weapon(gun{basis: basisAlong(vec{}, vec{1, 0, 0}), kind: w, size: 1.3}) })
			for other, o := range seen {
				if worst = max(worst, s.likeness(o)); !(s.likeness(o) <= mostAlike) {
					t.Errorf("at %v u a pixel, the %v and the %v overlap by %.2f", pixel, w, rules.Weapon(other), s.likeness(o))
				}
			}
			seen = append(seen, s)
		}
		t.Logf("at %v u a pixel, the most alike overlap by %.2f", pixel, worst)
	}
}

func TestBodiesDifferInOutlineAndAreAsEasyToSee(t *testing.T) {
	const mostAlike, mostLarger = 0.9, 1.15
	for _, pixel := range []float64{0.1, 0.6, 3} {
		for _, yaw := range []float64{0, 45, 90} {
			who := frame.Player{Body: physics.Quat{W: 1}, Aim: physics.Aim{Yaw: physics.AngleOf(yaw)}}
			var seen []*silhouette
			for b := range builds {
				s := silhouetteOf(pixel, func(p *pen) { p.robot(&who, &motion{}, livery{build: b}, 0) })
				for other, o := range seen {
					if ratio := s.area() / o.area(); !(s.likeness(o) <= mostAlike) || max(ratio, 1/ratio) > mostLarger {
						t.Errorf("at %v u a pixel and yaw %v, build %d has %.2f of the area of build %d, and they overlap by %.2f",
							pixel, yaw, b, ratio, other, s.likeness(o))
					}
				}
				seen = append(seen, s)
			}
		}
	}
}

func TestNeighbouringSlotsWearDifferentBodies(t *testing.T) {
	s := newStudio(t)
	corners := map[int]bool{}
	for id := range rules.PlayerID(builds) {
		s.Players[0].ID = id + 1
		corners[len(s.after(0).corners)] = true
	}
	if len(corners) != int(builds) {
		t.Errorf("three players are drawn with %v corners", corners)
	}
}
