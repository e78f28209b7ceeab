package menu

import (
	"errors"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
)

// inMatchAs puts the rig in a match, with the commands that run one.
func (r *rig) inMatchAs(hosting bool, f *frame.Frame) {
	for _, name := range strings.Fields("vote ready map map_restart pause resume addbot removebot shuffle") {
		r.Console.Register(config.Command{Name: name, Run: func(args []string) error {
			r.ran = append(r.ran, strings.Join(append([]string{name}, args...), "|"))
			return nil
		}})
	}
	r.Lobby.Connected, r.Lobby.Hosting, f.Map = true, hosting, &maps.Map{Name: "arena"}
	r.Advance(f)
}

func (r *rig) wantOverlaid(parts ...string) {
	r.t.Helper()
	r.texts = nil
	r.DrawOverlays(r, Point{1280, 720})
	for _, part := range parts {
		if !strings.Contains(strings.Join(r.texts, "|"), part) {
			r.t.Errorf("%q is not among %q", part, r.texts)
		}
	}
}

func TestReadyUpFollowsTheModeUntilThePlayerSetsIt(t *testing.T) {
	r := newRig(t, false)
	r.do("enter")
	for _, want := range []bool{false, true, true, false, false} {
		if r.at("Mode", "rightarrow"); r.Vars.Server.ReadyUp != want {
			t.Errorf("in mode %d ready-up is %v", r.Vars.Server.GameType, !want)
		}
		if flags := r.Vars.Server.GameType == config.CaptureTheFlag; flags != (r.setup.mapName == flagMap) {
			t.Errorf("in mode %d the map is %s", r.Vars.Server.GameType, r.setup.mapName)
		}
	}
	r.at("Ready-up", "enter")
	if r.at("Mode", "rightarrow"); !r.Vars.Server.ReadyUp {
		t.Error("the mode overrode the player")
	}
}

func TestTheRouterIsAskedOnlyByItsSwitchAndItsAnswerIsShown(t *testing.T) {
	r := newRig(t, false)
	r.Console.Register(config.Command{Name: "openport", Run: func(args []string) error {
		r.ran = append(r.ran, "openport|"+args[0])
		return nil
	}})
	r.at("Host a game", "enter")
	r.at("Start", "enter")
	r.wantLast("startserver|arena|4|:27970")
	r.at(routerLabel, "enter")
	r.at("Start", "enter")
	r.wantLast("openport|1")

	r.Lobby.Listening, r.Lobby.Forwarding.Asked = netip.MustParseAddrPort("[::]:27970"), true
	r.inMatchAs(true, &frame.Frame{})
	r.wantShown("INVITE A FRIEND", "Asking the router…")
	r.Lobby.Forwarding.Problem = "the router refuses"
	r.wantShown("the router refuses")
	r.Lobby.Forwarding = Forwarding{Asked: true, Outside: netip.MustParseAddr("203.0.113.7"), News: "done"}
	r.wantShown("203.0.113.7:27970")
	r.at(routerLabel, "enter")
	r.wantLast("openport|false")
}

type board struct{ copied chan string }

func (board) Read() (string, error) { return "", nil }

func (b board) Write(text string) error {
	b.copied <- text
	return nil
}

func TestHostAGameSetsARotationAndCopiesTheAddress(t *testing.T) {
	r, clipboard := newRig(t, false), board{make(chan string, 1)}
	r.Router.Clipboard, r.Lobby.OwnAddress = clipboard, netip.MustParseAddr("2001:db8::7")
	r.at("Host a game", "enter")
	r.at("Map rotation", "enter")
	r.at("Works", "enter")
	r.at("Arena", "enter", "escape")
	if got := r.Vars.Server.MapRotation; got != "works,arena" {
		t.Errorf("the rotation is %q", got)
	}
	r.at("Copy the address", "enter")
	if got := <-clipboard.copied; got != "[2001:db8::7]:27970" {
		t.Errorf("copied %q", got)
	}
}

func TestTheHostsLimitsAndModeWaitForTheirButtonAndBotsDoNot(t *testing.T) {
	r := newRig(t, false)
	r.inMatchAs(true, &frame.Frame{Scores: []frame.Score{{}, {Bot: true}}})
	r.do("escape")
	r.at("Run the match", "enter")
	r.at("Bots", "rightarrow", "rightarrow", "leftarrow")
	r.at("Frag limit", "leftarrow")
	r.at("Mode", "leftarrow")
	r.at("Capture limit", "leftarrow")
	r.at("Map", "rightarrow")
	if !slices.Equal(r.ran, []string{"addbot", "addbot", "removebot"}) || r.Vars.Server != config.Defaults().Server {
		t.Fatalf("ran %q, and the server has %+v", r.ran, r.Vars.Server)
	}
	r.at("Start a new match with these", "enter")
	r.wantLast("map|citadel")
	if s := r.Vars.Server; s.GameType != config.CaptureTheFlag || s.CaptureLimit != 7 || !r.Router.Captures() {
		t.Errorf("the server has %+v", s)
	}
}

// startsSlowMap starts a new match from the menu. Its map has loaded, with that result, once the channel is closed.
func startsSlowMap(t *testing.T, result error) (*rig, chan<- struct{}) {
	r, loaded := newRig(t, false), make(chan struct{})
	r.inMatchAs(true, &frame.Frame{})
	r.Console.NeverBlocks = true
	r.Console.Register(config.Command{Name: "map", Run: func([]string) error {
		return r.Console.Await(loaded, func() error { return result })
	}})
	r.do("escape")
	r.at("Run the match", "enter")
	r.at("Frag limit", "leftarrow")
	r.at("Map", "rightarrow")
	r.at("Start a new match with these", "enter")
	return r, loaded
}

