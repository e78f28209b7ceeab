package game

import (
	"slices"

	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// stock is the server's record of the items.
type stock struct {
	counts []ItemCount    // the map's items, and then the drops
	due    []rules.Millis // when each comes back, or a drop vanishes; 0 for never
	drops  [MaxDrops]Drop
}

const (
	dropLife rules.Millis = 30000
	// The quad first appears at a time between quadFirst and twice that.
	quadFirst rules.Millis = 30000
	// dropFall is the furthest that a dropped weapon falls, in u, and dropRest how high it lies.
	dropFall = 1024
	dropRest = 16
)

// restock puts every item as it is at the start of a match.
func (m *Match) restock() {
	k := &m.stock
	if k.counts == nil {
		k.counts, k.due = make([]ItemCount, len(m.Map.Items)+MaxDrops), make([]rules.Millis, len(m.Map.Items)+MaxDrops)
	}
	clear(k.due)
	for i := range k.counts {
		there := i < len(m.Map.Items) && m.stocks(i) && !m.Map.Items[i].Supply.Called && m.teamOf(i)[0] == i
		if there && m.Map.Items[i].Kind == maps.Quad {
			there, k.due[m.nextOf(i)] = false, m.now+quadFirst+rules.Millis(m.random.Int64N(int64(quadFirst)))
		}
		if k.counts[i].present() != there {
			k.counts[i]++
		}
	}
}

// stocks tells whether this kind of match has item i of the map.
func (m *Match) stocks(i int) bool {
	return HasItems(&m.status) && m.Map.Items[i].Supply.AbsentIn&(1<<m.status.Mode) == 0
}

// teamOf returns the items that take turns with item i, and i itself, in the map's order.
func (m *Match) teamOf(i int) (team []int) {
	for j := range m.Map.Items {
		if number := m.Map.Items[j].Supply.Team; j == i || number != 0 && number == m.Map.Items[i].Supply.Team && m.stocks(j) {
			team = append(team, j)
		}
	}
	return team
}

// nextOf draws the item that comes in the place of item i.
func (m *Match) nextOf(i int) int {
	if team := m.teamOf(i); len(team) > 1 {
		return team[m.random.IntN(len(team))]
	}
	return i
}

// bringIn makes an item appear now, unless it or another of its team is there.
func (m *Match) bringIn(i int) {
	team, k := m.teamOf(i), &m.stock
	if !m.stocks(i) || slices.ContainsFunc(team, func(j int) bool { return k.counts[j].present() }) {
		return
	}
	for _, j := range team {
		k.due[j] = 0
	}
	k.counts[m.nextOf(i)]++
}

// replace sets the time at which an item of the map that was just taken comes back.
func (m *Match) replace(i int) {
	const least = 1000 // ms
	supply, spec := m.Map.Items[i].Supply, rules.SpecOf(m.Map.Items[i].Kind)
	wait := spec.Respawn
	switch weaponRespawn := m.mode().arms().weaponRespawn; {
	case supply.Wait < 0:
		return
	case supply.Wait > 0:
		wait = rules.Millis(supply.Wait)
	case spec.Arms && weaponRespawn > 0:
		wait = weaponRespawn
	}
	if supply.Spread > 0 {
		wait = max(least, wait+rules.Millis(m.random.Int64N(2*supply.Spread+1)-supply.Spread))
	}
	m.stock.due[m.nextOf(i)] = m.now + wait
}

func (m *Match) advanceItems() {
	for i, due := range m.stock.due {
		if due != 0 && m.now >= due {
			m.stock.due[i] = 0
			m.stock.counts[i]++
		}
	}
}

// settle decides a pickup: of two players who saw the same item, the one whose command arrives first gets it.
func (m *Match) settle(s *Seat, k Pickup) bool {
	if int(k.Index) >= len(m.stock.counts) || m.stock.counts[k.Index] != k.Count || !s.Alive() || !s.Take(k.Kind) {
		s.warp(Warp{Kind: WarpRefuse, Pickup: k})
		return false
	}
	spec := rules.SpecOf(k.Kind)
	m.stock.counts[k.Index]++
	m.stock.due[k.Index] = 0
	if i := int(k.Index); i < len(m.Map.Items) {
		m.replace(i)
		if calls := m.Map.Items[i].Calls; calls != nil {
			defer m.call(s, calls)
		}
	}
	s.featherOwed += spec.Feather
	// The client has yet to apply a refusal of the same weapon, which would take this one away too.
	takenBack := spec.Arms && slices.ContainsFunc(s.Warps, func(w Warp) bool { return w.Kind == WarpRefuse && w.Pickup.Kind == k.Kind })
	if takenBack || k.Kind == maps.Quad || s.Player.Tuning.AwaitItems && spec.Ammo > 0 {
		s.warp(Warp{Kind: WarpGrant, Pickup: k})
	}
	if s.Player.Tuning.AwaitItems {
		m.Events = append(m.Events, rules.Event{Kind: rules.EventPickup, Player: s.ID, Other: rules.Nobody, Item: k.Kind, Pos: s.Player.Pos})
	}
	s.Stats.Items[k.Kind]++
	m.Happened[rules.Pickups]++
	return true
}

// firedRefused tells whether the player's last shot, from w, needed a weapon or ammunition that a waiting warp will take back.
func (s *Seat) firedRefused(w rules.Weapon) bool {
	owned, ammo := true, int(s.Player.Gun.Ammo[w])
	for i := range s.Warps {
		warp := &s.Warps[i]
		if warp.Kind != WarpRefuse && warp.Kind != WarpGrant {
			continue
		}
		switch spec := rules.SpecOf(warp.Pickup.Kind); {
		case spec.Weapon != w || spec.Ammo == 0:
		case warp.Kind == WarpRefuse:
			owned, ammo = owned && !warp.Pickup.NewWeapon, ammo-int(warp.Pickup.Ammo)
		default:
			owned, ammo = owned || spec.Arms, ammo+spec.Ammo
		}
	}
	return !owned || ammo < 0 && s.Player.Gun.Ammo[w] != rules.Endless
}

// Give gives a player an item that is not in the map.
func (s *Seat) Give(kind maps.ItemKind) {
	s.featherOwed += rules.SpecOf(kind).Feather
	if s.Health > 0 && s.Take(kind) && rules.SpecOf(kind).Cap == 0 {
		s.warp(Warp{Kind: WarpGrant, Pickup: Pickup{Kind: kind, Full: true}})
	}
}

// dropWeapon leaves a dying player's weapon on the floor below, in the slot that is free or oldest.
func (m *Match) dropWeapon(s *Seat) {
	if m.mode().arms().noItems {
		return
	}
	g, k := &s.Player.Gun, &m.stock
	floor := m.present.Trace(
		s.Player.Pos,
		physics.MulAdd(s.Player.Pos, -dropFall, s.Player.Up()),
		physics.Hull{},
		physics.MaskPlayer|physics.Lava|physics.Slime,
	)
	if g.Weapon <= rules.Machinegun || g.Ammo[g.Weapon] <= 0 || !floor.Hit() || floor.Surface&physics.Sky != 0 ||
		floor.Contents&physics.MaskLiquid != 0 {
		return
	}
	due := k.due[len(m.Map.Items):]
	slot := slices.Index(due, slices.Min(due))
	k.drops[slot].Weapon, due[slot] = g.Weapon, m.now+dropLife
	k.drops[slot].Pos = wholeUnits(physics.MulAdd(floor.End, dropRest, s.Player.Up()))
	count := &k.counts[len(m.Map.Items)+slot]
	*count = (*count + 1) | 1
}
