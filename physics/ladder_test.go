package physics

import "testing"

// tower is 160 u tall, east of X = 100. Its ladder starts at X = face.
func tower(face float64) []Brush {
	return []Brush{floor(), box(100, -200, 0, 4000, 200, 160), filled(box(face, -32, 0, 108, 32, 160), Ladder)}
}

func TestForwardClimbsALadderAndStepsOffItsTop(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		for _, face := range []float64{100, 92} { // on the wall, and a volume before it
			for _, msec := range []int{1, 8, 50} {
				p := standing(body, tower(face)...)
				p.msec = msec
				p.run(2500/msec, ahead())
				near(t, "the height", p.height(), 160, 0.3)
				equal(t, "standing on the tower", p.grounded() && p.pos()[0] > 120, true)
			}
		}
	})
}

func TestEachKeyOnALadder(t *testing.T) {
	for name, c := range map[string]struct {
		in   Input
		rise float64 // u/s
	}{
		"forward":               {ahead(), 200},
		"nothing":               {Input{}, 0},
		"jump":                  {jump(), 200},
		"duck":                  {Input{Up: -127}, -200},
		"forward, looking down": {Input{Forward: 127, Aim: Aim{Pitch: AngleOf(-30)}}, -200},
		"back, facing away":     {Input{Forward: -127, Aim: Aim{Yaw: AngleOf(180)}}, 200},
		"sideways":              {Input{Right: 127}, 0},
		"back":                  {Input{Forward: -127}, -80}, // a fall of 0.1 s
	} {
		p := newPlayer(upright(), Vec{100 - halfWidth - Gap, 0, 100}, tower(100)...)
		p.msec = 10
		p.run(10, c.in)
		near(t, "the speed upwards after "+name, p.vel()[2], c.rise, 0.5)
	}
}

func TestAWallBesideALadderCannotBeClimbed(t *testing.T) {
	p := newPlayer(upright(), Vec{0, 100, restHeight}, tower(100)...)
	p.run(200, ahead())
	near(t, "the height", p.height(), 0, 0.01)
}