func TestAMapThatArrivesUnderTheLoadingPageDoesNotLeaveTheMatch(t *testing.T) {
	r, loaded := startsSlowMap(t, nil)
	r.Advance(&frame.Frame{})
	close(loaded)
	if r.Console.Tick(); slices.Contains(r.ran, "disconnect") {
		t.Errorf("ran %q", r.ran)
	}
}

func TestTheMenuGoesOnWhileItsMapLoadsAndClosesOnlyIfThatWorks(t *testing.T) {
	for _, failure := range []error{nil, errors.New("the map is broken")} {
		r, loaded := startsSlowMap(t, failure)
		begun := func() bool {
			return r.Router.Captures() || r.Vars.Server.FragLimit != config.Defaults().Server.FragLimit
		}
		if r.Console.Tick(); begun() {
			t.Error("the match began before its map had loaded")
		}
		close(loaded)
		if r.Console.Tick(); begun() != (failure == nil) {
			t.Errorf("after the result %v, begun is %v", failure, begun())
		}
		if failure != nil {
			r.wantShown("the map is broken")
		}
	}
}

func TestAGuestCallsAndAnswersVotesFromTheMenuAndSeesTheTally(t *testing.T) {
	r, f := newRig(t, false), &frame.Frame{Agenda: frame.Agenda{Votes: true}, Match: rules.Status{Mode: config.TeamDeathmatch}}
	r.inMatchAs(false, f)
	for label, want := range map[string]string{
		"Shuffle the teams": "vote|shuffle", "Restart the match": "vote|restart", "Vote for this mode": "vote|mode|team",
	} {
		r.do("escape")
		r.at("Call a vote", "enter")
		r.at(label, "enter")
		r.wantLast(want)
	}
	f.Agenda.Vote, f.Time = frame.Vote{About: "map works", Caller: "Bo", Yes: 2, No: 1, Needed: 3, Ends: 21000}, time.Minute
	r.wantOverlaid("Vote by Bo", "Map works", "2 yes, 1 no; it needs 3", "21 s", "F2", "F3")
	r.MakeRoom(990) // for the scoreboard, which the whole card would cover
	r.wantOverlaid("21|Map works|F2|2 yes|F3|1 no")
	r.do("escape")
	r.at("Vote no", "pad_a")
	r.wantLast("vote|no")
}

func TestTheEndOfAMatchShowsEachPlayersFiguresAndTakesAChoiceOfMap(t *testing.T) {
	r := newRig(t, false)
	f := &frame.Frame{Slot: 11, Agenda: frame.Agenda{Over: true, NextMaps: [...]frame.MapChoice{{Name: "arena"}, {Name: "works"}, {}, {}}}}
	for id := range rules.PlayerID(12) {
		f.Results = append(f.Results, frame.Result{ID: id, Name: string(rune('A' + id))})
	}
	own, above := &f.Results[11], &f.Results[10]
	own.Stats.Weapons[rules.Rail], own.Awards = rules.WeaponStats{Shots: 40, Hits: 17, Damage: 1650}, 1<<rules.Marksman
	own.Stats.Weapons[rules.Machinegun].Frags, above.Stats.Items[maps.Quad] = 1, 2
	r.inMatchAs(false, f)
	r.wantOverlaid("5–12 OF 12", "Rail", "42%", "1650", "Marksman", "42% accuracy", "Works")
	r.texts = nil
	if r.DrawOverlays(r, Point{960, 720}); strings.Contains(strings.Join(r.texts, ""), "…") {
		t.Errorf("a narrow window cuts some of %q", r.texts)
	}
	r.do("uparrow")
	r.Advance(f)
	r.wantOverlaid("quad\u00a02")
	r.do("3", "2")
	if !slices.Equal(r.ran, []string{"vote|next|2"}) {
		t.Errorf("ran %q", r.ran)
	}
	tile := r.ending.maps[0]
	r.Point(Point{tile.X + 5, tile.Y + 5}, true)
	r.do("mouse1")
	r.wantLast("vote|next|1")
}

func TestEveryPageOfAMatchOutlastsItsMap(t *testing.T) {
	seen := map[string]bool{}
	var visit func(hosting bool, path []string)
	visit = func(hosting bool, path []string) {
		r := newRig(t, false)
		r.Lobby.Listening = netip.MustParseAddrPort("[::]:27970")
		r.inMatchAs(hosting, &frame.Frame{Agenda: frame.Agenda{Votes: true}})
		r.do("escape")
		for _, label := range path {
			r.at(label, "enter")
		}
		if len(r.stacks[inMatch]) <= len(path) {
			return // the last row opens no page
		}
		opened, playing := r.page(), r.frame
		seen[opened.title] = true
		r.Advance(&frame.Frame{})
		r.Draw(r, Point{1280, 720})
		if r.Advance(playing); r.page() != opened {
			t.Errorf("after a change of map, %s has given way to %s", opened.title, r.page().title)
		}
		r.Lobby.Connected = false
		r.Advance(&frame.Frame{})
		r.wantShown("HINDSIGHT")
		for _, row := range opened.Rows {
			if _, isButton := row.Control.(button); isButton && len(path) < 3 {
				visit(hosting, append(slices.Clip(path), row.Label))
			}
		}
	}
	visit(true, nil)
	visit(false, nil)
	if !seen["Run the match"] || !seen["Call a vote"] || !seen["Map rotation"] {
		t.Errorf("visited only %v", seen)
	}
}
