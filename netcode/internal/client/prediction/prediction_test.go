package prediction_test

import (
	"slices"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/client/prediction"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

const (
	ms       = time.Millisecond
	stepTime = 8 * ms
	standing = 24.125 // the height of a standing player's origin
)

func room() *maps.Map {
	m, err := maps.Parse("room", []byte(`format = 1
room = [{ min = [-500, -500, 0], max = [4000, 500, 300] }]
spawn = [{ at = [0, 0, 0] }]`))
	if err != nil {
		panic(err)
	}
	return m
}

func oneSnapshot() *history.History {
	h := new(history.History)
	h.Add(&game.Snapshot{ID: 1})
	return h
}

// runner stands at the origin, and already has full speed to the east.
func runner() game.Player {
	p := game.NewPlayer()
	p.Mode, p.Flags, p.Pos, p.Vel = physics.Normal, physics.OnGround, physics.Vec{0, 0, standing}, physics.Vec{320, 0, 0}
	return p
}

// client is a predictor, its clock, and a listener that keeps what it is told.
type client struct {
	*prediction.Predictor
	vars      config.Client
	world     *maps.Map
	snapshots *history.History
	now       time.Duration
	replayed  []rules.CommandID
}

func newClient() *client {
	c := &client{vars: config.Defaults().Client, world: room(), snapshots: oneSnapshot()}
	c.Predictor = prediction.New(0, c.world, c.snapshots, &c.vars)
	*c.Player() = runner()
	return c
}

func (*client) Mispredicted(*prediction.Correction) {}
func (c *client) Replayed(r prediction.Result)      { c.replayed = append(c.replayed, r.Command.ID) }

// run predicts n commands that weave forward.
func (c *client) run(n int) {
	for range n {
		c.Predict(c.now, game.Command{Forward: 127, Right: int8(c.Newest()%3*60) - 60, View: game.View{From: 1, To: 1}})
		c.now += stepTime
	}
}

// serverRuns does what a server would with the client's commands after one, from a state.
func (c *client) serverRuns(p game.Player, after rules.CommandID, warps ...game.Warp) game.Player {
	scene := game.Scene{Map: c.world}
	for id := after + 1; id <= c.Newest(); id++ {
		c.snapshots.Pose(&scene, c.Command(id).View)
		p.Step(0, c.Command(id), warps, &scene, new(game.Outcome))
	}
	return p
}

// shifted returns a server's state that has the player further north after a command.
func (c *client) shifted(id rules.CommandID, veto wire.VetoID, north float64) *wire.State {
	s := &wire.State{Command: id, Veto: veto, Player: *c.After(id)}
	s.Player.Pos[1] += north
	return s
}

func knock(id game.WarpID) *game.Warp {
	return &game.Warp{ID: id, Kind: game.WarpKnock, Deadline: 60000, Impulse: [3]int16{0, 0, 300}}
}

func TestPredictionGivesTheServersStateAndChecksum(t *testing.T) {
	c := newClient()
	c.run(50)
	want := c.serverRuns(runner(), 0)
	if *c.Player() != want || want.Pos[0] < 100 {
		t.Errorf("predicted %v, and the server has %v", c.Player().Pos, want.Pos)
	}
	if sum, _ := c.Checksum(); sum != new(wire.Checksummer).Sum(&want) {
		t.Error("the checksum is not that of the newest state")
	}
}

func TestStepsFollowTheClockAtAnyFrameRate(t *testing.T) {
	for _, fixed := range []uint8{8, 0} {
		for _, frame := range []time.Duration{ms / 2, 20 * ms, 200 * ms} {
			c := newClient()
			c.Player().Tuning.FixedStep = fixed
			for now := time.Duration(0); now <= 800*ms; now += frame {
				for c.Due(now) {
					c.Predict(now, game.Command{})
				}
			}
			// A fixed step runs when its time begins, so it is one step ahead.
			if got, want := c.Player().Clock, 800+rules.Millis(fixed); got != want {
				t.Errorf("with steps of %d ms and frames of %v, %d ms were run, want %d", fixed, frame, got, want)
			}
		}
	}
}

func TestALongPauseIsNotCaughtUp(t *testing.T) {
	c := newClient()
	for c.Due(5 * time.Second) {
		c.Predict(5*time.Second, game.Command{})
	}
	if c.Newest() != 1 {
		t.Errorf("%d commands were made", c.Newest())
	}
}

func TestACommandCollidesWithThePlayersOfItsView(t *testing.T) {
	other := game.Publish(&physics.State{Pos: physics.Vec{60, 0, standing}, Body: physics.Quat{W: 1}}, physics.Aim{})
	for view, blocked := range map[game.SnapshotID]bool{1: false, 2: true} {
		c := newClient()
		c.snapshots.Add(&game.Snapshot{ID: 2, Time: 16, Bodies: []game.Body{{}, other}})
		for range 40 {
			c.Predict(0, game.Command{Forward: 127, View: game.View{From: view, To: view, At: 16}})
		}
		if x := c.Player().Pos[0]; (x < 60) != blocked {
			t.Errorf("in snapshot %d the player ran to %.1f", view, x)
		}
	}
}

func TestACorrectionReplaysTheLaterCommandsOnTheServersState(t *testing.T) {
	c := newClient()
	c.run(10)
	state, shown := c.shifted(7, 1, 30), *c.Player()
	c.ReceiveState(state)
	correction := c.Reconcile(7, c)
	if correction == nil || correction.Command != 7 || correction.Shown != shown || !correction.Moved() {
		t.Fatalf("the correction is %v", correction)
	}
	if want := c.serverRuns(state.Player, 7); *c.Player() != want || !slices.Equal(c.replayed, []rules.CommandID{8, 9, 10}) {
		t.Errorf("after replaying %v the player is at %v, want %v", c.replayed, c.Player().Pos, want.Pos)
	}
	if _, veto := c.Checksum(); veto != 1 {
		t.Errorf("the checksum names veto %d", veto)
	}
}

func TestAStateThatAgreesReplaysNothingUnlessAskedTo(t *testing.T) {
	for optimize, want := range map[bool][]rules.CommandID{true: nil, false: {8, 9, 10}} {
		c := newClient()
		c.vars.OptimizePrediction = optimize
		c.run(10)
		before := *c.Player()
		c.ReceiveState(c.shifted(7, 0, 0))
		if c.Reconcile(7, c) != nil || *c.Player() != before || !slices.Equal(c.replayed, want) {
			t.Errorf("with cg_optimizePrediction %v, replayed %v and moved to %v", optimize, c.replayed, c.Player().Pos)
		}
	}
}

func TestOnlyTheNewestStateCounts(t *testing.T) {
	c := newClient()
	c.run(10)
	newest := c.shifted(7, 0, 30) // the veto's ID has wrapped
	for _, s := range []*wire.State{c.shifted(7, 255, 20), newest, c.shifted(7, 255, 20), c.shifted(5, 254, 10)} {
		c.ReceiveState(s)
	}
	if c.Reconcile(7, c) == nil || *c.After(7) != newest.Player {
		t.Errorf("the player is at %v, want %v", c.After(7).Pos, newest.Player.Pos)
	}
}

func TestAWarpTakesEffectAtTheCommandThatAcknowledgesIt(t *testing.T) {
	c := newClient()
	c.run(3)
	c.ReceiveWarp(knock(2))
	c.run(1)
	if c.Command(4).Acks || c.Player().Warp != 0 {
		t.Fatal("warp 2 was taken before warp 1 came")
	}
	c.ReceiveWarp(knock(1))
	c.ReceiveWarp(knock(1))
	c.run(3)
	if cmd := c.Command(5); !cmd.Acks || cmd.Warp != 2 || c.Command(6).Acks || len(c.Warps()) != 2 {
		t.Errorf("command 5 is %+v, with %d warps kept", cmd, len(c.Warps()))
	}
	if want := c.serverRuns(runner(), 0, *knock(1), *knock(2)); *c.Player() != want || want.Vel[2] < 500 {
		t.Errorf("the velocity is %v, and %v on the server", c.Player().Vel, want.Vel)
	}
}

func TestAReplayAppliesWarpsAgain(t *testing.T) {
	c := newClient()
	c.run(5)
	c.ReceiveWarp(knock(1))
	c.run(5)
	c.Trim()
	c.ReceiveState(c.shifted(2, 1, 30))
	if c.Reconcile(2, c) == nil || c.Player().Vel[2] < 200 {
		t.Errorf("the knockback is gone: the velocity is %v", c.Player().Vel)
	}
}

func TestOnlyTheLastSecondsAreKept(t *testing.T) {
	c := newClient()
	c.ReceiveWarp(knock(1))
	c.run(1000)
	stale := c.shifted(100, 1, 30)
	c.Trim()
	if kept := rules.Millis(c.Newest()-c.Oldest()) * 8; kept < history.Span || kept > history.Span+16 || len(c.Warps()) != 0 {
		t.Errorf("%d ms of commands and %d warps are kept", kept, len(c.Warps()))
	}
	c.ReceiveState(stale)
	if c.Reconcile(100, c) != nil || c.Command(100) != nil {
		t.Error("a state for a dropped command was used")
	}
}

func TestAFrameIsBlendedBetweenTheLastTwoStepsButNotAcrossATeleport(t *testing.T) {
	c := newClient()
	c.run(2)
	if b := c.Blend(stepTime + 2*ms); b.From != c.After(1) || b.To != c.After(2) || b.Frac != 0.25 {
		t.Errorf("the blend is %v of the way from %v to %v", b.Frac, b.From.Pos, b.To.Pos)
	}
	c.ReceiveWarp(&game.Warp{ID: 1, Kind: game.WarpTeleport, Pos: physics.Vec{900, 0, standing}})
	c.run(1)
	if b := c.Blend(2*stepTime + 2*ms); b.From != b.To {
		t.Errorf("the player slides from %v to %v", b.From.Pos, b.To.Pos)
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	c := newClient()
	c.run(800)
	if n := testing.AllocsPerRun(100, func() { c.run(1); c.Trim() }); n != 0 {
		t.Errorf("a step makes %v allocations", n)
	}
}
