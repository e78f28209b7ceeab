package importer

import (
	"math"
	"slices"

	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// wireMovers decides what sets off each door and button.
func (im *importer) wireMovers() {
	if !im.faithful() {
		im.wirePlainly()
		return
	}
	var doors []*quake.Entity
	for _, e := range im.entities {
		i, ok := im.moverOf[e]
		if !ok {
			continue
		}
		switch m := &im.Movers[i]; m.Kind {
		case level.Button:
			m.Opens, m.Shot = im.moversAmong(im.targetsOf(e)), isShot(e)
			if !m.Shot {
				m.Trigger = m.Solid.Bounds().Grow(buttonReach)
			}
		case level.Door:
			m.Opens, doors = im.moversAmong(im.targetsOf(e)), append(doors, e)
		}
	}
	for _, leaves := range im.teamsOf(doors) {
		im.wireDoor(leaves)
		for _, leaf := range leaves {
			m := &im.Movers[im.moverOf[leaf]]
			m.Opens = append(m.Opens, im.moversAmong(leaves)...)
		}
	}
	compile.FlattenChains(im.Movers)
}

const buttonReach = 8 // u all round

// moversAmong returns those of the entities that are movers, and can be set off.
func (im *importer) moversAmong(entities []*quake.Entity) (movers []int) {
	for _, e := range entities {
		if i, ok := im.moverOf[e]; ok && !im.Movers[i].Kind.Restless() {
			movers = append(movers, i)
		}
	}
	return movers
}

// teamsOf sorts doors into those that open as one: in Quake the ones that touch, and later the ones with one team key.
func (im *importer) teamsOf(doors []*quake.Entity) (teams [][]*quake.Entity) {
	const dontLink = 4
	linked := func(a, b *quake.Entity) bool {
		if im.game != quake.Quake1 {
			return a.Keys["team"] != "" && a.Keys["team"] == b.Keys["team"]
		}
		return a.Class == b.Class && a.Class != "func_door_secret" && !a.Flag(dontLink) && !b.Flag(dontLink) &&
			geom.Touch(im.Movers[im.moverOf[a]].Solid.Bounds(), im.Movers[im.moverOf[b]].Solid.Bounds())
	}
	for len(doors) > 0 {
		team := []*quake.Entity{doors[0]}
		doors = doors[1:]
		for i := 0; i < len(team); i++ {
			doors = slices.DeleteFunc(doors, func(door *quake.Entity) bool {
				joins := linked(team[i], door)
				if joins {
					team = append(team, door)
				}
				return joins
			})
		}
		teams = append(teams, team)
	}
	return teams
}

// wireDoor lets the leaves of a door open for whoever comes near, unless they wait to be shot or set off.
func (im *importer) wireDoor(leaves []*quake.Entity) {
	var how cause
	box, waits, quickest := geom.Nothing(), false, int64(math.MaxInt64)
	for _, e := range leaves {
		m := &im.Movers[im.moverOf[e]]
		m.Shot = im.opensWhenShot(e)
		box, quickest = box.Union(m.Solid.Bounds()), min(quickest, m.Stroke)
		how, waits = how|im.wiring.causes[e], waits || m.Shot || e.Keys["targetname"] != ""
	}
	if how&(atStart|byOther) != 0 {
		im.differs(leaves[0], "opens for whoever comes near: what would set it off cannot do so here")
		waits = false
	}
	for _, e := range leaves {
		m := &im.Movers[im.moverOf[e]]
		if !waits {
			m.Trigger = im.doorField(box)
		}
		if im.game == quake.Quake2 { // all arrive together
			m.Stroke = quickest
		}
	}
}

func (im *importer) opensWhenShot(e *quake.Entity) bool {
	if e.Class != "func_door_secret" {
		return isShot(e) && e.Class != "func_plat"
	}
	const never = 8 // in Quake
	always := int(im.byGame(16, 1, 1))
	return (e.Keys["targetname"] == "" || e.Flag(always)) && (im.game != quake.Quake1 || !e.Flag(never))
}

// doorField returns where a player opens a door.
func (im *importer) doorField(door physics.Bounds) physics.Bounds {
	reach := physics.Vec{60, 60, 8}
	if size := door.Max.Sub(door.Min); im.game == quake.Quake3 {
		reach = physics.Vec{}
		reach[slices.Index(size[:], slices.Min(size[:]))] = 120
	}
	return physics.Bounds{Min: door.Min.Sub(reach), Max: door.Max.Add(reach)}
}

// wirePlainly joins buttons and triggers to what they open. A door that no button opens, opens for whoever comes near.
func (im *importer) wirePlainly() {
	for _, e := range im.entities {
		// A button that must be shot may be out of reach, so its doors are left to open by themselves.
		if i, ok := im.moverOf[e]; ok && !im.Movers[i].Kind.Restless() && !isShot(e) {
			im.Movers[i].Opens = im.moversAmong(im.targetsOf(e))
		}
	}
	compile.WireMovers(im.Movers)
	for _, e := range im.entities {
		if !im.isTouchTrigger(e) {
			continue
		}
		doors, zones := im.moversAmong(im.targetsOf(e)), im.zonesOf(e)
		for _, i := range doors {
			widenTrigger(&im.Movers[i], zones)
		}
	}
}

// widenTrigger widens the mover's trigger to hold the zones.
func widenTrigger(m *level.Mover, zones []zone) {
	for _, z := range zones {
		if m.Trigger != (physics.Bounds{}) {
			z.box = z.box.Union(m.Trigger)
		}
		m.Trigger = z.box
	}
}
