package game

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/physics"
)

// override is one player's own value of a movement parameter.
type override struct {
	index int // in physics.Params.List
	value float64
}

const (
	// featherGravity is the share of gravity that is left under the feather.
	featherGravity = 0.35
	// predictParam is the name under which an admin turns a player's prediction off.
	predictParam = "predict"
	// maxVector is the largest component of an external force or torque.
	maxVector = 1e8
)

// personalise applies a player's overrides to the match's tuning.
func (s *Seat) personalise(t *Tuning, now rules.Millis) {
	t.AwaitItems, t.Unpredicted, t.LateLaunch = s.AwaitItems, s.unpredicted, s.LateLaunch
	t.Truce = t.Truce && !s.NoVectors
	if s.OwnSteps {
		t.FixedStep = 0
	}
	if len(s.own) > 0 {
		move := t.Move
		params := move.List()
		for _, o := range s.own {
			*params[o.index].Value = o.value
		}
		t.Move = move
	}
	t.Move.ExternalForce, t.Move.ExternalTorque = s.force, s.torque
	if s.featherOwed > 0 {
		s.featherEnds, s.featherOwed = max(s.featherEnds, now)+s.featherOwed, 0
	}
	if now < s.featherEnds {
		t.Move.Gravity *= featherGravity
	}
}

// ParamNames lists what SetParam can set.
func ParamNames() []string {
	var names []string
	for _, p := range new(physics.Params).List() {
		names = append(names, p.Name)
	}
	return append(names, predictParam)
}

// SetParam overrides a movement parameter for one player, on this map.
func (s *Seat) SetParam(name string, value float64) error {
	names := ParamNames()
	i := slices.Index(names, strings.ToLower(name))
	if i < 0 {
		if near := config.Suggest(name, names); near != "" {
			return fmt.Errorf("unknown parameter %q; did you mean %s?", name, near)
		}
		return fmt.Errorf("unknown parameter %q; there are: %s", name, strings.Join(names, ", "))
	}
	param := physics.Param{Name: predictParam, High: 1}
	if names[i] != predictParam {
		param = new(physics.Params).List()[i]
	}
	if !(value >= param.Low && value <= param.High) {
		return fmt.Errorf("%s must be from %g to %g", param.Name, param.Low, param.High)
	}
	if param.Name == predictParam {
		s.unpredicted = value == 0
		return nil
	}
	s.own = append(slices.DeleteFunc(s.own, func(o override) bool { return o.index == i }), override{index: i, value: value})
	return nil
}

// SetVector puts a lasting "force" or "torque" on one player, on this map. The zero vector takes it off.
func (s *Seat) SetVector(name string, value physics.Vec) error {
	var vector *physics.Vec
	name = strings.ToLower(name)
	switch name {
	case "force":
		vector = &s.force
	case "torque":
		vector = &s.torque
	default:
		return fmt.Errorf("%q is not a vector: only force and torque take X Y Z", name)
	}
	for _, x := range value {
		if !(math.Abs(x) <= maxVector) {
			return fmt.Errorf("the three numbers of a %s must each be from %g to %g", name, -maxVector, maxVector)
		}
	}
	if s.NoVectors && value != (physics.Vec{}) {
		return fmt.Errorf("that player's game is an older release, which cannot predict a lasting %s: it needs an update", name)
	}
	*vector = value
	return nil
}

// OwnParams lists what SetParam and SetVector have set, each as its name and then its numbers.
func (s *Seat) OwnParams() (lines []string) {
	add := func(line string, values ...float64) {
		for _, v := range values {
			line += " " + strconv.FormatFloat(v, 'f', -1, 64)
		}
		lines = append(lines, line)
	}
	names := ParamNames()
	for _, o := range s.own {
		add(names[o.index], o.value)
	}
	if s.unpredicted {
		add(predictParam, 0)
	}
	if s.force != (physics.Vec{}) {
		add("force", s.force[:]...)
	}
	if s.torque != (physics.Vec{}) {
		add("torque", s.torque[:]...)
	}
	return lines
}

// ResetParams puts a player back on the match's parameters, with no external force or torque.
func (s *Seat) ResetParams() {
	s.own, s.unpredicted, s.force, s.torque = nil, false, physics.Vec{}, physics.Vec{}
}
