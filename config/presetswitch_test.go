package config

import (
	"errors"
	"strings"
	"testing"
)

// told returns the lines about presets since the last call.
func (r *rig) told() string {
	var lines []string
	for line := range strings.Lines(r.log.String()) {
		if strings.HasPrefix(line, "preset ") {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	r.log.Reset()
	return strings.Join(lines, "\n")
}

func TestEveryPresetKeepsALimitHoweverItWasSet(t *testing.T) {
	setters := map[string]func(r *rig, name, value string){
		"console": func(r *rig, name, value string) { r.do(name + " " + value) },
		"flag":    func(r *rig, name, value string) { must(t, r.Override(name, value)) },
		"program": func(r *rig, name, value string) { must(t, r.vars.Set(name, value)) },
		"settings": func(r *rig, name, value string) {
			must(t, r.Load(folderWith(t, settingsName, "[cvars]\n"+name+" = "+value)))
		},
	}
	// Several of these values are a preset's too.
	limits := map[string]string{
		"g_maxDelagPing": "200", "g_maxDelagProjectile": "0", "g_delagSpikeClamp": "100", "sv_maxWarpDelay": "120",
		"sv_maxCommandLag": "300", "sv_allowDebug": "0", "sv_fogOfWar": "1",
	}
	for way, set := range setters {
		r := newRig(t)
		for name, value := range limits {
			set(r, name, value)
		}
		for _, preset := range Presets() {
			r.do("preset " + preset)
			must(t, r.OverridePreset(preset))
			for name, want := range limits {
				if got, _ := r.vars.Get(name); got != want {
					t.Errorf("%s %s, set by the %s, is %s after %s", name, want, way, got, preset)
				}
			}
		}
	}
}

func TestAPresetsResultDoesNotDependOnThePresetBefore(t *testing.T) {
	for _, own := range []string{"", "g_maxDelagPing 500; sv_maxWarpDelay 300; sv_maxCommandLag 5000; sv_cheats 1"} {
		for _, preset := range Presets() {
			alone, r := newRig(t), newRig(t)
			alone.do(own + "; preset " + preset)
			r.do(own)
			for _, before := range Presets() {
				r.do("preset " + before + "; preset " + preset)
				if *r.vars != *alone.vars || !r.MatchesPreset(preset) {
					t.Errorf("%q, %s, %s:\n got %+v\nwant %+v", own, before, preset, r.vars.Server, alone.vars.Server)
				}
			}
		}
	}
}

func TestAPresetSaysWhatItDoesToTheLimits(t *testing.T) {
	r := newRig(t)
	for _, step := range [][2]string{
		{"preset public", ""},
		{"preset unlagged", "preset unlagged loosens sv_fogOfWar from 1 to 0, g_maxDelagPing from 250 to 800, g_delagSpikeClamp from 100 to 0, " +
			"sv_maxCommandLag from 300 to 2000, sv_maxWarpDelay from 300 to 2500"},
		{"g_maxDelagPing 400; preset quake3", "preset quake3 keeps your g_maxDelagPing 400"},
		{"g_maxDelagProjectile 250; preset competitive", "preset competitive tightens your g_maxDelagPing from 400 to 200"},
		{"sv_maxWarpDelay 150; sv_allowDebug 1; preset hindsight",
			"preset hindsight loosens g_maxDelagPing from 200 to 400\npreset hindsight keeps your sv_maxWarpDelay 150"},
		{"reset g_maxDelagPing; reset sv_maxWarpDelay; preset hindsight", ""},
	} {
		r.do(step[0])
		equal(t, r.told(), step[1])
	}
	equal(t, *r.vars, Defaults())

	r.do("g_delagRule 100ms")
	must(t, r.OverridePreset("hindsight"))
	equal(t, r.told(), "preset hindsight overrides g_delagRule from 100ms to exact")
}

func TestAGuestIsToldNothingOfLimits(t *testing.T) {
	r := newRig(t)
	r.do("preset public; g_maxDelagPing 100")
	before := r.vars.Server
	r.Guard = func(cv Cvar) error {
		if cv.Server {
			return errors.New("for the host to set")
		}
		return nil
	}
	wantError(t, r.Exec("preset quake3"), "for the host")
	equal(t, r.told(), "")
	equal(t, r.vars.Server, before)
	equal(t, r.vars.Client.Interp, 50)
}

func TestAnOverrideThatIsUndoneLeavesNoLimit(t *testing.T) {
	r := newRig(t)
	r.do("preset public")
	must(t, r.Override("g_maxDelagPing", "100"))
	must(t, r.Override("g_maxDelagPing", "250"))
	r.do("preset hindsight")
	equal(t, *r.vars, Defaults())
}

func TestApplyPresetKeepsALimitThatNoPresetGives(t *testing.T) {
	v := Defaults()
	v.Server.MaxDelagPing, v.Server.MaxCommandLag, v.Server.Cheats = 100, 5000, true
	want := v
	must(t, v.ApplyPreset("unlagged"))
	must(t, v.ApplyPreset("hindsight"))
	equal(t, v, want)
}

func TestAllThatTheStrictPresetsSetIsALimit(t *testing.T) {
	for _, name := range []string{"competitive", "public"} {
		defaults := Defaults()
		p, err := readPreset(name, &defaults)
		must(t, err)
		for _, cv := range p.governed {
			if p.names[cv.Name] && (!cv.isLimit() || cv.stricter(&defaults, &p.values)) {
				t.Errorf("%s sets %s, which is no limit or is loosened", name, cv.Name)
			}
		}
	}
}
