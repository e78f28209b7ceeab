package input

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
)

type desk struct {
	*Router
	now  time.Duration
	said [][]string
	pad  Pad
	menu []config.Key // the presses that the menu got
}

// Handle stands in for a menu, which Esc closes.
func (d *desk) Handle(e Event, _ bool) bool {
	if e.Down {
		d.menu = append(d.menu, e.Key)
		d.ShowMenu(e.Key != Escape)
	}
	return true
}

func newDesk() *desk {
	vars := config.Defaults()
	console := config.NewConsole(&vars, nil)
	d := &desk{Router: NewRouter(console, &vars.Window)}
	d.Menu = d
	console.Register(config.Command{Name: "say", Run: func(args []string) error {
		d.said = append(d.said, args)
		return nil
	}})
	return d
}

// frame runs 50 ms with steps: "+key" presses, "-key" releases, "'text" types
// and "key" taps.
func (d *desk) frame(steps ...string) frame.Input {
	d.now += 50 * time.Millisecond
	p := Poll{Now: d.now, Focused: true, Pad: d.pad}
	for _, step := range steps {
		switch step[0] {
		case '+', '-':
			p.Events = append(p.Events, Event{Key: config.Key(step[1:]), Down: step[0] == '+'})
		case '\'':
			for _, char := range step[1:] {
				p.Events = append(p.Events, Event{Char: char})
			}
		default:
			p.Events = append(p.Events, Event{Key: config.Key(step), Down: true}, Event{Key: config.Key(step)})
		}
	}
	return d.Read(p)
}

func TestKeysBecomeInput(t *testing.T) {
	d := newDesk()
	for _, c := range []struct {
		steps string
		want  frame.Input
	}{
		{"+w +a +space", frame.Input{Forward: 1, Right: -1, Held: frame.Jump, Tapped: frame.Jump}},
		{"+s", frame.Input{Right: -1, Held: frame.Jump}},
		{"-w -s -a -space mouse1", frame.Input{Tapped: frame.Attack}},
		{"7 wheeldown", frame.Input{Select: rules.Rail, Selects: true, Cycle: -1}},
		{"+e q", frame.Input{Held: frame.RollCW, Tapped: frame.RollCW | frame.RollCCW}},
		{"-e +w", frame.Input{Forward: 1}},
		{"console w mouse1", frame.Input{}},
		{"escape escape mouse1 escape", frame.Input{}},
		{"mouse1", frame.Input{Tapped: frame.Attack}},
	} {
		if got := d.frame(strings.Fields(c.steps)...); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.steps, got, c.want)
		}
	}
}

func TestLosingFocusReleasesKeysAndFreesTheMouse(t *testing.T) {
	d := newDesk()
	d.frame("+w", "+mouse1")
	if in := d.Read(Poll{Now: d.now}); in != (frame.Input{}) || d.Captures() {
		t.Errorf("unfocused: %+v, captured %v", in, d.Captures())
	}
	if in := d.frame("+mouse1"); in != (frame.Input{}) || !d.Captures() {
		t.Errorf("after the click: %+v, captured %v", in, d.Captures())
	}
}

func TestTheClickThatRefocusesTheMenuPressesNothing(t *testing.T) {
	d := newDesk()
	d.frame("escape")
	d.Read(Poll{Now: d.now})
	d.frame("mouse1")
	if len(d.menu) != 0 || d.Mode != InMenu {
		t.Errorf("the menu got %q, in mode %d", d.menu, d.Mode)
	}
	d.frame("mouse1")
	if len(d.menu) != 1 {
		t.Errorf("after a second click the menu has %q", d.menu)
	}
}

func TestAMatchThatStartsOutOfFocusLeavesTheMouseFree(t *testing.T) {
	d := newDesk()
	d.frame("escape")
	d.Read(Poll{Now: d.now})
	d.ShowMenu(false)
	if d.Captures() {
		t.Error("the mouse is captured")
	}
}

