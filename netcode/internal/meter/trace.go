package meter

import (
	"encoding/json"
	"io"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
	"hindsight/physics"
)

// Trace writes frames, shots and damage as JSON Lines, for plots and for checking a
// report from outside. A nil Trace writes nothing.
type Trace struct {
	encoder   *json.Encoder
	err       error
	explosion rules.Event // the last, which comes just before the pains that it causes
}

// NewTrace returns a trace that writes to w.
func NewTrace(w io.Writer) *Trace { return &Trace{encoder: json.NewEncoder(w)} }

// Err returns the first error in writing.
func (t *Trace) Err() error {
	if t == nil {
		return nil
	}
	return t.err
}

type frameLine struct {
	Type        string                         `json:"type"`
	Client      int                            `json:"client"`
	T           rules.Millis                   `json:"t"`
	Eye         physics.Vec                    `json:"eye"`
	Others      map[rules.PlayerID]physics.Vec `json:"others"`
	Projectiles []drawnProjectile              `json:"projectiles"`
}

type drawnProjectile struct {
	Owner rules.PlayerID `json:"owner"`
	Shot  uint16         `json:"shot"`
	Pos   physics.Vec    `json:"pos"`
}

type shotLine struct {
	Type      string         `json:"type"`
	Client    int            `json:"client"`
	Eye       physics.Vec    `json:"eye"`
	Dir       physics.Vec    `json:"dir"`
	Reach     float64        `json:"reach"`
	Drawn     []drawnShape   `json:"drawn"`
	ServerHit rules.PlayerID `json:"server_hit"`
}

type damageLine struct {
	Type   string         `json:"type"`
	T      rules.Millis   `json:"t"`
	By     rules.PlayerID `json:"by"`
	To     rules.PlayerID `json:"to"`
	Shot   uint16         `json:"shot"`
	Weapon string         `json:"weapon"`
	Amount int            `json:"amount"`
	Direct bool           `json:"direct"`
}

type drawnShape struct {
	ID     rules.PlayerID `json:"id"`
	Mins   *physics.Vec   `json:"mins,omitempty"`
	Maxs   *physics.Vec   `json:"maxs,omitempty"`
	A      *physics.Vec   `json:"a,omitempty"`
	B      *physics.Vec   `json:"b,omitempty"`
	Radius float64        `json:"radius,omitempty"`
}

func (t *Trace) frame(client int, f *frame.Frame) {
	if t == nil || t.err != nil {
		return
	}
	line := frameLine{Type: "frame", Client: client, T: timing.Millis(f.Time), Eye: f.Camera.Eye, Others: map[rules.PlayerID]physics.Vec{}}
	line.Projectiles = []drawnProjectile{}
	for _, p := range f.Projectiles {
		line.Projectiles = append(line.Projectiles, drawnProjectile{Owner: p.Owner, Shot: uint16(p.ID), Pos: p.Pos})
	}
	for _, p := range f.Players {
		if p.ID != f.Self.ID {
			line.Others[p.ID] = p.Pos
		}
	}
	t.err = t.encoder.Encode(line)
}

// Happened takes each of the server's events in order, and writes those in which a weapon hit another player.
func (t *Trace) Happened(now time.Duration, e *rules.Event) {
	if t == nil || t.err != nil {
		return
	}
	if e.Kind == rules.EventExplosion {
		t.explosion = *e
	}
	if hitsAnother(e) {
		t.err = t.encoder.Encode(damageLine{
			Type: "damage", T: timing.Millis(now), By: e.Other, To: e.Player, Shot: e.Shot, Weapon: e.Weapon.String(), Amount: e.Amount,
			Direct: e.Weapon.Hitscan() || t.explosion.Other == e.Player,
		})
	}
}

func (t *Trace) shot(client int, seen *picture, r ray, serverHit rules.PlayerID) {
	if t == nil || t.err != nil {
		return
	}
	line := shotLine{Type: "shot", Client: client, Eye: seen.eye, Dir: r.dir, Reach: r.reach, Drawn: []drawnShape{}, ServerHit: serverHit}
	for _, p := range seen.targets {
		shape := drawnShape{ID: p.ID, Radius: p.Hull.Radius}
		if p.Hull.Radius > 0 {
			shape.A, shape.B = new(p.Pos.Add(p.Hull.A)), new(p.Pos.Add(p.Hull.B))
		} else {
			shape.Mins, shape.Maxs = new(p.Pos.Add(p.Hull.Box.Min)), new(p.Pos.Add(p.Hull.Box.Max))
		}
		line.Drawn = append(line.Drawn, shape)
	}
	t.err = t.encoder.Encode(line)
}
