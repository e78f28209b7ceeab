package config

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
)

// ErrUsage is what a command's Run returns when its arguments do not fit. The
// console prints the command's usage in its place.
var ErrUsage = errors.New("usage")

var errRunaway = errors.New("aliases or scripts nest too deep or run too many commands; is one calling itself?")

// Command is something that can be typed.
type Command struct {
	Name  string
	Usage string // the arguments, such as "KEY [COMMAND]"
	Help  string
	// Run gets the words after the name. The console prints its error.
	Run func(args []string) error
	// Complete, if set, lists the values of the first argument.
	Complete func() []string
}

// Console runs commands, changes cvars and keeps what was printed. One
// goroutine owns it.
type Console struct {
	// Guard, if set, is asked before a command changes a cvar, and may refuse.
	Guard func(Cvar) error
	// Changed, if set, is called after a command or an override has set a cvar.
	Changed func(Cvar)
	// NeverBlocks has Await put a script off, where it would otherwise block. The owner must then call Tick in every frame.
	NeverBlocks bool

	vars      *Vars
	cvars     cvarList
	commands  map[string]Command  // by lower-case name
	lent      map[string]bool     // the commands that Recall removes
	aliases   map[string]string   // by lower-case name
	variables map[string]variable // by lower-case name
	binds     map[Key]string
	keys      []Key // all that can be bound

	out      io.Writer
	terminal bool
	lines    []Line
	printed  int

	script       *script // that is running, or nil
	scope        scope
	depth, steps int // its nesting, and its commands since it last waited
	waiting      []*script

	keyboard keyboard
	history  history
	store    store
	limits   atomic.Pointer[hostLimits]
}

// NewConsole returns a console over vars, with the built-in commands and the
// default binds. What it prints also goes to out, which may be nil.
func NewConsole(vars *Vars, out io.Writer) *Console {
	if out == nil {
		out = io.Discard
	}
	c := &Console{
		vars:      vars,
		cvars:     declaredCvars(),
		commands:  map[string]Command{},
		lent:      map[string]bool{},
		aliases:   map[string]string{},
		variables: map[string]variable{},
		binds:     defaultBinds(),
		keys:      Keys(),
		out:       out,
		terminal:  showsColour(out),
		keyboard:  keyboard{held: map[Key][]action{}},
		store:     store{overridden: map[string]bool{}},
	}
	c.limits.Store(newHostLimits())
	c.markSaved()
	for _, cmd := range slices.Concat(
		c.cvarCommands(), c.variableCommands(), c.bindCommands(), c.scriptCommands(), c.waitCommands(), c.exportCommands(), c.helpCommands(),
	) {
		c.Register(cmd)
	}
	return c
}

// Register adds a command, or replaces the one of that name.
func (c *Console) Register(cmd Command) {
	name := strings.ToLower(cmd.Name)
	c.commands[name] = cmd
	delete(c.lent, name)
}

// Lend registers temporary commands, such as a server's. The commands that register adds last until Recall, and never replace
// one of the console's own.
func (c *Console) Lend(register func()) {
	own := c.commands
	c.commands = map[string]Command{}
	register()
	for name, cmd := range c.commands {
		if _, taken := own[name]; !taken {
			own[name], c.lent[name] = cmd, true
		}
	}
	c.commands = own
}

// Recall removes the commands that Lend added.
func (c *Console) Recall() {
	maps.DeleteFunc(c.commands, func(name string, _ Command) bool { return c.lent[name] })
	clear(c.lent)
}

// Exec runs a line of commands. An error is printed, and the commands after it
// still run; all the errors are returned. What follows a wait runs in a later Tick.
func (c *Console) Exec(line string) error {
	return c.nest(func() error {
		commands, err := splitLine(line)
		if err != nil {
			return c.report(err)
		}
		c.enter(line)
		return c.RunAll(commands)
	})
}

