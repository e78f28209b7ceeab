package config

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// wantFrames checks the commands run so far, and then those of each Tick. A slash parts the frames.
func (r *rig) wantFrames(want string) {
	r.t.Helper()
	var frames []string
	for i := range strings.Count(want, "/") + 1 {
		if i > 0 {
			r.Tick()
		}
		frames, r.ran = append(frames, strings.Join(r.ran, " ")), nil
	}
	equal(r.t, strings.Join(frames, "/"), want)
}

func TestWaitPutsOffTheRestOfEveryCaller(t *testing.T) {
	r := loadedRig(t, folderWith(t, "a.cfg", "say 2; wait\nvstr v\nsv_fps 0\nsay 6"))
	r.do(`set v "say 3; inner; say 5"; alias inner "wait 2; say 4"; say 1; wait 0; exec a; wait; say 7`)
	r.do("say other")
	r.wantFrames("say|1 say|2 say|other/say|3//say|4 say|5 say|6/say|7/")
	wantText(t, r.log.String(), "a.cfg:3: sv_fps takes")
	equal(t, r.Waiting(), false)
	wantError(t, r.Exec("wait -1"), "from 0 to")
}

func TestALoopRunsInConstantMemoryUntilItIsStopped(t *testing.T) {
	for _, line := range []string{`set l "say x; wait; vstr l"; vstr l`, `alias l "say x; wait; l"; l`, "exec loop"} {
		r := loadedRig(t, folderWith(t, "loop.cfg", "say x\nwait\nexec loop\n\n// the end\n"))
		must(t, r.Pipe(line))
		equal(t, r.PipeWaits(), true)
		for range 1000 {
			r.Tick()
		}
		equal(t, len(r.ran), 1001)
		equal(t, r.PipeWaits(), false)
		if rest := r.waiting[0].rest; len(rest) != 1 || len(rest[0].scope.callers) > 3 {
			t.Errorf("%s has grown to %+v", line, rest)
		}
		r.do("stopscripts")
		equal(t, r.Waiting(), false)
	}
}

func TestALoopThatGrowsOrNeverWaitsIsEnded(t *testing.T) {
	for _, body := range []string{"vstr l", "wait; vstr l; vstr l", "wait; vstr l; say x", "wait 0; vstr l"} {
		r := newRig(t)
		_ = r.Exec(fmt.Sprintf(`set l "%s"; vstr l`, body))
		for range 2 * maxRemains {
			r.Tick()
		}
		equal(t, r.Waiting(), false)
		equal(t, strings.Count(r.log.String(), "calling itself"), 1)
	}
	r := newRig(t)
	for range maxWaiting {
		r.do("wait; say x")
	}
	wantError(t, r.Exec("wait; say x"), "stopscripts")
}

func TestATappedKeyFinishesItsScriptAndLeavesNothingHeld(t *testing.T) {
	for setup, want := range map[string]string{
		`bind x "+forward; wait 2; +attack"`:                                            "+forward//+attack -forward -attack/",
		`bind x "+attack; wait; -attack; wait; +attack"`:                                "+attack/-attack/+attack -attack/",
		`alias +j "wait; +attack"; alias -j -attack; bind x +j`:                         "/+attack -attack/",
		`set l "say x; wait; vstr l"; alias +a vstr l; bind x +a; alias -a stopscripts`: "say|x/say|x//",
	} {
		r := newRig(t)
		r.do(setup)
		r.KeyDown("x")
		r.KeyUp("x")
		r.wantFrames(want)
		equal(t, len(r.keyboard.held), 0)
	}
}

func TestAKeyThatIsStillHeldKeepsItsActionAfterAWait(t *testing.T) {
	r := newRig(t)
	r.do(`bind x "wait; +attack"`)
	r.KeyDown("x")
	r.wantFrames("/+attack/")
	r.KeyUp("x")
	r.wantRan("-attack")
}

func TestAwaitPutsOffAScriptUntilTheWorkIsDone(t *testing.T) {
	r := loadedRig(t, t.TempDir())
	r.NeverBlocks = true
	done := make(chan struct{})
	r.Register(Command{Name: "slow", Run: func([]string) error {
		return r.Await(done, func() error { return errors.Join(r.Exec("say finished"), errors.New("it failed")) })
	}})
	r.do(`alias inner "slow; say 2"; say 1; inner; say 3`)
	r.do("say other")
	r.wantFrames("say|1 say|other//")
	close(done)
	r.wantFrames("/say|finished say|2 say|3/")
	equal(t, strings.Count(r.log.String(), "it failed"), 1)
	equal(t, r.Waiting(), false)
}

func TestAwaitBlocksWhoeverNeedsTheResult(t *testing.T) {
	for line, neverBlocks := range map[string]bool{"slow": false, "outer": true} {
		synctest.Test(t, func(t *testing.T) {
			r := loadedRig(t, t.TempDir())
			r.NeverBlocks = neverBlocks
			done := make(chan struct{})
			time.AfterFunc(time.Second, func() { close(done) })
			r.Register(Command{Name: "slow", Run: func([]string) error { return r.Await(done, func() error { return errors.New("it failed") }) }})
			r.Register(Command{Name: "outer", Run: func([]string) error { return r.Run([]string{"slow"}) }})
			wantError(t, r.Exec(line), "it failed")
		})
	}
}

func TestRunThenHandsOnTheResultWithoutBlocking(t *testing.T) {
	for _, want := range []error{nil, errors.New("it failed")} {
		r := loadedRig(t, t.TempDir())
		r.NeverBlocks = true
		done := make(chan struct{})
		r.Register(Command{Name: "slow", Run: func([]string) error { return r.Await(done, func() error { return want }) }})
		r.Register(Command{Name: "outer", Run: func([]string) error {
			return r.RunThen([]string{"slow"}, func(got error) error {
				equal(t, errors.Is(got, want), true)
				r.do("say then")
				return got
			})
		}})
		r.do("outer; say after")
		r.wantFrames("//")
		close(done)
		r.wantFrames("/say|then say|after/")
		equal(t, errors.Is(r.Exec("outer"), want), true)
		r.wantRan("say|then")
		if want != nil {
			equal(t, strings.Count(r.log.String(), "it failed"), 2)
		}
	}
}
