package bots_test

import (
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/bot"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// traffic counts how the bots of a match use its map's machines.
type traffic struct {
	m *maps.Map
	// uses has, for each mover, the rides that ended on firm ground at its other
	// end, or the passes through it or over it.
	uses    []int
	walkers [rules.MaxPlayers]walker
}

type walker struct {
	pos, ground physics.Vec // his last place, and the last on firm ground
	ride        uint8       // the mover that he has been on since
}

func (tr *traffic) follow(id rules.PlayerID, _ *game.Command, p *game.Player) {
	w := &tr.walkers[id]
	if p.Dead() || physics.Distance(w.pos, p.Pos) > 64 {
		*w = walker{pos: p.Pos, ground: p.Pos}
		return
	}
	for i := range tr.m.Movers {
		if door := &tr.m.Movers[i]; door.Kind == maps.Door && door.Solid.Bounds().Contains(p.Pos) && !door.Solid.Bounds().Contains(w.pos) &&
			door.Trigger != (physics.Bounds{}) {
			tr.uses[i]++
		}
	}
	if w.pos = p.Pos; p.Ride.Mover != 0 {
		w.ride = p.Ride.Mover
	} else if p.Flags&physics.OnGround != 0 {
		tr.alight(w)
	}
}

func (tr *traffic) alight(w *walker) {
	way := w.pos.Sub(w.ground)
	if i := int(w.ride) - 1; i >= 0 {
		switch m := &tr.m.Movers[i]; {
		case m.Kind == maps.Lift && way[2] > m.Shift[2]-16,
			m.Kind == maps.Train && physics.Length(way) > physics.Length(m.Path[1].Shift),
			m.Kind == maps.Door && physics.Length(way) > 250 && way[2] > -16:
			tr.uses[i]++
		}
	}
	*w = walker{pos: w.pos, ground: w.pos}
}

func (tr *traffic) unused() (at []physics.Vec) {
	for i, m := range tr.m.Movers {
		if tr.uses[i] == 0 && !m.Crushes && m.Kind != maps.Button && m.Kind != maps.Rotator {
			at = append(at, m.Solid.Bounds().Centre())
		}
	}
	return at
}

func TestBotsUseEveryMachineOfWorksAndKeepOutOfThePress(t *testing.T) {
	t.Parallel()
	r := endless(t, "works", 1, 1, 1, 2, 2, 3, 3)
	m := r.Server.Map()
	tr, crushed := traffic{m: m, uses: make([]int, len(m.Movers))}, 0
	r.OnRan = tr.follow
	r.OnEvent = func(e *rules.Event) {
		if e.Kind == rules.EventDeath && e.Cause == rules.CauseCrush {
			crushed++
		}
	}
	for len(tr.unused()) > 0 && r.Now < 20*time.Minute {
		r.Run(30 * time.Second)
	}
	t.Logf("after %v: uses by mover %v, %d crushed", r.Now, tr.uses, crushed)
	if unused := tr.unused(); len(unused) > 0 {
		t.Errorf("no bot used the movers at %.0f", unused)
	}
	if crushed > 1 { // a blast can push one in
		t.Errorf("%d were crushed", crushed)
	}
}

func TestABotWorksAMachineThatIsTheOnlyWayToAnItem(t *testing.T) {
	const (
		hall  = "format = 1\nspawn = [{ at = [-300, 0, 0] }]\nroom = [{ min = [-400, -128, -400], max = [900, 128, 500] }]\n"
		prize = `item = [{ kind = "railgun", at = [800, 0, 0] }]` + "\n"
		floor = "box = [{ min = [-400, -128, -400], max = [900, 128, 0] }"
		chasm = "box = [{ min = [-400, -128, -400], max = [0, 128, 0] }, { min = [600, -128, -400], max = [900, 128, 0] }]\n" +
			"void = [{ min = [0, -128, -400], max = [600, 128, -300] }]\n"
		gate = `door = [{ name = "gate", min = [300, -128, 0], max = [316, 128, 200], move = [0, 0, 190], wait = 4 }]` + "\n"
	)
	for _, c := range []struct {
		name, source string
		want         bool
	}{
		{"a door", prize + floor + "]\n" + gate, true},
		{"a button on a wall", prize + floor + "]\n" + gate +
			`button = [{ min = [-60, 120, 24], max = [-28, 128, 56], move = [0, 6, 0], opens = ["gate"] }]`, true},
		{"a button behind its door", prize + floor + "]\n" + gate +
			`button = [{ min = [500, 120, 24], max = [532, 128, 56], move = [0, 6, 0], opens = ["gate"] }]`, false},
		{"a small lift", `item = [{ kind = "railgun", at = [800, 0, 256] }]` + "\n" + floor +
			", { min = [300, -128, 0], max = [900, 128, 256] }]\n" +
			"lift = [{ min = [236, -32, 0], max = [300, 32, 8], move = [0, 0, 248], speed = 150 }]", true},
		{"a ferry", prize + chasm +
			"train = [{ min = [0, -64, -16], max = [128, 64, 0], speed = 150, wait = 2, path = [{ move = [472, 0, 0], wait = 2 }] }]", true},
		{"a drawbridge", prize + chasm +
			`door = [{ name = "span", min = [-400, -64, -20], max = [200, 64, -4], move = [400, 0, 0], speed = 300, wait = 6 }]` + "\n" +
			`button = [{ min = [-160, 120, 24], max = [-128, 128, 56], move = [0, 6, 0], opens = ["span"] }]`, true},
		{"a press", prize + floor + "]\ntrain = [{ min = [300, -128, 100], max = [420, 128, 300], wait = 2, " +
			"path = [{ move = [0, 0, -96], speed = 400, wait = 1 }], damage = 100, crush = true }]", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			m, err := maps.Parse("course", []byte(hall+c.source))
			if err != nil {
				t.Fatal(err)
			}
			r := endlessOn(t, m, 1, bot.Average)
			got := watchTour(r, 1, time.Minute)
			if taken := len(got.untaken) == 0; taken != c.want || got.slips > 0 || got.longestStay >= 5*time.Second {
				t.Errorf("%+v", got)
			}
		})
	}
}