// Run is Exec for one command that is already split into words. Quotes,
// semicolons and slashes in the words are plain text. It returns the result even of a command that must Await it.
func (c *Console) Run(args []string) error {
	if len(args) == 0 {
		return nil
	}
	return c.nest(func() error {
		c.scope.blocking = true
		return c.dispatch(args)
	})
}

// RunAll is Run for several commands, none of them empty. A wait among them puts off the rest.
func (c *Console) RunAll(commands [][]string) error {
	return c.start(&script{}, func() error {
		return runEach(c, commands, 0, func(_ int, args []string) error { return c.dispatch(args) })
	})
}

// nest runs one level of expansion. The outermost level starts a script.
func (c *Console) nest(run func() error) error {
	return c.start(&script{}, func() error {
		c.steps++
		if c.depth >= maxDepth || c.steps > maxSteps {
			return c.report(errRunaway)
		}
		outer := c.scope
		c.depth++
		defer func() { c.depth, c.scope = c.depth-1, outer }()
		return run()
	})
}

func (c *Console) dispatch(args []string) error {
	c.steps++
	if c.steps > maxSteps {
		return c.report(errRunaway)
	}
	name := strings.ToLower(args[0])
	if c.scope.pressing && strings.HasPrefix(name, "+") && c.runnable("-"+name[1:]) && c.runnable(name) {
		return c.hold(name, args[1:])
	}
	return c.report(c.invoke(name, args[1:]))
}

func (c *Console) invoke(name string, args []string) error {
	if cmd, ok := c.commands[name]; ok {
		err := cmd.Run(args)
		if errors.Is(err, ErrUsage) && !isReported(err) {
			return fmt.Errorf("%w: %s", ErrUsage, cmd.synopsis())
		}
		return err
	}
	if cv, ok := c.cvars.find(name); ok {
		return c.showOrSet(cv, args)
	}
	if line, ok := c.aliases[name]; ok {
		return c.Exec(line)
	}
	if _, ok := c.variables[name]; ok {
		return c.set(append([]string{name}, args...), false)
	}
	return c.lacks("command or cvar", name, c.importing() && holdsPassword(name, strings.Join(args, "")), c.names())
}

// knows tells whether a word can start a line.
func (c *Console) knows(word string) bool {
	_, isCvar := c.cvars.find(word)
	_, isVariable := c.variables[strings.ToLower(word)]
	return isCvar || isVariable || c.runnable(strings.ToLower(word))
}

func (c *Console) runnable(name string) bool {
	_, isCommand := c.commands[name]
	_, isAlias := c.aliases[name]
	return isCommand || isAlias
}

// names lists everything that can start a line.
func (c *Console) names() []string {
	return slices.Concat(c.commandNames(), c.settable(), c.aliasNames())
}

func (c *Console) commandNames() []string {
	var names []string
	for _, key := range slices.Sorted(maps.Keys(c.commands)) {
		names = append(names, c.commands[key].Name)
	}
	return names
}

// synopsis accepts a Usage with or without the command's name in front.
func (cmd Command) synopsis() string {
	arguments := strings.TrimPrefix(cmd.Usage+" ", cmd.Name+" ")
	return strings.TrimSpace(cmd.Name + " " + arguments)
}

// reportedError has been printed, so the aliases and scripts that it passes
// through on its way out do not print it again.
type reportedError struct{ error }

func (e reportedError) Unwrap() error { return e.error }

func isReported(err error) bool { return errors.As(err, new(reportedError)) }

func (c *Console) report(err error) error {
	if err == nil || isReported(err) {
		return err
	}
	if c.importing() && !c.scope.quake.told && !errors.Is(err, errLostPassword) {
		c.scope.quake.note(failures, filepath.Base(c.scope.place)+err.Error())
		return reportedError{err}
	}
	err = fmt.Errorf("%s%w", c.scope.place, err)
	c.Print(Red, err.Error())
	return reportedError{err}
}
