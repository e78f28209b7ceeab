package maps

import (
	"math"
	"slices"
	"strings"
	"testing"

	"hindsight/config"
	"hindsight/physics"
)

func TestQuake2sMoversPlayAsInItsDeathmatch(t *testing.T) {
	m := mustParse(t, quake2+hall(
		entity("func_door", "angle=-1,lip=0", slab("a", 0)),
		entity("func_door", "angle=-1,team=t", slab("a", 16)), entity("func_door", "angle=90,team=t", slab("a", 300)),
		entity("func_rotating", "", slab("a", -100)), entity("func_rotating", "spawnflags=1", slab("a", -200)),
		entity("func_plat", "targetname=never", slab("a", -300)),
		entity("func_train", "targetname=never,target=c", slab("a", -400)), entity("path_corner", "targetname=c,target=c,origin=0 300 0"),
		entity("misc_teleporter", "target=exit,origin=0 -300 24"), entity("misc_teleporter_dest", "targetname=exit,origin=200 -300 15"),
	))
	solid := func(x, y float64) bool { return m.Solid.Contents(physics.Vec{x, y, 100}, physics.Solid) != 0 }
	if len(m.Movers) != 4 {
		t.Fatalf("%d movers", len(m.Movers))
	}
	holds(t, m, map[string]bool{
		"a door is twice as fast, and lip 0 is 8": m.Movers[0].Shift[2] == 100 && m.Movers[0].Stroke == 500,
		"doors that only touch are not linked":    len(m.Movers[0].Opens) == 0,
		"a team opens as one":                     slices.Equal(m.Movers[1].Opens, []int{2}) && m.Movers[1].Trigger == m.Movers[2].Trigger,
		"and arrives together":                    m.Movers[2].Stroke == 500,
		"a rotator needs its flag":                solid(-92, 8) && m.Movers[3].Kind == Rotator,
		"a named lift waits at the top":           solid(-292, 8),
		"a named train waits at its first corner": solid(8, 308) && !solid(-392, 8),
		"a teleporter leaves the player at rest":  m.Triggers[0].Brake == 400,
		"there is nothing to say":                 m.Warnings == nil && m.Ignored == nil,
	})
}

func TestQuake3sMoversPlayAsInItsDeathmatch(t *testing.T) {
	m := mustParse(t, quake3+hall(
		entity("func_door", "angle=-1,lip=0,dmg=0,wait=-1", slab("a", 0)),
		entity("func_bobbing", "", slab("a", 100)), entity("func_bobbing", "phase=0.5", slab("a", 200)),
		entity("func_pendulum", "", slab("a", 300), block("origin", 300, 56, 192, 316, 72, 208)),
		entity("func_train", "target=c", slab("a", -100)), entity("path_corner", "targetname=c,target=c,origin=0 200 0"),
		entity("func_door", "targetname=never", slab("a", -200)), entity("func_door", "health=1", slab("a", -300)),
	))
	door, first, second, pendulum := &m.Movers[0], &m.Movers[1], &m.Movers[2], &m.Movers[3]
	rise := func(m *Mover, ms int64) float64 { return math.Round(m.Solid.Bounds().Min[2] + m.PoseAt(ms).Shift[2]) }
	tip := func(ms int64) float64 { return math.Round(pendulum.PoseAt(ms).ToWorld(physics.Vec{308, 64, 0})[1]) }
	holds(t, m, map[string]bool{
		"a zero counts":                          door.Shift[2] == 108 && door.Damage == 0,
		"wait -1 goes back at once":              door.Wait == 0,
		"a platform bobs on a sine":              rise(first, 0) == 0 && rise(first, 500) == 23 && rise(first, 1000) == 32,
		"phase 0.5 bobs the other way":           rise(second, 1000) == -32 && rise(second, 3000) == 32,
		"a pendulum's time follows its length":   pendulum.Stroke == 5441,
		"it swings 30 degrees each way":          tip(0) == 64 && tip(1360) == 164 && tip(4081) == -36,
		"a train with no origin rides with zero": m.Movers[4].Solid.Bounds().Min == physics.Vec{-100, 200, 0},
		"a named door stays shut":                m.Movers[5].Trigger == physics.Bounds{} && !m.Movers[5].Shot,
		"a door with health is shot":             m.Movers[6].Trigger == physics.Bounds{} && m.Movers[6].Shot,
		"there is nothing to say":                m.Warnings == nil && m.Ignored == nil,
	})
}

