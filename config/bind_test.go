package config

import (
	"slices"
	"testing"
)

func TestReleaseEndsWhatThePressBegan(t *testing.T) {
	for _, c := range []struct{ setup, down, up string }{
		{`bind x +forward`, "+forward", "-forward"},
		{`bind X "say go; +FORWARD; +attack 2"`, "say|go, +forward, +attack|2", "-forward, -attack|2"},
		{`bind x "+forward; bind x +attack"`, "+forward", "-forward"},
		{`alias go +forward; bind x go`, "+forward", "-forward"},
		{`alias +go +forward; bind x +go`, "+forward", "-forward"},
		{`alias +go "+forward; +attack"; alias -go -attack; bind x +go`, "+forward, +attack", "-attack"},
		{`bind x say "a; b"`, "say|a; b", ""},
		{`bind x +forward; unbind x`, "", ""},
	} {
		r := newRig(t)
		r.do(c.setup)
		r.KeyDown("x")
		r.KeyDown("x")
		r.wantRan(c.down)
		r.KeyUp("x")
		r.KeyUp("x")
		r.wantRan(c.up)
		equal(t, r.log.String(), "")
	}
}

func TestTwoKeysHoldOneAction(t *testing.T) {
	r := newRig(t)
	r.KeyDown("c")
	r.KeyDown("ctrl")
	r.KeyUp("c")
	r.wantRan("+movedown")
	r.KeyUp("ctrl")
	r.wantRan("-movedown")
}

func TestReleaseAllLetsGoOfEveryKey(t *testing.T) {
	r := newRig(t)
	r.KeyDown("w")
	r.KeyDown("mouse1")
	r.ReleaseAll()
	r.wantRan("+forward, +attack, -attack, -forward")
	r.KeyUp("w")
	r.wantRan("")
}

func TestABindMayReleaseAllKeys(t *testing.T) {
	r := newRig(t)
	r.Register(Command{Name: "menu", Run: func([]string) error { r.ReleaseAll(); return nil }})
	r.do(`bind x "+forward; menu; +attack"`)
	for range 2 {
		r.KeyDown("x")
		r.wantRan("+forward, -forward")
	}
}

func TestDefaultBindsAndSynonymsAreListedKeys(t *testing.T) {
	r := newRig(t)
	r.do(`bind ";" say; bind MWHEELUP +attack`)
	equal(t, r.binds["semicolon"], "say")
	equal(t, r.binds["wheelup"], "+attack")
	for key := range r.binds {
		if !slices.Contains(Keys(), key) {
			t.Errorf("%q is not a key", key)
		}
	}
}
