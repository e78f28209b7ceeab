package config

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// script is one run of a typed line, a bind or the +COMMANDs, with all that it calls.
//
// The wait command stops it. Each line and file that was running then notes what it has
// left to do, and Tick does that later. One with nothing left notes nothing, so a
// script that ends by calling itself can loop for ever in constant memory.
type script struct {
	frames int      // left to wait
	rest   []remain // innermost first
	loops  bool     // it has come back to a line that it was already in
	piped  bool     // Pipe started it
	key    Key      // whose bind it is, if any
	keyUp  bool     // that key was released, and its actions end with the script
	bound  []Key    // the keys that it has bound since it last waited
	result error    // of the last command that Await put off
}

// scope is what a command inherits from the lines and files that called it.
type scope struct {
	place    string       // "FILE:LINE: " while a file runs
	pressing bool         // a key's line is running, so its +commands are noted
	exported bool         // writeconfig wrote the file, so its variables are no typos
	blocking bool         // Run needs the result on return
	callers  []string     // the lines that led here; not kept once the script loops
	quake    *quakeImport // nil unless a file that was written for Quake is running
}

// remain is the part of a line or a file that a wait has put off.
type remain struct {
	scope scope
	run   func() error
}

func (c *Console) waitCommands() []Command {
	return []Command{
		{"wait", "[FRAMES]", "Put off the rest of the line, bind or script by one frame, or by that many.", c.wait, nil},
		{"stopscripts", "", "End every script that is waiting, such as one that loops.", c.stopScripts, nil},
	}
}

func (c *Console) wait(args []string) error {
	frames := 1
	if len(args) > 1 {
		return ErrUsage
	} else if len(args) == 1 {
		var err error
		if frames, err = strconv.Atoi(args[0]); err != nil || frames < 0 || frames > maxWaitFrames {
			return fmt.Errorf("wait takes a whole number of frames from 0 to %d, not %s", maxWaitFrames, excerpt(args[0]))
		}
	}
	c.script.frames = frames
	return nil
}

// Await is for a command whose slow part runs on another goroutine. Once done is closed it calls finish, and only then does
// the command's script go on. If that is in a later Tick, the console prints the error.
func (c *Console) Await(done <-chan struct{}, finish func() error) error {
	if !c.NeverBlocks || c.script == nil || c.scope.blocking {
		<-done
	}
	select {
	case <-done:
		return finish()
	default:
	}
	c.script.frames = 1
	c.putOff(func() error {
		c.script.result = c.report(c.Await(done, finish))
		return c.script.result
	})
	return nil
}

// RunThen is Run for a command that Await may put off. It hands the command's result to then, now or in a later Tick.
func (c *Console) RunThen(args []string, then func(error) error) error {
	return c.nest(func() error {
		if err := c.dispatch(args); c.script.frames == 0 {
			return then(err)
		}
		c.script.result = nil
		c.putOff(func() error { return c.report(then(c.script.result)) })
		return nil
	})
}

func (c *Console) stopScripts([]string) error {
	stopped := c.waiting
	c.waiting = nil
	for _, s := range stopped {
		c.finishKey(s)
	}
	c.Printf(Grey, "stopped %s", count(len(stopped), "script"))
	return nil
}

// Tick counts a frame, and goes on with the scripts whose wait is over. The console prints their errors.
func (c *Console) Tick() {
	for _, s := range slices.Clone(c.waiting) {
		i := slices.Index(c.waiting, s)
		if s.frames--; s.frames > 0 || i < 0 {
			continue
		}
		c.waiting = slices.Delete(c.waiting, i, i+1)
		_ = c.start(s, c.resume)
	}
}

// Waiting tells whether any script needs Tick.
func (c *Console) Waiting() bool { return len(c.waiting) > 0 }

// Pipe is Exec for a line of a stream that is one long script. Give it the next line once PipeWaits is false.
func (c *Console) Pipe(line string) error {
	return c.start(&script{piped: true}, func() error { return c.Exec(line) })
}

// PipeWaits tells whether Pipe's last line has yet to end. A line that loops does not count, since it may never end.
func (c *Console) PipeWaits() bool {
	return slices.ContainsFunc(c.waiting, func(s *script) bool { return s.piped && !s.loops })
}

// start runs a script until it ends or waits. Within another script, it is a part of that one.
func (c *Console) start(s *script, run func() error) error {
	if c.script != nil {
		return run()
	}
	c.script, c.steps = s, 0
	err := run()
	c.script, c.scope = nil, scope{}
	c.warnOfDeadBinds(s.bound)
	s.bound = nil
	switch {
	case s.frames == 0:
	case len(s.rest) > maxRemains:
		err = c.report(errRunaway)
	case len(c.waiting) >= maxWaiting:
		err = c.report(fmt.Errorf("%d scripts are waiting already, which is the limit; stopscripts ends them", maxWaiting))
	default:
		c.waiting = append(c.waiting, s)
		if !s.loops {
			return err
		}
	}
	c.finishKey(s)
	return err
}

func (c *Console) resume() error {
	s := c.script
	rest := s.rest
	s.rest = nil
	for i, r := range rest {
		c.scope = r.scope
		c.scope.pressing = r.scope.pressing && !s.loops
		if err := r.run(); errors.Is(err, errRunaway) {
			return err
		}
		if s.frames > 0 {
			s.rest = append(s.rest, rest[i+1:]...)
			break
		}
	}
	return nil
}

// runEach runs items from the one at first. It goes on after any error except errRunaway, which stops the whole script.
func runEach[T any](c *Console, items []T, first int, run func(int, T) error) error {
	var all []error
	for i := first; i < len(items); i++ {
		if c.script.frames > 0 {
			c.putOff(func() error { return runEach(c, items, i, run) })
			break
		}
		err := run(i, items[i])
		if errors.Is(err, errRunaway) {
			return err
		}
		all = append(all, err)
	}
	return errors.Join(all...)
}

func (c *Console) putOff(run func() error) {
	c.script.rest = append(c.script.rest, remain{c.scope, run})
}

// enter notes the line that is about to run, to find out whether the script loops.
func (c *Console) enter(line string) {
	s := c.script
	if !s.loops && (slices.Contains(c.scope.callers, line) || len(c.scope.callers) > maxCallers) {
		s.loops = true
		c.summarise(c.scope.quake) // its file may never end
	}
	if !s.loops {
		c.scope.callers = append(slices.Clip(c.scope.callers), line)
	}
}
