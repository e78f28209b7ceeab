package game

import (
	"math"
	"slices"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// Pickups are predicted. A step touches the items of its command's view, on both ends. The match (items.go) then
// checks that the item was really still there, and takes it back by a warp if it was not.

// ItemCount counts how often an item has appeared or been taken, and wraps. It is odd while the item is there.
type ItemCount uint8

func (c ItemCount) present() bool { return c%2 == 1 }

// Drop is a weapon that lies where its holder died.
type Drop struct {
	Weapon rules.Weapon
	Pos    [3]int16
}

// MaxDrops is how many dropped weapons can lie about.
const MaxDrops = 16

// itemPose is an item in a scene.
type itemPose struct {
	frame.Item
	index uint16 // in Snapshot.Items
	count ItemCount
	// full tells that a weapon gives all its ammunition, rather than topping up.
	full bool
}

// Pickup is a player's taking of an item.
type Pickup struct {
	Kind  maps.ItemKind
	Index uint16
	Count ItemCount
	Full  bool
	// Ammo and NewWeapon are what it added to the player's Gun.
	Ammo      int16
	NewWeapon bool
}

// Taken is an item that a player has touched, but that the player's lagging views may still show.
type Taken struct {
	Index uint16
	Count ItemCount
	Until rules.Millis // on Player.Clock; 0 for a free slot
}

const (
	maxTaken = 16
	// takenTime is longer than any view can lag.
	takenTime rules.Millis = 6000
	// retryTime is how soon a player tries again for an item that the server refused.
	retryTime rules.Millis = 500
)

// itemSource is all that a scene's items were posed from. It seldom differs from one view to the next.
type itemSource struct {
	of     *maps.Map
	mode   config.GameType
	drops  [MaxDrops]Drop
	counts []ItemCount
}

func (s *Scene) poseItems(from *Snapshot) {
	was := &s.itemsFrom
	if was.of == s.Map && was.mode == from.Status.Mode && was.drops == from.Drops && slices.Equal(was.counts, from.Items) {
		return
	}
	*was, s.items = itemSource{s.Map, from.Status.Mode, from.Drops, append(was.counts[:0], from.Items...)}, s.items[:0]
	full := rulesOf(from.Status.Mode).arms().fullAmmo
	for i, count := range from.Items {
		pose := itemPose{index: uint16(i), count: count, full: full}
		if slot := i - len(s.Map.Items); slot < 0 {
			pose.Item = frame.Item{Kind: s.Map.Items[i].Kind, Pos: s.Map.Items[i].Pos, Present: count.present()}
		} else if slot < MaxDrops && count.present() {
			d := from.Drops[slot]
			pose.Item = frame.Item{Kind: d.Weapon.Item(), Pos: physics.Vec{float64(d.Pos[0]), float64(d.Pos[1]), float64(d.Pos[2])}, Present: true}
			pose.full = true
		} else {
			continue
		}
		s.items = append(s.items, pose)
	}
}

// reaches tells whether p is near enough to take an item or a flag.
func (p *Player) reaches(item physics.Vec) bool {
	x := p.Pos[0] - item[0]
	return x >= -50 && x <= 44 && math.Abs(p.Pos[1]-item[1]) <= 36 && math.Abs(p.Pos[2]-item[2]) <= 36
}

func (p *Player) hasTaken(item *itemPose) bool {
	return !p.Tuning.AwaitItems && p.hasTouched(item)
}

func (p *Player) hasTouched(item *itemPose) bool {
	for i := range p.Taken {
		if t := &p.Taken[i]; t.Until != 0 && t.Index == item.index && t.Count == item.count {
			return true
		}
	}
	return false
}

func (p *Player) touchItems(scene *Scene, out *Outcome) {
	oldest := &p.Taken[0]
	for i := range p.Taken {
		if t := &p.Taken[i]; t.Until <= p.Clock {
			*t = Taken{}
		}
		if p.Taken[i].Until < oldest.Until {
			oldest = &p.Taken[i]
		}
	}
	for i := range scene.items {
		item := &scene.items[i]
		if !item.Present || !p.reaches(item.Pos) || p.hasTouched(item) || !p.wants(item.Kind, scene.Find(out.player)) {
			continue
		}
		*oldest = Taken{Index: item.index, Count: item.count, Until: p.Clock + takenTime}
		pickup := Pickup{Kind: item.Kind, Index: item.index, Count: item.count, Full: item.full}
		if !p.Tuning.AwaitItems {
			// The quad is not predicted: a wrong guess would give a round trip of triple damage.
			if item.Kind != maps.Quad {
				p.receive(&pickup)
			}
			out.emit(rules.Event{Kind: rules.EventPickup, Item: item.Kind, Pos: item.Pos})
		}
		out.Pickups = append(out.Pickups, pickup)
		return // one a step
	}
}

// wants tells whether p has room for an item. Health and armour are not predicted, so for those it reads flags in p's
// published body.
func (p *Player) wants(kind maps.ItemKind, published *Pose) bool {
	spec := rules.SpecOf(kind)
	var full BodyFlags
	switch {
	case spec.Armour > 0:
		full = MostArmour
	case spec.Cap == rules.Most:
		full = MostHealth
	case spec.Cap == rules.Full:
		full = FullHealth
	default:
		return spec.Arms || spec.Ammo == 0 || p.Gun.Ammo[spec.Weapon] != rules.Endless && p.Gun.Ammo[spec.Weapon] < rules.MaxAmmo
	}
	return published != nil && published.flags&full == 0
}

// receive gives p the predicted part of an item, and notes in k what that added.
func (p *Player) receive(k *Pickup) {
	spec, g := rules.SpecOf(k.Kind), &p.Gun
	p.Quad += spec.Quad
	if spec.Ammo == 0 || g.Ammo[spec.Weapon] == rules.Endless {
		return
	}
	held, more := g.Ammo[spec.Weapon], int16(spec.Ammo)
	if spec.Arms {
		if !k.Full {
			more = max(1, more-held)
		}
		k.NewWeapon, g.Owned = !g.Owned.Has(spec.Weapon), g.Owned.With(spec.Weapon)
	}
	k.Ammo = min(more, rules.MaxAmmo-held)
	g.Ammo[spec.Weapon] += k.Ammo
}

// giveBack undoes a pickup that the server refused.
func (p *Player) giveBack(k Pickup) {
	g, w := &p.Gun, rules.SpecOf(k.Kind).Weapon
	if k.Ammo > 0 {
		g.Ammo[w] = max(0, g.Ammo[w]-k.Ammo)
	}
	if k.NewWeapon {
		g.Owned &^= rules.WeaponSet(0).With(w)
		if g.Next == w {
			g.Next = g.best()
		}
	}
	for i := range p.Taken {
		if t := &p.Taken[i]; t.Until != 0 && t.Index == k.Index && t.Count == k.Count {
			t.Until = p.Clock + retryTime
		}
	}
}

// Take adds an item's health or armour, and tells whether there was room for any.
func (v *Vitals) Take(kind maps.ItemKind) bool {
	spec, held := rules.SpecOf(kind), &v.Health
	if spec.Armour > 0 {
		held = &v.Armour
	}
	if spec.Cap == 0 || *held >= spec.Cap {
		return spec.Cap == 0
	}
	*held = min(spec.Cap, *held+spec.Health+spec.Armour)
	return true
}
