package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestLinesSplitIntoCommandsAndWords(t *testing.T) {
	for line, want := range map[string]string{
		`SAY a  b;say c`:                "say|a|b, say|c",
		`say "a; b // c" d // e; say f`: "say|a; b // c|d",
		`say http://x C:\maps\ 5" ""`:   `say|http://x|C:\maps\|5"|`,
		`say "a ""b"""`:                 `say|a "b"`,
		"say a // b\nsay c":             "say|a, say|c",
		" ;; // nothing":                "",
	} {
		r := newRig(t)
		r.do(line)
		r.wantRan(want)
	}
}

func TestQuotedWordsReadBackUnchanged(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringOf(rapid.RuneFrom([]rune("aé \t\n;\"/\\"))), 2, 5).Draw(t, "words")
		line, _ := storedLine(words)
		if got, err := splitLine(line); err != nil || len(got) != 1 || !slices.Equal(got[0], words) {
			t.Fatalf("%q reads as %q, %v", line, got, err)
		}
	})
}

func TestRunLeavesWordsAsText(t *testing.T) {
	r := newRig(t)
	must(t, r.Run([]string{"say", `"hi; sv_fps 20 // x`}))
	r.wantRan(`say|"hi; sv_fps 20 // x`)
	equal(t, *r.vars, Defaults())
}

func TestMistakesArePrintedOnceAndChangeNothing(t *testing.T) {
	for line, want := range map[string]string{
		"cg_drawbox 1":                  "did you mean cg_drawBBox?",
		"alias a bnid; alias b a; b":    "did you mean bind?",
		"set sv_fps 500":                "10 to 125",
		"toggle sv_fps":                 "not a switch",
		"toggle sv_fps 20 500":          "10 to 125",
		"reset":                         "usage: reset CVAR",
		"bind spcae +attack":            "did you mean space?",
		`sv_fps 20; say "oops`:          "quote is not closed",
		"alias set say":                 "already a command",
		`alias "a b" say`:               "one word",
		"unalias nope":                  "unknown alias",
		"help togle":                    "did you mean toggle?",
		"exec no-such-script":           "no such script",
		"exec .":                        "not a plain file",
		"preset quack":                  "did you mean quake?",
		`alias a "a; a; a"; a; say end`: "calling itself",
		strings.Repeat("say a;", 1000):  "over the limit",
	} {
		r := newRig(t)
		wantError(t, r.Exec(line), want)
		equal(t, len(r.Lines()), 1)
		equal(t, r.Lines()[0].Colour, Red)
		wantText(t, r.log.String(), want)
		equal(t, *r.vars, Defaults())
		r.wantRan("")
	}
}

func TestWideExpansionIsBounded(t *testing.T) {
	r := newRig(t)
	r.do("alias a0 say")
	for i := range 12 {
		r.do(fmt.Sprintf(`alias a%d "%s"`, i+1, strings.Repeat(fmt.Sprintf("a%d;", i), 10)))
	}
	wantError(t, r.Exec("a12"), "too many commands")
	r.ran = nil
	r.do("a2")
	equal(t, len(r.ran), 100)
}

func TestToggleAndReset(t *testing.T) {
	r := newRig(t)
	for _, step := range []struct{ line, cvar, want string }{
		{"toggle cg_drawBBox", "cg_drawBBox", "1"},
		{"toggle cg_drawBBox", "cg_drawBBox", "0"},
		{"cg_delag 16; toggle cg_delag", "cg_delag", "0"},
		{"toggle g_delagRule", "g_delagRule", "time"},
		{"toggle net_ping 100 200.0", "net_ping", "100"},
		{"toggle net_ping 100 200.0", "net_ping", "200"},
		{"toggle net_ping 100 200.0", "net_ping", "100"},
		{"name Ann Lee", "name", "Ann Lee"},
		{"reset NAME", "name", "Player"},
	} {
		r.do(step.line)
		got, err := r.vars.Get(step.cvar)
		must(t, err)
		equal(t, got, step.want)
	}
}

func TestGuardRefusesAndChangedHears(t *testing.T) {
	r := newRig(t)
	var heard []string
	r.Changed = func(cv Cvar) { heard = append(heard, cv.Name) }
	r.Guard = func(cv Cvar) error {
		if cv.Cheat || cv.Server {
			return errors.New("refused " + cv.Name)
		}
		return nil
	}
	wantError(t, r.Exec("cg_drawbbox 1; toggle cg_thirdPerson; net_ping 200; preset unlagged"),
		"refused cg_drawBBox", "refused cg_thirdPerson", "refused sv_fps")
	equal(t, r.vars.Server, Defaults().Server)
	equal(t, r.vars.Client, r.vars.Client.WithoutCheats())
	equal(t, strings.Join(heard, " "), "net_ping cl_maxpackets cl_interp cg_autoNudge cl_movement_ex cl_resend")
}

