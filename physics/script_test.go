package physics

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"testing"
)

// dice draws numbers that are the same on every CPU.
type dice struct{ *rand.PCG }

func newDice(seed uint64) dice { return dice{rand.NewPCG(seed, 0)} }

func (d dice) below(n int) int { return int(d.Uint64() % uint64(n)) }

func (d dice) float(reach float64) float64 {
	return float64(float64(d.below(20001)-10000) * (reach / 10000))
}

func (d dice) vec(reach float64) Vec { return Vec{d.float(reach), d.float(reach), d.float(reach)} }
func (d dice) quat() Quat            { return AxisAngle(d.vec(1), d.float(3.2)) }

// junkyard is a closed room, slightly askew, with stairs, a pool and tumbled blocks.
func junkyard(d dice) *Tree {
	scene := append(stairs(14), filled(box(-600, -600, 0, -100, 0, 130), Water), box(-300, -600, 0, -100, -200, 138))
	for _, s := range (Bounds{Vec{-600, -600, 0}, Vec{600, 600, 700}}).sides() {
		slab := append(BoxBrush(Bounds{}.Grow(2000), Solid).sides(), Side{Plane: Plane{Scale(s.Normal, -1), -s.Dist}})
		scene = append(scene, mustBrush(slab, Solid))
	}
	for i := range 60 {
		block := surfaced(BoxBrush(Spanning(d.vec(90), d.vec(90)).Grow(4), Solid), Surface(i%4))
		scene = append(scene, posed(block, d.quat(), Vec{d.float(600), d.float(600), 100 + d.float(100)}))
	}
	for i, b := range scene {
		scene[i] = posed(b, AxisAngle(Vec{1, 2, 9}, 0.21), Vec{})
	}
	return NewTree(scene)
}

// script plays a minute in each of several lives: upright and tilted, in every mode.
func script(each func(p *player, in Input, out Outcome)) {
	d := newDice(2)
	world := &crowd{World: junkyard(d)}
	for life, mode := range []Mode{Normal, Normal, Normal, Normal, Normal, Normal, Dead, Spectator, Noclip, Normal, Normal, Normal} {
		p := &player{State{Pos: Vec{-300, -100, 450}, Body: upright(), Mode: mode}, DefaultParams(), world, 8, Pull{}, 0}
		if life%3 == 2 {
			p.Body = Nlerp(d.quat(), d.quat(), 0.3)
		}
		var in Input
		for i := range 7500 {
			if i%50 == 0 {
				in = Input{Forward: 127, Right: int8(d.float(127)), Up: int8(d.below(4)*60 - 60)}
				in.Aim = AimAlong(p.Body, d.vec(700).Sub(p.Pos))
				p.msec = 8 + d.below(8)/7*d.below(26)
				world.other = State{Pos: MulAdd(p.Pos, 80, Normalize(p.Vel.Add(d.vec(9)))), Body: upright()}
				if d.below(2) == 0 {
					world.other.Body = in.Aim.Orient(p.Body)
				}
			}
			if i%700 == 0 {
				p.Knock(PadVelocity(p.Pos, p.Pos.Add(d.vec(300)), p.Up(), p.params.Gravity), d.below(200))
			}
			// The last two lives are under gravity that keeps changing, and partly weightless.
			if life >= 10 && i%250 == 0 {
				p.pull = Pull{Up: Normalize(d.vec(1)), Strength: float64(d.below(13 - life))}
				p.Twist(d.vec(20), d.vec(500), d.below(200), &p.params)
			}
			in.Aim.Yaw, in.Roll = in.Aim.Yaw+37, in.Right
			each(p, in, p.step(in))
		}
	}
}

// TestScriptedRunHash must pass unchanged on amd64, GOAMD64=v3, arm64 and wasm.
// A new hash means that builds before and after the change disagree in play.
func TestScriptedRunHash(t *testing.T) {
	t.Run("as in the first release", hashScript)
	t.Run("with external forces", hashForcedScript)
}

func hashForcedScript(t *testing.T) {
	const want = "a6e196c7f601a0b002e37baf1a7c23aa3c4b9c19ec9a1e00588537d9ecda714c"
	hash, d, steps, drifted := sha256.New(), newDice(3), 0, 0
	script(func(p *player, _ Input, _ Outcome) {
		if steps%400 == 0 {
			p.params.ExternalForce, p.params.ExternalTorque = d.vec(float64(d.below(3))*1e5), d.vec(float64(d.below(3))*3e5)
		}
		steps++
		if p.Drift != (Vec{}) {
			drifted++
		}
		if steps%10 != 0 {
			return
		}
		if err := binary.Write(hash, binary.LittleEndian, &p.State); err != nil {
			t.Fatal(err)
		}
	})
	equal(t, "the script drifts", drifted > steps/3, true)
	equal(t, "hash", fmt.Sprintf("%x", hash.Sum(nil)), want)
}

func hashScript(t *testing.T) {
	const want = "a1395f1161257cd38bb7f178a057932fcc6f572b37ea6918b2ecef8c9f1f4bb2"
	hash, seen := sha256.New(), map[string]bool{}
	script(func(p *player, in Input, out Outcome) {
		forward, _, _ := in.Aim.Axes(p.Body)
		other := p.world.(*crowd).other
		dist, hit := RayHull(p.Eye(), forward, 8192, other.Pos, other.Hull())
		record := struct {
			Outcome
			Shot      Trace
			Dist, Sev float64
		}{out, p.world.Trace(p.Eye(), MulAdd(p.Eye(), 8192, forward), Hull{}, MaskShot), dist, fallSeverity(out.ImpactSpeed, true, 1)}
		state, err := binary.Append(nil, binary.LittleEndian, &p.State)
		if err != nil || p.Drift != (Vec{}) {
			t.Fatalf("a drift of %v, and error %v", p.Drift, err)
		}
		hash.Write(state[:len(state)-binary.Size(p.Drift)]) // the first release's State ends before Drift
		if err := binary.Write(hash, binary.LittleEndian, &record); err != nil {
			t.Fatal(err)
		}
		for what, happened := range map[string]bool{
			"a jump": out.Jumped, "a hard landing": out.ImpactSpeed > 600, "a stair": out.Stepped > 0,
			"slick ground": out.GroundSurface&Slick != 0, "another player underfoot": p.Ground != Static, "a hit": hit,
			"free flight": p.Flags&Free != 0, "a tumble": p.Flags&Tumbling != 0, "a turn to a new up": out.Levelled,
			"a dive": p.WaterLevel == 3, "a water jump": p.TimerKind == TimerWaterJump,
		} {
			seen[what] = seen[what] || happened
		}
	})
	for what, happened := range seen {
		equal(t, "the script has "+what, happened, true)
	}
	equal(t, "hash", fmt.Sprintf("%x", hash.Sum(nil)), want)
}
