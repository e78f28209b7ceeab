package hud

import (
	"io"
	"slices"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
)

func TestWrapBreaksAtSpacesWhereItCan(t *testing.T) {
	if got := wrap("één two abcdefghij", 7); !slices.Equal(got, []string{"één two", "abcdefg", "hij"}) {
		t.Errorf("got %q", got)
	}
}

func TestLagometerColumns(t *testing.T) {
	check := func(name string, wantShare float64, wantInk ink) func(float64, ink) {
		return func(share float64, i ink) {
			if share != wantShare || i != wantInk {
				t.Errorf("%s: %v high in %v", name, share, i)
			}
		}
	}
	check("extrapolating", 0.5, yellow())(leadBar(150))
	check("far behind", -1, blue())(leadBar(-400))
	scale := fullScale(&frame.Link{Ping: 200})
	check("arrived", 0.5, teal())(snapshotBar(frame.SnapshotSample{RoundTrip: 450}, scale))
	check("held", 0.5, yellow())(snapshotBar(frame.SnapshotSample{Fate: frame.SnapshotHeld, RoundTrip: 450}, scale))
	check("lost", 1, red())(snapshotBar(frame.SnapshotSample{Fate: frame.SnapshotLost}, scale))
	if got := fullScale(&frame.Link{Ping: 1000}); got != 1200 {
		t.Errorf("full scale at a ping of 1000 is %d", got)
	}
}

func TestSelfDamageIsNotAHit(t *testing.T) {
	var c combat
	f := frame.Frame{Time: time.Second, Self: frame.Self{ID: 3}, Events: []rules.Event{{Kind: rules.EventPain, Player: 3, Other: 3}}}
	c.advance(&f)
	if c.hitEnds != 0 || c.pain.ends == 0 {
		t.Errorf("own rocket: %+v", c)
	}
	f.Events[0].Player = 4
	c.advance(&f)
	if c.hitEnds == 0 {
		t.Error("no hit marker for hurting another")
	}
}

func TestAHitThatCameTooLateIsNotAHit(t *testing.T) {
	var c combat
	c.advance(&frame.Frame{Time: time.Second, TooLate: true})
	if c.hitEnds != 0 || c.lateEnds <= time.Second {
		t.Errorf("%+v", c)
	}
}

func TestHintsNameTheBoundKey(t *testing.T) {
	vars := config.Defaults()
	h := HUD{console: config.NewConsole(&vars, io.Discard)}
	if err := h.console.Exec(`bind k "echo hint"`); err != nil {
		t.Fatal(err)
	}
	if bound, unbound := h.keyFor("echo hint", "Hint"), h.keyFor("echo other", "Other"); bound != "K" || unbound != "Other" {
		t.Errorf("got %q and %q", bound, unbound)
	}
}
