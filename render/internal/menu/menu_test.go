package menu

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/render/internal/input"
)

// rig is a menu with a real console and router, whose game only notes its commands.
type rig struct {
	*Menu
	t       *testing.T
	ran     []string
	refusal error
	texts   []string
}

func newRig(t *testing.T, showKeys bool) *rig {
	vars := config.Defaults()
	vars.Window.ShowKeys = showKeys
	console := config.NewConsole(&vars, nil)
	r := &rig{t: t}
	for _, name := range strings.Fields("startserver connect disconnect team favourite pingservers searchlan finddemos demo " +
		"findmaps addassets removeassets") {
		console.Register(config.Command{Name: name, Run: func(args []string) error {
			r.ran = append(r.ran, strings.Join(append([]string{name}, args...), "|"))
			return r.refusal
		}})
	}
	r.Menu = New(Options{
		Vars: &vars, Console: console, Router: input.NewRouter(console, &vars.Window), Lobby: &Lobby{},
		Legend: func(key config.Key) string { return map[config.Key]string{"w": "z", "a": "q"}[key] }, // French
	})
	return r
}

func (r *rig) Box(Rect, Ink)                             {}
func (r *rig) Line(Point, Point, float64, Ink)           {}
func (r *rig) Text(text string, _, _, _ float64, _ Ink)  { r.texts = append(r.texts, text) }
func (r *rig) Measure(text string, size float64) float64 { return float64(len(text)) * size * 0.4 }
func (r *rig) Picture(string, Rect) string               { return "" }

// do taps keys, and types what starts with an apostrophe.
func (r *rig) do(steps ...string) {
	for _, step := range steps {
		events := []input.Event{{Key: config.Key(step), Down: true}, {Key: config.Key(step)}}
		if text, typed := strings.CutPrefix(step, "'"); typed {
			events = nil
			for _, char := range text {
				events = append(events, input.Event{Char: char})
			}
		}
		r.Router.Read(input.Poll{Events: events, Focused: true})
	}
}

// at walks down to a row, then does the steps.
func (r *rig) at(label string, steps ...string) {
	r.t.Helper()
	for range r.page().Rows {
		if r.page().focused().Label == label {
			r.do(steps...)
			return
		}
		r.do("pad_down")
	}
	r.t.Fatalf("%s has no row %q", r.page().title, label)
}

func (r *rig) wantLast(command string) {
	r.t.Helper()
	if len(r.ran) == 0 || r.ran[len(r.ran)-1] != command {
		r.t.Errorf("ran %q, want %q last", r.ran, command)
	}
}

func (r *rig) wantShown(parts ...string) {
	r.t.Helper()
	r.texts = nil
	r.Draw(r, Point{1280, 720})
	for _, part := range parts {
		if !slices.Contains(r.texts, part) {
			r.t.Errorf("%q is not among %q", part, r.texts)
		}
	}
}

func TestTheFirstRunShowsTheKeysAsTheLayoutPrintsThem(t *testing.T) {
	r := newRig(t, true)
	r.wantShown("HOW TO PLAY", "Z Q S D")
	r.do("enter")
	if r.Vars.Window.ShowKeys {
		t.Error("they will be shown again")
	}
	r.wantShown("HINDSIGHT")
}

func TestAGamepadStartsAMatchAgainstBotsWithNoAddress(t *testing.T) {
	r := newRig(t, false)
	r.do("pad_a")
	r.at("Mode", "pad_right")
	r.at("Instagib", "pad_a")
	r.at("Bots", "pad_left")
	r.at("Skill", "pad_left", "pad_left")
	r.at("Start", "pad_a")
	r.wantLast("startserver|arena|3")
	if s := r.Vars.Server; s.GameType != config.TeamDeathmatch || !s.Instagib || s.BotSkill != 5 {
		t.Errorf("%+v", s)
	}
}

func TestHostingChecksThePortAndKeepsASlotForThePlayer(t *testing.T) {
	r := newRig(t, false)
	r.at("Host a game", "enter")
	r.at("Port", "backspace", "'x")
	r.at("Start", "enter")
	r.wantShown("The port must be a number from 1 to 65535.")
	r.at("Port", "backspace", "'1")
	r.at("Players", slices.Repeat([]string{"leftarrow"}, 20)...)
	r.at("Start", "enter")
	r.wantLast("startserver|arena|1|:27971")
}

func TestAFailedJoinComesBackToItsPageWithTheReason(t *testing.T) {
	r := newRig(t, false)
	r.at("Join a game", "enter", "'a; quit", "enter")
	r.wantLast("connect|a; quit")
	r.Lobby.Connected = true
	r.Advance(&frame.Frame{Status: "Fetching", Progress: 0.25})
	r.wantShown("LOADING", "Fetching", "25%")
	*r.Lobby = Lobby{Problem: "it is full"}
	r.Advance(&frame.Frame{})
	r.wantShown("JOIN A GAME", "a; quit", "it is full")
	r.refusal = errors.New("unknown host")
	r.do("enter")
	r.wantShown("unknown host")
}