func TestYawAndPitchScaleEachAxisAndInvertOnlyOnce(t *testing.T) {
	for line, want := range map[string]frame.Input{
		"m_yaw 0.5; m_pitch 0.25":            {Yaw: -4, Pitch: -1},
		"m_yaw -0.5; m_pitch -0.25":          {Yaw: 4, Pitch: 1},
		"m_yaw 1; m_pitch -0.25; m_invert 1": {Yaw: -8, Pitch: 1},
	} {
		d := newDesk()
		if err := d.console.Exec("sensitivity 1; " + line); err != nil {
			t.Fatal(err)
		}
		if got := d.Read(Poll{MouseX: 8, MouseY: 4, Focused: true}); got != want {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestMouseTurnsTheViewOnlyInPlay(t *testing.T) {
	d := newDesk()
	d.vars.Sensitivity, d.vars.Invert = 1/0.022, true
	move := Poll{MouseX: 8, MouseY: 2, Focused: true}
	if in := d.Read(move); float32(in.Yaw) != -8 || float32(in.Pitch) != 2 {
		t.Errorf("in play: %+v", in)
	}
	d.frame("escape")
	if in := d.Read(move); in != (frame.Input{}) {
		t.Errorf("paused: %+v", in)
	}
}

func TestWeaponTakesANumberOrAName(t *testing.T) {
	d := newDesk()
	if err := d.console.Exec("weapon ROCKET"); err != nil || d.frame().Select != rules.Rocket {
		t.Errorf("by name: %v", err)
	}
	if err := d.console.Exec("weapon 9"); err == nil || d.frame().Selects {
		t.Error("weapon 9 was accepted")
	}
}

func TestPromptEditing(t *testing.T) {
	for want, steps := range map[string][]string{
		"abXc":         {"'abc", "leftarrow", "'X"},
		"ñ":            {"'añé", "backspace", "home", "del", "backspace"},
		"one ":         {"'one two ", "+ctrl", "w"},
		"one X two":    {"'one two", "+ctrl", "leftarrow", "-ctrl", "'X "},
		"b":            {"'abc", "leftarrow", "+ctrl", "k", "leftarrow", "-ctrl", "rightarrow", "+ctrl", "u"},
		"say 1":        {"'say 1", "enter", "'say 2", "enter", "uparrow", "uparrow"},
		"draft":        {"'say 1", "enter", "'draft", "uparrow", "downarrow"},
		"sensitivity ": {"'sensi", "tab"},
		"kept":         {"'kept", "+shift", "escape", "'lost", "escape"},
	} {
		d := newDesk()
		d.frame("console")
		d.frame(steps...)
		if d.Prompt.Text() != want {
			t.Errorf("%q: got %q, want %q", steps, d.Prompt.Text(), want)
		}
	}
}

func TestHeldKeyRepeatsAfterADelay(t *testing.T) {
	d := newDesk()
	d.frame("console", "'abcdefgh", "+backspace")
	for range 9 {
		d.frame()
	}
	d.frame("-backspace")
	d.frame()
	if d.Prompt.Text() != "abcde" {
		t.Errorf("got %q", d.Prompt.Text())
	}
}

func TestScrollStaysWithinTheLines(t *testing.T) {
	d := newDesk()
	d.console.Print(config.White, "1\n2\n3")
	d.frame("console", "pgup")
	if d.Scroll != 2 {
		t.Errorf("up: %d", d.Scroll)
	}
	d.frame("pgdn")
	if d.Scroll != 0 {
		t.Errorf("down: %d", d.Scroll)
	}
}

func TestChatIsSentAsOneWord(t *testing.T) {
	d := newDesk()
	d.frame("'t", "t", "'no", "escape", "t", `'hi; "quit"`, "enter", "t", "enter")
	if len(d.said) != 1 || !slices.Equal(d.said[0], []string{`hi; "quit"`}) || d.Mode != Playing {
		t.Errorf("said %q, mode %d", d.said, d.Mode)
	}
}

func TestEnterKeepsItsPlaceAmongCharacters(t *testing.T) {
	for _, typed := range []string{"ab\ncd", "quit\ntest", "aa\naa", "abc\n", "\nabca", "00\n0", "see\nsay"} {
		last := map[rune]int64{} // as Ebitengine keeps them
		for i, char := range typed {
			last[char] = int64(2*i + 1)
		}
		var strokes []Stroke
		for char, at := range last {
			strokes = append(strokes, Stroke{config.Key(char), true, char != '\n', at}, Stroke{config.Key(char), false, false, at + 1})
		}
		got := ""
		for _, e := range Interleave(nil, strokes, []rune(strings.ReplaceAll(typed, "\n", ""))) {
			if e.Char != 0 {
				got += string(e.Char)
			} else if e.Down && e.Key == "\n" {
				got += "\n"
			}
		}
		if got != typed {
			t.Errorf("got %q, want %q", got, typed)
		}
	}
}

func TestZoomNarrowsTheViewAndSlowsTheMouseAlike(t *testing.T) {
	d := newDesk()
	onScreen := func() float64 {
		return d.Read(Poll{Now: d.now, Focused: true, MouseX: 10}).Yaw / math.Tan(d.FOV()*math.Pi/360)
	}
	wide := onScreen()
	d.frame("+mouse2")
	d.frame()
	if d.FOV() != d.vars.ZoomFOV || math.Abs(onScreen()/wide-1) > 1e-9 {
		t.Errorf("zoomed to %v degrees, the picture moves %v, not %v", d.FOV(), onScreen(), wide)
	}
	d.frame("-mouse2")
	d.frame()
	if d.FOV() != d.vars.FOV {
		t.Errorf("released, the view is %v degrees", d.FOV())
	}
}

func TestTeamChatGoesOnlyToTheTeam(t *testing.T) {
	d := newDesk()
	var team []string
	d.console.Register(config.Command{Name: "say_team", Run: func(args []string) error {
		team = append(team, args...)
		return nil
	}})
	d.frame("y", "'quad soon", "enter", "t", "'hello", "enter")
	if !slices.Equal(team, []string{"quad soon"}) || len(d.said) != 1 {
		t.Errorf("to the team %q, to all %q", team, d.said)
	}
}

func TestOnlyAPressInTheMenuTicks(t *testing.T) {
	d := newDesk()
	var ticks []bool
	for _, step := range []string{"w", "escape", "+downarrow", "-downarrow"} {
		d.frame(step)
		ticks = append(ticks, d.Ticked)
	}
	if !slices.Equal(ticks, []bool{false, false, true, false}) {
		t.Errorf("ticks: %v", ticks)
	}
}

func TestLosingTheMouseOpensTheMenuAndARefusalWaitsForAClick(t *testing.T) {
	d := newDesk()
	d.frame("t", "'half a line")
	if d.Read(Poll{Now: d.now, Focused: true, CaptureLost: true, CaptureRefused: true}); d.Mode != InMenu || d.Chat.Text() != "" {
		t.Fatalf("after losing the mouse the mode is %d, and the chat line %q", d.Mode, d.Chat.Text())
	}
	d.frame("escape")
	if d.Read(Poll{Now: d.now, Focused: true, CaptureRefused: true}); d.Captures() {
		t.Fatal("play goes on without the mouse")
	}
	if d.frame("mouse1"); !d.Captures() {
		t.Error("a click does not ask for the mouse again")
	}
}
