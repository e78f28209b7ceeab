package game

import (
	"math"

	"hindsight/game/rules"
	"hindsight/physics"
)

// SnapshotID numbers the server's frames.
type SnapshotID uint32

// Snapshot is the world as the server published it in one frame. It is quantised to whole numbers and is the same for
// every client, but for what the fog of war masks, so its ID defines it.
type Snapshot struct {
	ID       SnapshotID
	Time     rules.Millis
	Gravity  int16 // u/s², for extrapolation
	Capsules bool  // every body is a capsule, and not only the tilted ones
	Status   rules.Status
	Bodies   []Body // by PlayerID
	// Items has the map's items, and then the slots of Drops.
	Items  []ItemCount
	Drops  [MaxDrops]Drop
	Movers []MoverState
	Blocks [maxBlocks]Block
}

// Body is a player in a snapshot.
type Body struct {
	Flags     BodyFlags
	Weapon    rules.Weapon
	Life      Life
	Teleports uint8
	Mover     uint8    // the mover that the player rides, from 1
	Pos       [3]int32 // in 1/PosGrid u
	Vel       [3]int16 // in VelGrid u/s
	Aim       [2]int16 // yaw and pitch in aimGrid Angle steps
	Tilt      [4]int16 // the body's quaternion less the identity, in 1/tiltGrid
	Spin      [3]int8  // in 1/spinGrid radians/s
}

// The steps to which a Body is quantised.
const (
	PosGrid  = 8
	VelGrid  = 4
	aimGrid  = 128
	tiltGrid = 1024
	spinGrid = 8
)

// BodyFlags is a set of facts about a published player.
type BodyFlags uint16

// The facts.
const (
	Present BodyFlags = 1 << iota
	Ducked
	OnGround
	Dead
	Stalled
	Gibbed
	Swimming
	Flies
	HasQuad
	OnRed
	OnBlue
	// These tell which items the player has no use for, so that both ends agree on pickups.
	FullHealth
	MostHealth
	MostArmour
	// BodyFlagBits is how many there are.
	BodyFlagBits = iota
)

// Publish quantises a player's movement and aim.
func Publish(s *physics.State, aim physics.Aim) Body {
	aim = s.View(aim)
	b := Body{Flags: Present, Aim: [2]int16{int16(aim.Yaw / aimGrid), int16(aim.Pitch / aimGrid)}}
	for i := range b.Pos {
		b.Pos[i] = onGrid(s.Pos[i])
		b.Vel[i] = int16(max(-MaxVelocity, min(MaxVelocity, math.Round(s.Vel[i]/VelGrid))))
		b.Spin[i] = int8(max(-math.MaxInt8, min(math.MaxInt8, math.Round((s.Spin[i]+s.Drift[i])*spinGrid))))
		b.Tilt[i] = int16(math.Round(s.Body.V[i] * tiltGrid))
	}
	b.Tilt[3] = int16(math.Round(s.Body.W*tiltGrid)) - tiltGrid
	if s.Mode == physics.Frozen { // the velocity is kept only for the end of a pause
		b.Vel, b.Spin = [3]int16{}, [3]int8{}
	}
	if s.Flags&physics.Ducked != 0 {
		b.Flags |= Ducked
	}
	if s.Flags&physics.Free != 0 {
		b.Flags |= Flies
	}
	if s.WaterLevel >= 2 {
		b.Flags |= Swimming
	}
	if s.Flags&physics.OnGround != 0 {
		b.Flags |= OnGround
	}
	return b
}

// onGrid returns a coordinate in the steps of a published one.
func onGrid(u float64) int32 {
	return int32(max(-MaxCoordinate, min(MaxCoordinate, math.Round(u*PosGrid))))
}

// The largest published coordinate and speed, in grid steps.
const (
	MaxCoordinate = 1<<17 - 1
	MaxVelocity   = 1<<10 - 1
)

// Has tells whether all of the flags are set.
func (b *Body) Has(f BodyFlags) bool { return b.Flags&f == f }

func (b *Body) team() rules.Team {
	switch {
	case b.Has(OnRed):
		return rules.Red
	case b.Has(OnBlue):
		return rules.Blue
	}
	return rules.Free
}

func (b *Body) aim() physics.Aim {
	return physics.Aim{Yaw: physics.Angle(b.Aim[0] * aimGrid), Pitch: physics.Angle(b.Aim[1] * aimGrid)}
}

// tilt returns the body's rotation, not quite of unit length.
func (b *Body) tilt() physics.Quat {
	return physics.Quat{
		W: float64(int(b.Tilt[3])+tiltGrid) / tiltGrid,
		V: physics.Vec{float64(b.Tilt[0]) / tiltGrid, float64(b.Tilt[1]) / tiltGrid, float64(b.Tilt[2]) / tiltGrid},
	}
}

// Body returns player id's body, which is not Present if the snapshot lacks that player.
func (s *Snapshot) Body(id rules.PlayerID) Body {
	if id < 0 || int(id) >= len(s.Bodies) {
		return Body{}
	}
	return s.Bodies[id]
}

// CopyFrom makes s a copy of other that shares no memory with it.
func (s *Snapshot) CopyFrom(other *Snapshot) {
	bodies, items := append(s.Bodies[:0], other.Bodies...), append(s.Items[:0], other.Items...)
	movers := append(s.Movers[:0], other.Movers...)
	*s = *other
	s.Bodies, s.Items, s.Movers = bodies, items, movers
}

// Emptied returns an empty snapshot that reuses the memory of s.
func (s *Snapshot) Emptied() Snapshot {
	return Snapshot{Bodies: s.Bodies[:0], Items: s.Items[:0], Movers: s.Movers[:0]}
}
