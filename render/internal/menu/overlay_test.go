package menu

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/render/internal/input"
)

// inAMatch returns a rig that is playing.
func inAMatch(t *testing.T) *rig {
	r := newRig(t, false)
	for _, name := range []string{"why", "tour", "demo_seek"} {
		r.Console.Register(config.Command{Name: name, Run: func(args []string) error {
			r.ran = append(r.ran, strings.Join(append([]string{name}, args...), "|"))
			return nil
		}})
	}
	r.Advance(&frame.Frame{Map: &maps.Map{}})
	return r
}

func withPanel(t *testing.T) *rig {
	r := inAMatch(t)
	r.do("f1")
	r.Advance(r.frame)
	return r
}

func (r *rig) overlaid() []string {
	r.texts = nil
	r.DrawOverlays(r, Point{1280, 720})
	return r.texts
}

func (r *rig) wantAmong(texts []string, parts ...string) {
	r.t.Helper()
	for _, part := range parts {
		if !slices.Contains(texts, part) {
			r.t.Errorf("%q is not among %q", part, texts)
		}
	}
}

// pointAt moves the mouse along the control of one of the panel's rows.
func (r *rig) pointAt(label string, along float64) {
	form := r.panelForm()
	area := controlArea(form.place(slices.IndexFunc(form.Rows, func(row row) bool { return row.Label == label })))
	r.Point(Point{area.X + along*area.W, area.middle()}, true)
}

func (r *rig) send(key config.Key, down bool) frame.Input {
	return r.Router.Read(input.Poll{Events: []input.Event{{Key: key, Down: down}}, MouseX: 10, Focused: true})
}

func TestDraggingThePingNeitherStopsTheRunNorTurnsNorFires(t *testing.T) {
	r := withPanel(t)
	r.send("w", true)
	r.pointAt("Added ping", 0)
	in := r.send("mouse1", true)
	r.pointAt("Added ping", trackShare/2)
	r.send("mouse1", false)
	r.pointAt("Added ping", trackShare)
	if in.Forward != 1 || in.Yaw != 0 || in.Held != 0 || r.Vars.Client.NetPing != 500 {
		t.Errorf("input %+v, net_ping %d", in, r.Vars.Client.NetPing)
	}
}

func TestTheRightButtonAimsAndFiresThroughThePanel(t *testing.T) {
	r := withPanel(t)
	r.pointAt("Rewinding", 1)
	r.send("mouse2", true)
	if in := r.send("mouse1", true); in.Yaw == 0 || in.Held != frame.Attack || !r.Vars.Server.DelagHitscan {
		t.Errorf("input %+v, g_delagHitscan %t", in, r.Vars.Server.DelagHitscan)
	}
	r.send("mouse2", false)
	if r.Router.Captures() {
		t.Error("the mouse is not free again")
	}
}

func TestEverySwitchOfThePanelTurnsBothWays(t *testing.T) {
	r := withPanel(t)
	start := *r.Vars
	for i, row := range r.panelForm().Rows {
		if before, ok := row.Control.(onOff); ok {
			r.do("rightarrow")
			flipped := r.panelForm().Rows[i].Control.(onOff).On != before.On
			r.do("enter")
			if !flipped || *r.Vars != start {
				t.Errorf("%s: flipped %t, restored %t; %s", row.Label, flipped, *r.Vars == start, r.panel.problem)
			}
		}
		r.do("downarrow")
	}
	if len(r.ran) > 0 {
		t.Errorf("the keys' binds ran too: %q", r.ran)
	}
	r.do("f1", "rightarrow")
	r.wantLast("demo_seek|+5")
}

func TestThePanelNamesThePresetOnlyWhileTheCvarsMatchIt(t *testing.T) {
	r := withPanel(t)
	r.pointAt("Preset", 0)
	r.do("leftarrow")
	r.wantAmong(r.overlaid(), "Unlagged")
	r.do("downarrow", "enter")
	r.wantAmong(r.overlaid(), "Custom")
}

func TestAClientCannotWorkARemoteServersSwitches(t *testing.T) {
	r := withPanel(t)
	r.Console.Guard = func(c config.Cvar) error {
		if c.Server || c.Cheat {
			return errors.New("refused")
		}
		return nil
	}
	var labels []string
	for _, row := range r.panelForm().Rows {
		if _, ok := row.Control.(locked); ok {
			labels = append(labels, row.Label)
		}
	}
	want := []string{"Bot ping", "Preset", "Warps", "Rewinding", "Backdating", "Skip correction", "Show ghosts", "Show impacts"}
	if !slices.Equal(labels, want) {
		t.Errorf("locked %q, want %q", labels, want)
	}
}

func TestGraphsShowRatesAndOnlyTheRecentCounts(t *testing.T) {
	r := withPanel(t)
	for second := range 40 {
		r.frame.Time = time.Duration(second) * samplePeriod * 4
		for range 4 {
			r.frame.Time += samplePeriod
			r.frame.Link.Stats = frame.Stats{RoundTrip: 230, BytesDown: int(r.frame.Time.Milliseconds()) * 6, Judged: 2 * second, Agreed: second}
			r.Advance(r.frame)
		}
	}
	r.wantAmong(r.overlaid(), "230 ms", "6.0 kB/s", "15 of 30")
}

func TestTheLegendNamesTheSourcesOnScreenUnlessAllAreDrawn(t *testing.T) {
	r := inAMatch(t)
	r.frame.Outlines = []frame.Outline{{Source: frame.Drawn}}
	if texts := r.overlaid(); len(texts) > 0 {
		t.Errorf("plain boxes show %q", texts)
	}
	r.frame.Lines = []frame.Line{{Source: frame.Server}}
	if texts := r.overlaid(); !slices.Equal(texts, []string{"On screen", "On the server"}) {
		t.Errorf("the legend is %q", texts)
	}
}