func TestQuakesDoorsLinkAndFindTheirNamesAsThere(t *testing.T) {
	m := mustParse(t, quake1+hall(
		entity("func_door", "", slab("a", 0)), entity("func_door", "", slab("a", 16)), entity("func_door", "spawnflags=4", slab("a", 32)),
		entity("func_door", "targetname=t", slab("a", 100)), entity("func_door", "targetname=T", slab("a", 200)),
		entity("func_button", "target=T,health=1", slab("a", 300)),
		entity("func_door_secret", "angle=90", slab("a", -100)),
		entity("trigger_teleport", "targetname=never,target=high", slab("a", -200)),
		entity("trigger_teleport", "target=high", slab("a", -300)), entity("info_teleport_destination", "targetname=high,origin=0 -300 150"),
	))
	holds(t, m, map[string]bool{
		"doors that touch are linked, unless flagged": slices.Equal(m.Movers[0].Opens, []int{1}) && len(m.Movers[2].Opens) == 0,
		"they open from 60 u":                         m.Movers[1].Trigger.Min[0] == -60,
		"the letter case counts":                      slices.Equal(m.Movers[5].Opens, []int{4}),
		"a button with health is only shot":           m.Movers[5].Shot && m.Movers[5].Trigger == physics.Bounds{},
		"a secret door is shot, and goes aside":       m.Movers[6].Shot && m.Movers[6].Shift == physics.Vec{16, 128, 0},
		"a named teleporter is off":                   len(m.Triggers) == 1,
		"an exit in the air is left at 300 u/s":       m.Triggers[0].Brake == 100,
	})
}

func TestQuake3sItemsComeAsTheirKeysSay(t *testing.T) {
	item := func(class, keys string) string { return entity(class, "origin=200 0 24,"+keys) }
	m := mustParse(t, quake3+hall(
		item("item_quad", "team=p"), item("item_health_mega", "team=p,wait=10,random=2"), item("item_health", "wait=-1,notteam=1"),
		item("weapon_railgun", "targetname=gift"), item("item_armor_body", "notq3a=1"), item("ammo_cells", "!gametype=ffa team tournament"),
		item("weapon_shotgun", "targetname=later"), item("item_health_small", "target=door"),
		entity("func_door", "targetname=door", slab("a", -100)),
		entity("target_give", "targetname=give,target=gift"), entity("info_player_start", "origin=0 300 24,target=give"),
		entity("trigger_multiple", "target=relay,wait=3", slab("a", 0)), entity("target_relay", "targetname=Relay,target=later"),
	))
	want := []Supply{{Team: 1}, {Team: 1, Wait: 10000, Spread: 2000}, {Wait: -1, AbsentIn: 1 << config.TeamDeathmatch}, {Called: true}, {}}
	if got := each(m.Items, func(i Item) Supply { return i.Supply }); !slices.Equal(got, want) || len(m.Triggers) != 2 {
		t.Fatalf("the items come as %+v, with %d triggers", got, len(m.Triggers))
	}
	spawn, trigger := m.Triggers[0], m.Triggers[1].Calls
	holds(t, m, map[string]bool{
		"a start is a spawn too":      len(m.Spawns) == 2 && spawn.Box.Contains(m.Spawns[1].Pos),
		"it gives a railgun":          spawn.Calls.AtSpawn && slices.Equal(spawn.Calls.Gifts, []ItemKind{Railgun}),
		"a trigger brings an item in": slices.Equal(trigger.Items, []int{3}) && trigger.Wait == 3000,
		"an item opens a door":        slices.Equal(m.Items[4].Calls.Movers, []int{0}),
		"there is nothing to say":     m.Warnings == nil && m.Ignored == nil,
	})
}

func TestAMapWithFlagsKeepsWhatIsOnlyForThem(t *testing.T) {
	m := mustParse(t, quake3+entity("worldspawn", "", dialect(standard).shell()...)+
		entity("team_CTF_redflag", "origin=-400 0 24")+entity("team_CTF_blueflag", "origin=400 0 24")+
		entity("team_CTF_redplayer", "origin=-300 0 24,notfree=1")+entity("item_quad", "origin=0 0 24,gametype=ctf obelisk"))
	holds(t, m, map[string]bool{
		"the quad is in that mode alone": len(m.Items) == 1 && m.Items[0].Supply.AbsentIn == 1<<config.ClanArena-1,
		"a team's start serves for all":  len(m.Spawns) == 1 && len(m.TeamSpawns) == 1,
	})
	older := mustParse(t, quake2+hall(entity("item_flag_team1", "origin=-400 0 24"), entity("item_flag_team2", "origin=400 0 24"),
		entity("info_player_team2", "origin=300 0 24")))
	holds(t, older, map[string]bool{"Quake 2's flags are read": len(older.Flags) == 2 && older.TeamSpawns[0].Side == BlueSide})
}

