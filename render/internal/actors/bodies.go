package actors

import "hindsight/game/rules"

// build is one of the robots' bodies. All hang on one skeleton, fill the same hit shape, and are about as easy to see.
type build uint8

const (
	trooper build = iota // square, with a visor
	knight               // a crested helm, great shoulders and a skirt
	strider              // a ball with one eye, on a bird's legs
	builds
)

// buildOf goes by the slot, so that every client and every recording shows the same body with nothing sent for it.
func buildOf(id rules.PlayerID) build { return build(uint8(id)) % builds }

// limbs are the shapes of a build's legs and arms.
type limbs struct {
	thigh, shin, foot, shoulder section
	knee                        float64 // how far it bends: 1 is fully forwards, and below 0 backwards
}

func (b build) limbs() limbs {
	return [...]limbs{
		trooper: {section{3.3, 3.7, 0.5, 0.72}, section{2.3, 2.5, 0.5, 1.25}, section{3.1, 2, 0.4, 0.75}, section{4, 3.6, 0.55, 0.7}, 1},
		knight:  {section{2.6, 2.8, 0, 0.9}, section{3.2, 3, 0.5, 0.75}, section{3, 2, 0, 0.3}, section{4.7, 4.8, 0.55, 0.45}, 1},
		strider: {section{3.6, 4.2, 0.55, 0.55}, section{2.3, 2.3, 0, 0.85}, section{1.9, 1.2, 0, 1.7}, section{2.6, 2.6, 0, 0.8}, -0.4},
	}[b]
}

// upright returns a basis whose x axis runs up a body's part, for a lathe. A section's height then lies front to back.
func upright(b *basis) basis { return basis{b.origin, b.z, b.y, b.x.Mul(-1)} }

func (p *pen) hips(hips *basis, l livery) {
	if l.build == knight {
		p.post(hips, 0, 3, -6.5, section{5.2, 3.7, 0.5, 1.66}, l.armour)
		return
	}
	p.post(hips, 0, 3, -3, section{6.5, 4.5, 0.4, 0.7}, carbon())
}

func (p *pen) torso(chest *basis, l livery) {
	switch l.build {
	case knight:
		p.knightTorso(chest, l)
	case strider:
		p.striderTorso(chest, l)
	default:
		p.trooperTorso(chest, l)
	}
}

func (p *pen) head(head *basis, l livery) {
	switch l.build {
	case knight:
		p.knightHead(head, l)
	case strider:
		p.striderHead(head, l)
	default:
		p.trooperHead(head, l)
	}
}

func (p *pen) trooperTorso(chest *basis, l livery) {
	if p.grain > distant {
		p.post(chest, 0.4, 18.4, 3, section{8, 5.6, 0.45, 0.6}, l.armour)
		return
	}
	spine := upright(chest)
	p.post(chest, 0, 3, 7.5, section{4, 3, 0.5, 1.15}, steel())
	p.lathe(&spine, section{8, 5.6, 0.45, 1}, l.armour, ring{7.5, 0.7}, ring{16, 1}, ring{18.6, 0.62})
	p.beam(chest, 4.5, 6.1, 14, section{2.6, 1.7, 0.5, 0.8}, l.lamp)
	p.beam(chest, -4, -8, 13, section{5, 4.6, 0.35, 0.8}, carbon())
	if p.grain < middling {
		p.beam(chest, -8, -8.4, 13, section{2.6, 0.8, 0, 1}, l.lamp)
	}
}

func (p *pen) trooperHead(head *basis, l livery) {
	p.beam(head, -4.2, 4, 0, section{4.3, 4, 0.45, 0.95}, steel())
	if p.grain > middling {
		p.beam(head, 4, 4.7, 0.3, section{3.6, 1.5, 0, 0.9}, carbon())
		return
	}
	p.beam(head, 1.5, 4.7, 0.3, section{4.4, 1.7, 0.3, 0.85}, carbon())
	p.beam(head, 4.7, 5, 0.3, section{3.2, 0.8, 0, 1}, l.lamp)
	p.beam(head, -4.6, 3, 3.5, section{1.5, 1.1, 0, 0.7}, l.armour)
}

func (p *pen) knightTorso(chest *basis, l livery) {
	if p.grain > distant {
		p.post(chest, -1, 16.5, 3, section{8.4, 6.6, 0, 0.5}, l.armour)
		return
	}
	spine := upright(chest)
	p.lathe(&spine, section{7.4, 6.2, 0.59, 1}, steel(), ring{3, 0.58}, ring{13.5, 1}, ring{17.5, 0.7})
	p.bar(chest.at(-4.8, 0, 17.5), chest.at(-7.6, 0, 2), chest.y, section{5, 0.6, 0, 1.35}, l.armour) // a cape
	p.bar(chest.at(6, 0, 13.8), chest.at(3.9, 0, 3), chest.y, section{3.2, 0.6, 0, 0.6}, l.armour)
}

func (p *pen) knightHead(head *basis, l livery) {
	neck := upright(head)
	if p.grain > middling {
		p.lathe(&neck, round(4, 1), steel(), ring{-5.5, 1.1}, ring{3, 0.7})
	} else {
		p.lathe(&neck, round(4, 1), steel(), ring{-5.5, 1.05}, ring{1, 0.95}, ring{3.4, 0.3})
	}
	p.bar(head.at(2, 0, 3.2), head.at(-5.2, 0, 1.2), head.y, section{0.9, 1.2, 0, 2}, l.armour)
	if p.grain > distant {
		return
	}
	p.beam(head, 3.6, 4.3, -0.3, section{3, 0.7, 0, 1}, l.lamp)
	if p.grain < middling {
		p.beam(head, 3.6, 4.4, -3, section{0.6, 2, 0, 1}, carbon())
	}
}

func (p *pen) striderTorso(chest *basis, l livery) {
	middle := chest.moved(-0.8, 0, 0)
	spine := upright(&middle)
	if p.grain > distant {
		p.lathe(&spine, section{9.6, 7.4, 0.59, 1}, l.armour, ring{3, 0.5}, ring{13, 1}, ring{21.5, 0.6})
		return
	}
	p.lathe(&spine, section{9.6, 7.4, 0.59, 1}, l.armour, ring{3, 0.45}, ring{9.5, 1}, ring{17, 1}, ring{21.5, 0.58})
	p.beam(chest, 6.4, 7.1, 14.6, round(4, 0.85), carbon())
	p.beam(chest, 7.1, 7.5, 14.6, round(2.3, 0.7), l.lamp)
}

// striderHead is a low cap with two ears.
func (p *pen) striderHead(head *basis, l livery) {
	p.post(head, -0.5, -1.8, 0.4, section{4.4, 3.6, 0.59, 0.6}, steel())
	for _, side := range [...]float64{-1, 1} {
		p.bar(head.at(0, side*3.2, -2), head.at(-0.6, side*5.8, 3.9), head.y, section{1.9, 1.6, 0, 0.3}, l.lamp)
	}
}
