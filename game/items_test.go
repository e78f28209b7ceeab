package game

import (
	"testing"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// stocked returns a bout with one item under player 0.
func stocked(t *testing.T, kind maps.ItemKind) (*bout, *Seat) {
	b := newBout(t, rules.Gauntlet, 0)
	b.Map.Items, b.stock = []maps.Item{{Kind: kind, Pos: physics.Vec{0, 0, 16}}}, stock{}
	b.restock()
	b.Seats[0].Player.Gun = Gun{Owned: 1}
	return b, b.Seats[0]
}

func (b *bout) touch(s *Seat) {
	b.advance(16)
	b.run(s, Command{})
	b.run(s, Command{})
}

func TestItemsGiveTheirAmountUpToTheirCapAndComeBackOnTime(t *testing.T) {
	for _, c := range []struct {
		kind          maps.ItemKind
		before, after Vitals
		respawn       rules.Millis
	}{
		{maps.SmallHealth, Vitals{Health: 100}, Vitals{Health: 105}, 35000},
		{maps.Health, Vitals{Health: 50}, Vitals{Health: 75}, 35000},
		{maps.LargeHealth, Vitals{Health: 70}, Vitals{Health: 100}, 35000},
		{maps.MegaHealth, Vitals{Health: 150}, Vitals{Health: 200}, 35000},
		{maps.Shard, Vitals{Health: 1}, Vitals{Health: 1, Armour: 5}, 25000},
		{maps.YellowArmour, Vitals{Health: 1}, Vitals{Health: 1, Armour: 50}, 25000},
		{maps.RedArmour, Vitals{Health: 1, Armour: 150}, Vitals{Health: 1, Armour: 200}, 25000},
		{maps.Shells, Vitals{Health: 1}, Vitals{Health: 1}, 40000},
		{maps.Railgun, Vitals{Health: 1}, Vitals{Health: 1}, 5000},
	} {
		b, s := stocked(t, c.kind)
		s.Vitals = c.before
		b.touch(s)
		equal(t, c.kind.String(), s.Vitals, c.after)
		b.advance(c.respawn - 1)
		equal(t, c.kind.String()+" is back early", b.stock.counts[0].present(), false)
		b.advance(1)
		equal(t, c.kind.String()+" is back", b.stock.counts[0].present(), true)
	}
}

func TestWhatIsFullIsLeftLying(t *testing.T) {
	for _, kind := range []maps.ItemKind{maps.Health, maps.MegaHealth, maps.Shard, maps.Shells} {
		b, s := stocked(t, kind)
		s.Vitals, s.Player.Gun.Ammo[rules.Shotgun] = Vitals{Health: 200, Armour: 200}, rules.MaxAmmo
		b.touch(s)
		equal(t, kind.String()+" is there", b.stock.counts[0].present(), true)
		equal(t, "his record of it", s.Player.Taken[0], Taken{})
	}
}

func TestAWeaponTopsAmmunitionUpExceptInTeamPlay(t *testing.T) {
	for _, c := range []struct {
		mode          config.GameType
		before, after int16
	}{
		{config.FreeForAll, 0, 10}, {config.FreeForAll, 4, 10}, {config.FreeForAll, 15, 16},
		{config.TeamDeathmatch, 15, 25}, {config.TeamDeathmatch, 195, 200},
	} {
		b, s := stocked(t, maps.Railgun)
		b.vars.GameType, b.status.Mode, s.Team, s.Player.Gun.Ammo[rules.Rail] = c.mode, c.mode, rules.Team(c.mode), c.before
		b.touch(s)
		equal(t, "slugs", s.Player.Gun.Ammo[rules.Rail], c.after)
		equal(t, "he has the rail", s.Player.Gun.Owned.Has(rules.Rail), true)
	}
}

func TestTheQuadComesLateStacksAndTriplesDamage(t *testing.T) {
	b, s := stocked(t, maps.Quad)
	near(t, "its first time", float64(b.stock.due[0]), 45000, 15000)
	b.advance(60000)
	b.touch(s)
	s.Give(maps.Quad)
	b.run(s, Command{})
	near(t, "two quads", float64(s.Player.Quad), 60000, 24)

	b = newBout(t, rules.Machinegun, 0, 60)
	b.Seats[0].Give(maps.Quad)
	b.run(b.Seats[0], Command{Attack: true})
	equal(t, "health after a bullet", b.Seats[1].Health, 79)
	equal(t, "accuracy", b.Score(b.Seats[0]).Accuracy, 100)
}

func TestADyingPlayerDropsHisWeaponAndBurstsAtMinus40(t *testing.T) {
	for health, bursts := range map[int]bool{61: false, 60: true} {
		b := newBout(t, rules.Rail, 0, 300)
		shooter, victim := b.Seats[0], b.Seats[1]
		victim.Health, victim.Player.Gun.Ammo[rules.Rail], shooter.Player.Gun.Ammo[rules.Rail] = health, 3, 21
		b.run(shooter, Command{Attack: true})
		equal(t, "he burst", victim.Flags()&Gibbed != 0, bursts)
		shooter.Player.Pos[0] = 260
		b.touch(shooter)
		equal(t, "slugs after taking the dropped rail", shooter.Player.Gun.Ammo[rules.Rail], 30)
	}
}

func TestTheGauntletOnlyStrikesAndRecoversOnTouch(t *testing.T) {
	for x, health := range map[float64]int{46: 50, 48: 100} {
		b := newBout(t, rules.Gauntlet, 0, x)
		b.run(b.Seats[0], Command{Attack: true})
		equal(t, "health", b.Seats[1].Health, health)
		equal(t, "it is ready again", b.Seats[0].Player.Gun.ready(), health == 100)
	}
}

func TestAnEmptyGunChangesToTheBestThatIsLeft(t *testing.T) {
	s := newSolo(t, rules.Rail)
	s.Gun.Ammo[rules.Rail], s.Gun.Ammo[rules.Lightning] = 0, 0
	s.until(Command{Attack: true}, func() bool { return s.out.Fired })
	equal(t, "the weapon", s.Gun.Weapon, rules.Plasma)
}