func TestAQuake3PadGivesOneVelocityAllOver(t *testing.T) {
	m := mustParse(t, quake3+hall(
		entity("trigger_push", "target=top", slab("a", 0), slab("a", 100)), entity("target_position", "targetname=top,origin=58 64 200"),
		entity("trigger_multiple", "target=push", slab("a", 200)), entity("target_push", "targetname=push,target=top,origin=0 64 54"),
	))
	ways := each(m.Triggers, func(t Trigger) physics.Vec { return t.Target.Sub(t.Box.Centre()) })
	if want := []physics.Vec{{0, 0, 146}, {0, 0, 146}, {58, 0, 146}}; !slices.Equal(ways, want) {
		t.Errorf("the pads throw along %v", ways)
	}
}

func TestWhatDiffersIsSaidOnceForEachKind(t *testing.T) {
	door, touch := entity("func_door", "targetname=d", slab("a", 0)), entity("trigger_multiple", "target=t", slab("a", 100))
	solid := func(class, keys string) string { return entity(class, keys, slab("a", 200)) }
	corner := entity("path_corner", "targetname=c,target=c,origin=0 300 0")
	for want, c := range map[string]struct{ game, entity, rest string }{
		"func_door does not toggle":        {quake2, solid("func_door", "spawnflags=32"), ""},
		"func_door needs no key":           {quake1, solid("func_door", "spawnflags=8"), ""},
		"opens again after 10 s":           {quake1, solid("func_door", "spawnflags=1,wait=-1"), ""},
		"opens for whoever comes near":     {quake3, solid("func_door", "targetname=t"), entity("func_timer", "target=t")},
		"starts shut":                      {quake2, solid("func_door_rotating", "spawnflags=1"), ""},
		"the letter case differs":          {quake1, solid("func_button", "target=D"), door},
		"with no delay":                    {quake3, entity("target_delay", "targetname=t,target=d"), touch + door},
		"not one at random":                {quake3, entity("target_relay", "targetname=t,target=d,spawnflags=4"), touch + door},
		"does not count them":              {quake1, entity("trigger_counter", "targetname=t,target=d"), touch + door},
		"works for both teams":             {quake3, solid("trigger_multiple", "target=d,spawnflags=1"), door},
		"does not remove its killtarget":   {quake1, solid("trigger_once", "killtarget=d"), door},
		"cannot be switched, and stays on": {quake3, solid("trigger_hurt", "targetname=t,spawnflags=2"), touch},
		"func_wall cannot be switched":     {quake2, solid("func_wall", "targetname=t,spawnflags=3"), touch},
		"runs from the start":              {quake1, solid("func_train", "targetname=t,target=c"), touch + corner},
		"func_plat works from the start":   {quake1, solid("func_plat", "targetname=t"), touch},
		"pushes every time":                {quake1, solid("trigger_push", "spawnflags=1,angle=90"), ""},
		"the first of its targets": {
			quake3, solid("trigger_teleport", "target=e"), strings.Repeat(entity("target_position", "targetname=e,origin=0 300 24"), 2),
		},
		"count is not read":           {quake3, entity("ammo_cells", "origin=0 0 24,count=5"), ""},
		"serves both people and bots": {quake3, entity("info_player_deathmatch", "origin=0 0 24,nobots=1"), ""},
		"is left out of all":          {quake3, solid("func_static", "notfree=1"), ""},
		"currents and conveyors":      {quake2, entity("func_group", "", flagged("262176 0 0").box("a", 0, 0, 0, 8, 8, 8)), ""},
	} {
		m := mustParse(t, c.game+hall(c.entity, c.entity, c.entity, c.rest))
		if len(m.Warnings) != 1 || !strings.Contains(m.Warnings[0], want) {
			t.Errorf("want one warning with %q, got %q", want, m.Warnings)
		}
	}
}

func TestOnlyWhatActsOnPlayIsListedAsIgnored(t *testing.T) {
	var source string
	for class := range strings.FieldsSeq("target_speaker misc_model info_null target_location target_position info_player_intermission " +
		"misc_portal_surface shooter_plasma item_haste weapon_bfg") {
		source += entity(class, "origin=0 0 24")
	}
	m := mustParse(t, quake3+hall(source, entity("shooter_rocket", "targetname=s"), entity("trigger_multiple", "target=s", slab("a", 100))))
	if want := []string{"item_haste", "shooter_rocket", "weapon_bfg (plasma_gun stands in)"}; !slices.Equal(m.Ignored, want) {
		t.Errorf("ignored: %q", m.Ignored)
	}
}

func TestManyFaultsOfOneKindDoNotBuryAnother(t *testing.T) {
	m := mustParse(t, hall(entity("func_group", "", strings.Repeat("{\n}\n", 500)), entity("trigger_teleport", "target=x", slab("a", 0))))
	if len(m.Warnings) != 4 || !strings.HasSuffix(m.Warnings[2], "(and 497 more like it)") || !strings.Contains(m.Warnings[3], `"x"`) {
		t.Errorf("warnings %q", m.Warnings)
	}
}