func TestAMomentHasThreePanesAndEscLeavesIt(t *testing.T) {
	r := inAMatch(t)
	r.frame.Moment = &frame.Moment{Shooter: "Ada", Victim: "Bo", Weapon: rules.Rocket, Hit: true, Ping: 200, ViewDelay: 30, Rewind: 230}
	var panes []Rect
	r.DrawMoment(r, Point{960, 720}, func(_ int, area Rect) { panes = append(panes, area) })
	r.wantAmong(r.texts, "As Ada saw it", "As Bo saw it", "Rewind 230 ms", "Ping 200 ms", "View delay + command wait 30 ms")
	if len(panes) != 3 || panes[0].right() > panes[1].X || panes[1].right() > panes[2].X || panes[2].right() > 960 {
		t.Errorf("the panes are %v", panes)
	}
	r.do("escape")
	if r.Router.Mode != input.Playing {
		t.Error("Esc opened the menu")
	}
	r.wantLast("why")
}

func TestARocketsKillcamNamesFlightBackdatingAndNudge(t *testing.T) {
	r := inAMatch(t)
	r.frame.Moment = &frame.Killcam{
		Shooter: "Ada", Victim: "Bo", Weapon: rules.Rocket, Hit: true, Ping: 300, ViewDelay: 30, Rewind: 330, Unrewound: 60,
		Flight: &frame.KillcamFlight{Time: 700, Nudge: 140, Nudged: true},
	}
	r.DrawMoment(r, Point{1280, 720}, func(int, Rect) {})
	r.wantAmong(r.texts, "Ada's rocket burst near Bo", "Flight 700 ms", "Backdating 270 ms", "Nudge 140 ms")
	if slices.ContainsFunc(r.texts, func(text string) bool { return strings.Contains(text, "View delay") }) {
		t.Errorf("a flight is called a view delay: %q", r.texts)
	}
	r.do("downarrow")
	r.wantLast("why|shot")
}

func TestThePromptForWhyShowsOnlyForAFreshDeath(t *testing.T) {
	r := inAMatch(t)
	for _, fresh := range []bool{true, false} {
		r.frame.CanExplain, r.frame.JustKilled = true, fresh
		if slices.Contains(r.overlaid(), "Why did that hit?") != fresh {
			t.Errorf("just killed: %v, but the window has %q", fresh, r.overlaid())
		}
	}
}

func TestThePanelsDelaysAddUpToTheScoreboardsFigure(t *testing.T) {
	r := withPanel(t)
	r.frame.Link = frame.Link{Ping: 115, Stats: frame.Stats{RoundTrip: 3, ViewDelay: 40}}
	for range 2 {
		r.frame.Time += time.Second
		r.history.advance(r.frame)
	}
	texts := strings.Join(r.overlaid(), "|")
	if want := "Ping|3 ms|+ View delay|40 ms|+ Command wait|72 ms|= True ping|115 ms"; !strings.Contains(texts, want) {
		t.Errorf("%s lacks %s", texts, want)
	}
}

func TestThePlaybackBarAndTheLessonShowTheKeysAsBound(t *testing.T) {
	r := withPanel(t)
	r.run("bind", "k", "demo_pause")
	r.frame.Playback = &frame.Playback{At: 61500 * time.Millisecond, Length: 2 * time.Minute, Speed: 0.5}
	r.frame.Lesson = &frame.Lesson{Number: 2, Count: 11, Title: "Warps", Before: "90%"}
	r.wantAmong(r.overlaid(), "1:01.5 / 2:00.0", "0.5×", "K", "2 / 11", "CURE OFF", "Off: 90%", "Enter")
	r.do("enter")
	r.wantLast("tour|next")
}

func TestThePanelsPresetsAndSwitchesKeepTheHostsLimits(t *testing.T) {
	r := withPanel(t)
	if err := r.Console.Exec("g_maxDelagPing 100; sv_maxWarpDelay 120"); err != nil {
		t.Fatal(err)
	}
	want := r.Vars.Server
	r.pointAt("Warps", 0)
	r.do("enter", "enter")
	if got := r.Vars.Server.MaxWarpDelay; got != 120 {
		t.Errorf("warps are on again with a limit of %d", got)
	}
	r.do("enter")
	r.pointAt("Preset", 0)
	for _, name := range slices.Repeat([]string{"Quake", "Quake3", "Unlagged", "Hindsight", "Competitive", "Public"}, 2)[:10] {
		r.do("rightarrow")
		r.wantAmong(r.overlaid(), name)
	}
	if r.Vars.Server != want {
		t.Errorf("got %+v\nwant %+v", r.Vars.Server, want)
	}
}

// boxes is a canvas that notes its boxes.
type boxes struct {
	*rig
	drawn []Rect
}

func (b *boxes) Box(r Rect, _ Ink) { b.drawn = append(b.drawn, r) }

func TestCardsKeepOffTheLagometerAndALongScoreboard(t *testing.T) {
	const lagometerLeft, boardBottom = 710, 670
	c := &boxes{rig: newRig(t, false)}
	c.inMatchAs(false, &frame.Frame{Lesson: &frame.Lesson{Title: "Warps"}})
	if c.DrawOverlays(c, Point{960, 720}); c.drawn[0].right() > lagometerLeft {
		t.Errorf("the lesson is at %v", c.drawn[0])
	}
	c = &boxes{rig: newRig(t, false)}
	c.inMatchAs(false, &frame.Frame{JustKilled: true})
	c.MakeRoom(830)
	if c.DrawOverlays(c, Point{960, 720}); c.drawn[0].Y < boardBottom {
		t.Errorf("the hint is at %v", c.drawn[0])
	}
}
