package wire

import (
	"slices"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
)

func (c *coder) status(s *rules.Status, old rules.Status) {
	if set(c, s, old); !c.when(*s != old) {
		return
	}
	enum(c, &s.Mode, config.Duel+1)
	c.flag(&s.Instagib)
	enum(c, &s.Phase, rules.Phases)
	delta(c, &s.Began, old.Began, 0)
	delta(c, &s.Ends, old.Ends, 0)
	delta(c, &s.FragLimit, old.FragLimit, 0)
	delta(c, &s.TeamFrags[0], old.TeamFrags[0], 0)
	delta(c, &s.TeamFrags[1], old.TeamFrags[1], 0)
}

// items codes only the counts that differ from the baseline's, each after the length of the run that does not.
func (c *coder) items(s, base *game.Snapshot) {
	count := len(s.Items)
	delta(c, &count, len(base.Items), 0)
	if !c.require(count >= 0 && count <= maps.MaxItems+game.MaxDrops) {
		return
	}
	old := func(i int) game.ItemCount {
		if i < len(base.Items) {
			return base.Items[i]
		}
		return 0
	}
	for i := 0; c.reading && i < count; i++ {
		s.Items = append(s.Items, old(i))
	}
	for i := 0; ; i++ {
		run := 0
		for !c.reading && i+run < count && s.Items[i+run] == old(i+run) {
			run++
		}
		if !c.when(i+run < count) {
			break
		}
		natural(c, &run, 1)
		if i += run; !c.require(i < count) {
			return
		}
		steps := s.Items[i] - old(i) - 1
		natural(c, &steps, 0)
		set(c, &s.Items[i], old(i)+1+steps)
	}
	c.drops(&s.Drops, &base.Drops)
}

func (c *coder) drops(drops, old *[game.MaxDrops]game.Drop) {
	if set(c, drops, *old); !c.when(*drops != *old) {
		return
	}
	for i := range drops {
		if d := &drops[i]; c.when(*d != old[i]) {
			enum(c, &d.Weapon, rules.WeaponCount)
			for axis := range d.Pos {
				signed(c, &d.Pos[axis], 16)
			}
		}
	}
}

// movers codes every mover, in one bit for all while none has set off since the baseline.
func (c *coder) movers(s, base *game.Snapshot) {
	if c.reading {
		s.Movers, s.Blocks = append(s.Movers, base.Movers...), base.Blocks
	}
	if !c.when(!slices.Equal(s.Movers, base.Movers) || s.Blocks != base.Blocks) {
		return
	}
	count := len(s.Movers)
	enum(c, &count, maps.MaxMovers+1)
	if c.reading {
		s.Movers = append(s.Movers, make([]game.MoverState, max(0, count-len(s.Movers)))...)[:count]
	}
	for i := range s.Movers {
		var old game.MoverState
		if i < len(base.Movers) {
			old = base.Movers[i]
		}
		if m := &s.Movers[i]; c.when(*m != old) {
			delta(c, &m.Start, s.Time, 8)
			natural(c, &m.From, 0)
			c.flag(&m.Opening)
		}
	}
	for i := range s.Blocks {
		if b := &s.Blocks[i]; c.when(*b != base.Blocks[i]) {
			for axis := range b.Min {
				signed(c, &b.Min[axis], 16)
				signed(c, &b.Max[axis], 16)
			}
		}
	}
}
