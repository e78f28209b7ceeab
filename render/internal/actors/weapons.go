package actors

import (
	"math"

	"hindsight/assets"
)

// Each weapon is built round one large shape that no other has, so that it is known by its outline alone.

func gunmetal() paint { return paint{color: assets.Color{0.36, 0.39, 0.46}} }

// gauntlet is a circular saw on a cuff.
func (p *pen) gauntlet(g *gun) {
	const hub, radius, teeth = 13, 7, 8
	g.y, g.z = turn(g.y, g.z, 0.55) // so that its holder sees the blade's face
	p.turned(g, 0, g.shell, ring{-11, 2.8}, ring{-5, 4.2}, ring{0, 1.9}, ring{5, 1})
	if g.detail < withTrim {
		p.plate(g, 0.6, steel(), profile{{hub - 8, 0}, {hub - 3, -8}, {hub + 5, -8}, {hub + 9, 0}, {hub + 5, 8}, {hub - 3, 8}})
		return
	}
	p.drum(g, hub, 0, radius, 0.25, steel())
	p.drum(g, hub, 0, 4, 0.5, gunmetal())
	p.drum(g, hub, 0, 1.5, 1.9, g.lamp)
	p.part(g, -14, -11, 0, 0, round(2.1, 1), carbon())
	p.part(g, -6.4, -5, 0, 0, round(4.2, 1.06), carbon())
	p.plate(g, 1.4, carbon(), profile{{2, -1.4}, {hub - 1.5, -0.9}, {hub - 1.5, 0.9}, {2, 1.4}})
	for i := range teeth {
		sin, cos := math.Sincos(float64(i)*2*math.Pi/teeth - g.spin)
		at := func(out, along float64) vec { return g.point(hub+out*cos+along*sin, 0, out*sin-along*cos) }
		a, tip, b := at(radius-0.6, -2.4), at(radius+2, 2.6), at(radius-0.6, 2)
		p.facet(&g.lamp, a, tip, b)
		p.facet(&g.lamp, b, tip, a)
	}
}

// machinegun has thin barrels that spin, and a long magazine that curves forwards.
func (p *pen) machinegun(g *gun) {
	p.part(g, -9, 7, 0, 0, section{2.6, 2.9, 0.4, 1}, g.shell)
	p.plate(g, 1.3, gunmetal(), profile{{0, -2.9}, {1, -8}, {4.5, -13}, {8.5, -10.5}, {5, -2.9}})
	if g.detail < withTrim {
		p.part(g, 7, muzzle, 0, 0, round(1.5, 1), steel())
	}
	if g.detail == outlineOnly {
		return
	}
	p.handle(g, -5, -2.9)
	p.plate(g, 0.7, carbon(), profile{{-6, 2.9}, {-4, 2.9}, {-2.5, 6.4}, {-4, 6.4}})
	p.plate(g, 0.7, carbon(), profile{{-2.9, 5.4}, {6.5, 2.9}, {4.5, 5}, {-2.5, 6.4}})
	if g.detail == mainParts {
		return
	}
	for i := range 3 {
		sin, cos := math.Sincos(float64(i)*2*math.Pi/3 + g.spin)
		p.part(g, 9, muzzle, 1.6*cos, 1.6*sin, section{0.7, 0.7, 0, 1}, steel())
	}
	p.part(g, 7, 9, 0, 0, round(2.7, 1), carbon())
	p.part(g, 17.5, 19, 0, 0, round(2.7, 1), carbon())
	p.part(g, -14, -9, 0, -0.5, section{1.4, 2.2, 0, 0.9}, carbon())
	p.part(g, -2, 4, 4.4, -0.4, section{1.8, 2.2, 0.4, 1}, gunmetal())
	p.part(g, -2.3, -2, 4.4, -0.4, section{0.9, 1.2, 0, 1}, g.lamp)
}

