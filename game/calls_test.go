package game

import (
	"testing"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// supplied returns a bout in which player 0 stands on the first of some shards, and on no other.
func supplied(t *testing.T, supplies ...maps.Supply) (*bout, *Seat) {
	b := newBout(t, rules.Rail, 0)
	b.stock = stock{}
	for i, supply := range supplies {
		b.Map.Items = append(b.Map.Items, maps.Item{Kind: maps.Shard, Pos: physics.Vec{0, 200 * float64(i), 16}, Supply: supply})
	}
	b.restock()
	return b, b.Seats[0]
}

func (b *bout) there(i int) bool { return b.stock.counts[i].present() }

func TestItemsOfATeamTakeTurns(t *testing.T) {
	b, s := supplied(t, maps.Supply{Team: 1}, maps.Supply{Team: 1})
	var turns [2]int
	for range 20 {
		if b.there(0) == b.there(1) {
			t.Fatalf("after %v turns, both items are there or neither", turns)
		}
		turn := 0
		if b.there(1) {
			turn = 1
		}
		turns[turn]++
		s.Player.Pos[1], s.Armour = b.Map.Items[turn].Pos[1], 0
		b.touch(s)
		equal(t, "an item is there just after a pickup", b.there(0) || b.there(1), false)
		b.advance(rules.SpecOf(maps.Shard).Respawn)
	}
	equal(t, "each had turns", min(turns[0], turns[1]) >= 5, true)
}

func TestAnItemsOwnWaitAndModesCount(t *testing.T) {
	for supply, want := range map[maps.Supply][2]bool{ // after 2 s, and after 5 s
		{Wait: 3000}: {false, true}, {Wait: 3500, Spread: 1000}: {false, true}, {Wait: 1000}: {true, true}, {Wait: -1}: {}, {}: {},
	} {
		b, s := supplied(t, supply)
		b.touch(s)
		b.advance(2000)
		early := b.there(0)
		b.advance(3000)
		equal(t, "being back", [2]bool{early, b.there(0)}, want)
	}
	b, _ := supplied(t, maps.Supply{AbsentIn: 1 << config.Duel}, maps.Supply{AbsentIn: 1 << config.FreeForAll})
	equal(t, "being there in free for all", [2]bool{b.there(0), b.there(1)}, [2]bool{true, false})
}

// withDoor adds a door 500 u to the east, which nothing opens.
func (b *bout) withDoor(shot bool) *machine {
	solid := physics.NewTree([]physics.Brush{physics.BoxBrush(thinWallAt(500), physics.Solid)})
	b.Map.Movers = []maps.Mover{{Solid: solid, Shift: physics.Vec{0, 0, 8}, Stroke: 100, Wait: 5000, Shot: shot}}
	b.machines = make([]machine, 1)
	b.advance(0)
	return &b.machines[0]
}

func TestASwitchOpensBringsInAndGivesOnceInItsWait(t *testing.T) {
	b, s := supplied(t, maps.Supply{Called: true}, maps.Supply{Called: true})
	door := b.withDoor(false)
	calls := &maps.Calls{Movers: []int{0}, Items: []int{1}, Gifts: []maps.ItemKind{maps.YellowArmour}, Wait: 1000}
	b.Map.Triggers, b.rearms = []maps.Trigger{{Kind: maps.Switch, Box: thinWallAt(0), Calls: calls}}, make([]rules.Millis, 1)
	equal(t, "a called item is there before", b.there(1), false)
	b.touch(s)
	equal(t, "the door opens, and only the called item is there", door.Opening && b.there(1) && !b.there(0), true)
	equal(t, "the armour", s.Armour, 50)
	b.advance(1000)
	b.touch(s)
	equal(t, "the armour after the wait", s.Armour, 100)
}

func TestASpawnGivesItsGift(t *testing.T) {
	b := newBout(t, rules.Gauntlet, 0)
	s, calls := b.Seats[0], &maps.Calls{Gifts: []maps.ItemKind{maps.Railgun}, AtSpawn: true}
	b.Map.Triggers = []maps.Trigger{{Kind: maps.Switch, Box: b.Map.Bounds, Calls: calls}}
	b.Restart()
	b.touch(s)
	b.touch(s)
	equal(t, "the slugs", int(s.Player.Gun.Ammo[rules.Rail]), rules.Rail.Spec().Ammo)
}

func TestOnlyAMoverThatIsToBeShotOpensWhenShot(t *testing.T) {
	for _, w := range []rules.Weapon{rules.Rail, rules.Rocket} {
		for _, shot := range []bool{false, true} {
			b := newBout(t, w, 0)
			door := b.withDoor(shot)
			b.run(b.Seats[0], Command{Attack: true})
			b.advance(1000)
			equal(t, "opening after a shot from the "+w.Item().String(), door.Opening, shot)
		}
	}
}

func TestASlowHazardHurtsOnceASecond(t *testing.T) {
	s, hurts := newSolo(t, rules.Gauntlet), 0
	s.scene.Map.Triggers = []maps.Trigger{{Kind: maps.Hazard, Box: thinWallAt(0), Damage: 5, Slow: true}}
	for range 2500 / stepMsec {
		hurts += len(s.run(Command{}).Harm)
	}
	equal(t, "the hurts in 2.5 s", hurts, 3)
}