func TestListedServersShowTheirPingAndCanBeMarkedAndJoined(t *testing.T) {
	r := newRig(t, false)
	r.Vars.Window.Favourites, r.Vars.Window.Recent = "up", "down up"
	r.Lobby.Servers = map[string]Server{"up": {Name: "Rails", Map: "drift", Players: 3, MaxPlayers: 8, Ping: 24e6}, "down": {}}
	r.at("Join a game", "enter")
	r.wantShown("Rails", "3/8  drift", "24 ms", "no answer")
	if !slices.Equal(r.ran, []string{"pingservers"}) {
		t.Errorf("opening the page ran %q", r.ran)
	}
	r.at("down", "rightarrow")
	r.wantLast("favourite|down")
	r.at("Rails", "enter")
	r.wantLast("connect|up")
}

func TestTheMenuInAMatchOffersTheOtherSides(t *testing.T) {
	r := newRig(t, false)
	r.Advance(&frame.Frame{Map: &maps.Map{}, Match: rules.Status{Mode: config.TeamDeathmatch}, Self: frame.Self{Team: rules.Red}})
	r.do("escape", "downarrow", "enter")
	r.wantLast("team|blue")
	if r.Router.Mode != input.Playing {
		t.Error("the menu stayed open")
	}
	r.do("escape")
	r.at("Spectate", "enter")
	r.wantLast("team|spectator")
}

func TestANameIsSetOnLeavingItsRowAndAnEmptyOneIsRefused(t *testing.T) {
	r := newRig(t, false)
	r.at("Settings", "enter", "home", "'Zoë ", "downarrow", "uparrow")
	r.do(slices.Repeat([]string{"backspace"}, 12)...)
	r.do("escape")
	if r.Vars.Client.Name != "Zoë Player" || r.Lobby.Problem == "" {
		t.Errorf("the name is %q, and the problem %q", r.Vars.Client.Name, r.Lobby.Problem)
	}
}

func TestAMouseAtRestLeavesTheFocusAlone(t *testing.T) {
	r := newRig(t, false)
	over := Point{200, r.page().place(2).middle()}
	for i, want := range []string{"Play against bots", "Host a game"} {
		r.Point(over, i == 1)
		if r.page().focused().Label != want {
			t.Errorf("the focus is on %s, not %s", r.page().focused().Label, want)
		}
	}
}

func TestASliderFollowsADragAndNoMore(t *testing.T) {
	r := newRig(t, false)
	r.at("Settings", "enter")
	r.at("Volume")
	track := controlArea(r.page().place(r.page().focus))
	r.Point(Point{track.X, track.middle()}, true)
	r.Handle(input.Event{Key: "mouse1", Down: true}, false)
	r.Point(Point{track.X + 0.3*trackShare*track.W, 0}, true)
	r.Handle(input.Event{Key: "mouse1"}, false)
	r.Point(Point{track.right(), track.middle()}, true)
	if r.Vars.Window.Volume != 0.3 {
		t.Errorf("the volume is %v", r.Vars.Window.Volume)
	}
}

func TestRebindingReplacesTheKeysOfOneDevice(t *testing.T) {
	r := newRig(t, false)
	bound := func(keys ...config.Key) (lines []string) {
		for _, key := range keys {
			lines = append(lines, r.Console.Bound(key))
		}
		return lines
	}
	r.at("Settings", "enter")
	r.at("Keys and buttons", "enter")
	r.at("Jump", "enter", "f10")
	r.at("Duck", "enter", "escape", "pad_x")
	if got := bound("f10", "space", "pad_a", "c", "pad_b"); !slices.Equal(got, []string{"+moveup", "", "+moveup", "+movedown", ""}) ||
		r.Router.Quit {
		t.Errorf("got %q; quit %v", got, r.Router.Quit)
	}
	r.at("Reset all", "enter")
	if got := bound("f10", "space"); !slices.Equal(got, []string{"", "+moveup"}) {
		t.Errorf("after a reset: %q", got)
	}
}

func TestEveryDefaultBindHasANamedRow(t *testing.T) {
	r := newRig(t, false)
	for _, key := range config.Keys() {
		if line := r.Console.Bound(key); line != "" && !slices.ContainsFunc(actions(), func(a action) bool { return a.command == line }) {
			t.Errorf("%s runs %q", key, line)
		}
	}
}

func TestAPageOffersOnlyWhatABrowserCanDo(t *testing.T) {
	r, invited := newRig(t, false), false
	labels := func(p *page) (all []string) {
		for _, row := range p.rows() {
			all = append(all, row.Label)
		}
		return all
	}
	native := slices.Concat(labels(r.mainPage()), labels(r.picturePage()))
	r.Lobby.Page = &Page{Invite: func() { invited = true }}
	inPage := slices.Concat(labels(r.mainPage()), labels(r.pausePage()), labels(r.picturePage()))
	for _, label := range []string{"Quit", "Host a game", "Join a game", "Recordings", vsyncLabel} {
		if !slices.Contains(native, label) || slices.Contains(inPage, label) {
			t.Errorf("%q must be among %q, and not among %q", label, native, inPage)
		}
	}
	if r.at("Join the match", "enter"); !invited {
		t.Error("the main menu does not lead back to the page's form")
	}
}