// shotgun has two barrels side by side that flare like horns, and a stock that drops.
func (p *pen) shotgun(g *gun) {
	p.plate(g, 1.6, g.shell, profile{{-14, -8}, {-3, -2.2}, {-3, 1.6}, {-14, -2}})
	if g.detail == outlineOnly {
		p.part(g, -3, muzzle, 0, 0.4, section{2.8, 1.7, 0, 1.7}, steel())
		return
	}
	p.part(g, -3, 3, 0, 0, section{3.9, 2.6, 0.45, 1}, carbon())
	for _, side := range [...]float64{-1, 1} {
		p.bar(g.point(3, side*1.8, 0.4), g.point(16, side*2.2, 0.4), g.y, g.scaled(round(1.6, 1.1)), steel())
		p.bar(g.point(16, side*2.2, 0.4), g.point(muzzle, side*3.3, 0.4), g.y, g.scaled(round(1.8, 1.75)), g.shell)
	}
	if g.detail == mainParts {
		return
	}
	p.part(g, 4, 13, 0, -2.5, section{3.6, 1.1, 0.7, 0.9}, g.shell)
	for _, side := range [...]float64{-1, 1} {
		p.bar(g.point(-1, side*1.8, 2.6), g.point(-3.4, side*1.8, 4.8), g.y, g.scaled(section{0.45, 0.9, 0, 0.6}), steel())
		p.part(g, -3.4, -3, side*2.6, 0.2, round(0.8, 1), g.lamp)
	}
}

// grenadeLauncher is a great revolver drum with a stub of a barrel.
func (p *pen) grenadeLauncher(g *gun) {
	const drop = -2.6 // of the drum's axle
	p.part(g, 1, 11, 0, drop, round(6.4, 1), g.shell)
	p.part(g, 11, muzzle-3, 0, 0.6, round(2.7, 1), gunmetal())
	if g.detail == outlineOnly {
		return
	}
	p.part(g, -8, 1, 0, -0.6, section{1.5, 1.9, 0, 1}, carbon())
	p.handle(g, -5.5, -2.5)
	p.part(g, muzzle-3, muzzle-1, 0, 0.6, round(3.4, 1), steel())
	if g.detail == mainParts {
		return
	}
	for i := range 6 {
		sin, cos := math.Sincos(float64(i)*math.Pi/3 + g.spin/8)
		p.part(g, 0.3, 1, 4.3*cos, 4.3*sin+drop, section{1.2, 1.2, 0, 1}, steel())
	}
	p.part(g, 5, 7, 0, drop, round(6.6, 1), carbon())
	p.plate(g, 1.1, carbon(), profile{{12, 3.3}, {13.4, 3.3}, {13.4, 8}, {12.8, 8}})
	p.part(g, 12.4, 12.7, 0, 6.6, section{0.45, 0.8, 0, 1}, g.lamp)
}

// rocketLauncher is a tall pod of four rockets, on a tube.
func (p *pen) rocketLauncher(g *gun) {
	const face = 17.5
	p.part(g, 3, face, 0, 0.6, section{4.6, 6.2, 0.3, 1}, g.shell)
	if g.detail == outlineOnly {
		p.part(g, -13, 3, 0, 0, round(3, 1), gunmetal())
		return
	}
	p.turned(g, 0, gunmetal(), ring{-13, 3.6}, ring{-9, 2.5}, ring{3, 2.8})
	exhaust := paint{assets.Color{1, 0.9, 0.4}.Mul(float32(0.2 + 0.8*g.charge)), true}
	for _, z := range [...]float64{-2.4, 3.6} {
		if g.detail == mainParts {
			p.part(g, face, muzzle, 0, z, section{3.6, 2.2, 0, 0.3}, steel())
			continue
		}
		for _, y := range [...]float64{-2.1, 2.1} {
			p.part(g, face, muzzle, y, z, round(1.9, 0.1), steel())
			p.part(g, 2.4, 3, 1.45*y, 1.3*z-0.2, section{0.7, 0.8, 0, 1}, exhaust)
		}
	}
	p.handle(g, -2, -2.6)
	if g.detail == withTrim {
		p.part(g, 12.5, 15, 0, 0.6, section{4.8, 6.4, 0.3, 1}, steel())
		p.part(g, -6, -4, 0, 0, round(3, 1), g.shell)
		p.part(g, 5, 10.5, 4.7, 0.6, section{0.2, 3, 0, 1}, carbon())
	}
}

