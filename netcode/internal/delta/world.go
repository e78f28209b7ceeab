package delta

import (
	"slices"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/bitpack"
)

// codeItems run-length codes the items: how many are the same as in the baseline, then one that differs, and so on.
func codeItems(c *bitpack.Coder, s, base *game.Snapshot) {
	count := len(s.Items)
	bitpack.Delta(c, &count, len(base.Items), 0)
	if !c.Require(count >= 0 && count <= maps.MaxItems+game.MaxDrops) {
		return
	}
	old := func(i int) game.ItemCount {
		if i < len(base.Items) {
			return base.Items[i]
		}
		return 0
	}
	for i := 0; c.Reading() && i < count; i++ {
		s.Items = append(s.Items, old(i))
	}
	for i := 0; ; i++ {
		run := 0
		if i == 0 && !c.Reading() && slices.Equal(s.Items, base.Items) {
			run = count // as is usual
		}
		for !c.Reading() && i+run < count && s.Items[i+run] == old(i+run) {
			run++
		}
		if !c.When(i+run < count) {
			break
		}
		bitpack.Natural(c, &run, 1)
		i += run
		if !c.Require(i < count) {
			return
		}
		steps := s.Items[i] - old(i) - 1
		bitpack.Natural(c, &steps, 0)
		bitpack.Set(c, &s.Items[i], old(i)+1+steps)
	}
	codeDrops(c, &s.Drops, &base.Drops)
}

func codeDrops(c *bitpack.Coder, drops, old *[game.MaxDrops]game.Drop) {
	bitpack.Set(c, drops, *old)
	if !c.When(*drops != *old) {
		return
	}
	for i := range drops {
		if d := &drops[i]; c.When(*d != old[i]) {
			bitpack.Enum(c, &d.Weapon, rules.WeaponCount)
			for axis := range d.Pos {
				bitpack.Signed(c, &d.Pos[axis], 16)
			}
		}
	}
}

// codeMovers codes the movers and blocks. All of them take one bit while none has set off since the baseline.
func codeMovers(c *bitpack.Coder, s, base *game.Snapshot) {
	if c.Reading() {
		s.Movers, s.Blocks = append(s.Movers, base.Movers...), base.Blocks
	}
	if !c.When(!slices.Equal(s.Movers, base.Movers) || s.Blocks != base.Blocks) {
		return
	}
	count := len(s.Movers)
	bitpack.Enum(c, &count, maps.MaxMovers+1)
	if c.Reading() {
		s.Movers = append(s.Movers, make([]game.MoverState, max(0, count-len(s.Movers)))...)[:count]
	}
	for i := range s.Movers {
		var old game.MoverState
		if i < len(base.Movers) {
			old = base.Movers[i]
		}
		if m := &s.Movers[i]; c.When(*m != old) {
			bitpack.Delta(c, &m.Start, s.Time, 8)
			bitpack.Natural(c, &m.From, 0)
			c.Flag(&m.Opening)
		}
	}
	for i := range s.Blocks {
		if b := &s.Blocks[i]; c.When(*b != base.Blocks[i]) {
			for axis := range b.Min {
				bitpack.Signed(c, &b.Min[axis], 16)
				bitpack.Signed(c, &b.Max[axis], 16)
			}
		}
	}
}
