package config

import (
	"fmt"
	"strings"
	"testing"
)

func TestOnlySetaVariablesLast(t *testing.T) {
	dir := t.TempDir()
	r := loadedRig(t, dir)
	r.do(`seta Hi "say a"; set hi say b; set brief "say c"; seta gone "say d"; seta cg_fov 90; setu name Ann; sets sv_hostname Den`)
	must(t, r.Save())
	r.do("unset gone; vstr brief")
	r.wantRan("say|c")
	equal(t, r.log.String(), "")
	must(t, r.Save())

	r = loadedRig(t, dir)
	equal(t, fmt.Sprint(r.variables), "map[hi:{say b true}]")
	equal(t, r.vars.Window.FOV, 90)
	r.do("vstr HI; hi say e; vstr hi; toggle hi a b; hi")
	r.wantRan("say|b, say|e")
	wantText(t, r.log.String(), "seta hi a")
}

func TestAMistypedCvarDoesNotBecomeAVariableInSilence(t *testing.T) {
	for line, want := range map[string]string{
		"seta sensitivty 3":                       "did you mean sensitivity?",
		"set cg_fvo 90":                           "did you mean cg_fov?",
		"set r_picmip 5":                          `unknown cvar "r_picmip"`,
		"seta g_password secret":                  "a server's is sv_password",
		"vstr nothing":                            "unknown variable",
		`set "a b" say`:                           "one word",
		"set " + strings.Repeat("a", 65) + " say": "at most 64 bytes",
	} {
		r := newRig(t)
		wantError(t, r.Exec(line), want)
		equal(t, len(r.variables), 0)
	}
	r := newRig(t)
	r.do("set nmae Ann; set fov 90; set counter 1")
	wantText(t, r.log.String(), "did you mean name?", "did you mean cg_fov?", "counter is now a variable of your own")
}

func TestVariablesAreLimited(t *testing.T) {
	r := newRig(t)
	for i := range maxVariables {
		r.variables[fmt.Sprint("v", i)] = variable{}
	}
	wantError(t, r.Exec("set more say"), "limit")
	wantError(t, r.Run([]string{"set", "v0", strings.Repeat("a", maxLineBytes+1)}), "at most")
}
