package actors

import (
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

func TestRailTrailStartsBesideTheEyeAndLastsAsLongAsAsked(t *testing.T) {
	var s Stage
	trails := func() (found []effect) {
		for _, e := range s.effects {
			if e.kind == trailEffect {
				found = append(found, e)
			}
		}
		return found
	}
	f := frame.Frame{
		Self: frame.Self{Body: physics.Quat{W: 1}}, Events: []rules.Event{{Kind: rules.EventTrail, Weapon: rules.Rail, End: vec{0, 500, 0}}},
	}
	s.Advance(&f, time.Second)
	f.Events, f.Time = nil, 999*time.Millisecond
	s.Advance(&f, time.Second)
	if len(trails()) != 1 || trails()[0].pos.Sub(vec{4, 0, -1}).Len() > 1e-6 {
		t.Fatalf("trails: %+v", trails())
	}
	f.Time = time.Second
	s.Advance(&f, time.Second)
	if len(trails()) != 0 {
		t.Error("the trail outlives its time")
	}
}