// lightningGun is a claw of three prongs round a spark, behind a stack of coils.
func (p *pen) lightningGun(g *gun) {
	p.part(g, -10, 8, 0, 0, round(3, 0.6), paint{color: assets.Color{0.2, 0.32, 0.75}})
	for i := range 3 {
		sin, cos := math.Sincos(float64(i) * 2 * math.Pi / 3)
		prong := *g
		prong.y, prong.z = g.y.Mul(cos).Add(g.z.Mul(sin)), g.z.Mul(cos).Sub(g.y.Mul(sin))
		if g.detail == outlineOnly {
			p.strut(&prong, 7, 1, 18, 8, section{1.2, 1.4, 0, 0.8}, g.lamp)
			continue
		}
		p.plate(&prong, 0.8, gunmetal(), profile{{6, 1.8}, {9, 1.8}, {14, 6}, {13, 8.4}})
		p.plate(&prong, 0.8, g.lamp, profile{{14, 6}, {muzzle, 4}, {13, 8.4}})
	}
	if g.detail == outlineOnly {
		return
	}
	p.turned(g, 0, g.lamp, ring{8, 0.5}, ring{15, 1.9}, ring{muzzle - 2, 0.1})
	p.handle(g, -6, -2.6)
	if g.detail == withTrim {
		for i, x := range [...]float64{-4, -0.5, 3} {
			p.part(g, x, x+1.1, 0, 0, round(4-0.5*float64(i), 1), g.lamp)
		}
	}
}

// railgun is two long blades, one over the other, with a light between them and a scope on top.
func (p *pen) railgun(g *gun) {
	p.plate(g, 1.5, g.shell, profile{{-14, -3.6}, {1, -3.2}, {1, 3}, {-8, 3}, {-14, 1}})
	p.plate(g, 1, steel(), profile{{1, 1.3}, {muzzle, 1.3}, {muzzle - 2, 2.4}, {1, 3}})
	p.plate(g, 1, steel(), profile{{1, -3.2}, {muzzle - 2, -2.4}, {muzzle, -1.3}, {1, -1.3}})
	if g.detail == outlineOnly {
		return
	}
	p.turned(g, 6, carbon(), ring{-6, 1.7}, ring{1, 1.2}, ring{6, 2.1})
	p.part(g, 1, 17, 0, 0, section{0.5, 0.6, 0, 1}, g.lamp)
	p.handle(g, -5, -3.4)
	if g.detail == mainParts {
		return
	}
	p.part(g, -6.2, -6, 0, 6, round(1.2, 1), g.lamp)
	p.part(g, -3, 0, 0, 3.9, section{0.5, 0.9, 0, 1}, gunmetal())
	p.part(g, -8, -1, 1.9, 0, section{0.4, 1.5, 0, 1}, carbon())
	for _, x := range [...]float64{5, 9, 13} {
		p.part(g, x, x+1.2, 0, 0, section{2.3, 3.7 - 0.05*x, 0, 1}, gunmetal())
	}
}

// plasmaGun is a glowing globe with a nozzle, and a fin behind it.
func (p *pen) plasmaGun(g *gun) {
	if g.detail == outlineOnly {
		p.plate(g, 4.5, g.lamp, profile{{1, 0}, {5, -5.5}, {11, -5.5}, {muzzle - 2, 0}, {11, 5.5}, {5, 5.5}})
	} else {
		p.turned(g, 0, g.lamp, ring{2, 2.8}, ring{5, 5.4}, ring{10.5, 5.4}, ring{13.5, 2.8})
	}
	p.plate(g, 0.7, g.shell, profile{{-8, 1.5}, {1, 1.5}, {-6, 8}, {-10, 9}})
	if g.detail == outlineOnly {
		return
	}
	p.part(g, 2, -9, 0, 0, round(3, 0.55), steel())
	p.turned(g, 0, steel(), ring{13.5, 2.9}, ring{18, 1}, ring{muzzle - 1, 2.2})
	p.handle(g, -3.5, -2.2)
	if g.detail == withTrim {
		p.part(g, 7, 8.5, 0, 0, round(5.8, 1), carbon())
	}
}