func TestScriptErrorsNameTheLineAndTheRestRuns(t *testing.T) {
	r := loadedRig(t, folderWith(t, "my duel.cfg", "\ufeffsay a\r\nsv_fps 0\r\n// note\r\nsay b"))
	wantError(t, r.Exec("exec my duel"), "my duel.cfg:2: sv_fps takes")
	r.wantRan("say|a, say|b")
	line, _ := r.Complete("exec my")
	equal(t, line, `exec "my duel.cfg" `)

	r = loadedRig(t, folderWith(t, "loop.cfg", "exec loop\nexec loop"))
	wantError(t, r.Exec("exec loop"), "loop.cfg:1:", "calling itself")
	equal(t, len(r.Lines()), 1)
}

func TestScrollbackIsCleanBoundedAndNumbered(t *testing.T) {
	r := newRig(t)
	r.Print(Cyan, "a\x1b[31m\nb\n")
	first := r.Lines()
	equal(t, r.log.String(), "a[31m\nb\n")
	for i := range maxScrollback {
		r.Printf(White, "%d", i)
	}
	equal(t, len(r.Lines()), maxScrollback)
	equal(t, r.Lines()[0], Line{"0", White, 3})
	r.do("clear; echo hi there")
	equal(t, r.Lines()[0], Line{"hi there", White, maxScrollback + 3})
	equal(t, first[1], Line{"b", Cyan, 2})

	r.terminal = true
	r.Print(Red, "x")
	wantText(t, r.log.String(), "\x1b[31mx\x1b[0m\n")
}

func TestHistoryWalksBackAndKeepsTheDraft(t *testing.T) {
	r := newRig(t)
	for _, line := range []string{"say 1", "/say 2", "/say 2", ""} {
		must(t, r.Submit(line))
	}
	r.wantRan("say|1, say|2, say|2")
	prompt := "draft"
	for _, want := range []string{"/say 2", "say 1", "say 1"} {
		prompt = r.HistoryPrevious(prompt)
		equal(t, prompt, want)
	}
	for _, want := range []string{"/say 2", "draft", "draft"} {
		prompt = r.HistoryNext(prompt)
		equal(t, prompt, want)
	}
}

func TestCompleteNamesAndArguments(t *testing.T) {
	r := newRig(t)
	for _, c := range []struct{ line, want, candidates string }{
		{"CG_DRAWB", "cg_drawBBox ", "cg_drawBBox"},
		{"/cg_lat", "/cg_latent", "cg_latentCmds cg_latentSnaps"},
		{"say a;net_p", "say a;net_ping ", "net_ping"},
		{"set g_delagRule t", "set g_delagRule time ", "time"},
		{"g_damage ", "g_damage ", "0 1"},
		{"preset q", "preset quake", "quake quake3"},
		{"bind whe", "bind wheel", "wheeldown wheelup"},
		{"bind x toggle cg_thi", "bind x toggle cg_thirdPerson ", "cg_thirdPerson"},
		{"say net_p", "say net_p", ""},
		{`say "net_p `, `say "net_p `, ""},
	} {
		line, candidates := r.Complete(c.line)
		equal(t, line, c.want)
		equal(t, strings.Join(candidates, " "), c.candidates)
	}
}

func TestHelpListsAndReferenceTellTheFacts(t *testing.T) {
	r := newRig(t)
	r.Register(Command{Name: "team", Usage: "red|blue", Help: "Join a team."})
	r.do("sv_fps 20; sv_fps; help team; cvarlist *FPS; cmdlist bind; bindlist; alias hi say hi; alias")
	wantText(t, r.log.String(), "sv_fps is 20 (default 60; a whole number from 10 to 125)", "team red|blue\n  Join a team.",
		"20 (default 60)", "5 commands", `bind 1 "weapon 1"`, `alias hi "say hi"`)
	page := r.Reference()
	wantText(t, page, "| `team red\\|blue` | Join a team. |", "## Window cvars", "| `cg_drawBBox` | `0` | 0 or 1 | debug |")
	wantText(t, page, r.names()[:len(r.commands)+len(r.cvars)]...)
}

func FuzzTypedLinesKeepCvarsValid(f *testing.F) {
	for _, line := range []string{`bind x "toggle net_ping 1 2; +attack"`, `alias a a;a`, "name \"\xff\"\"", "/set net_loss -0 //"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		r := newRig(t)
		for _, name := range []string{"exec", "writeconfig", "condump"} {
			delete(r.commands, name) // a fuzzer has no business in the machine's files
		}
		r.Complete(line)
		_ = r.Submit(line)
		r.KeyDown("x")
		r.Tick()
		r.ReleaseAll()
		var copied Vars
		for _, cv := range r.cvars {
			must(t, cv.set(&copied, cv.get(r.vars)))
		}
		equal(t, copied, *r.vars)
	})
}
