package sound

import (
	"math"
	"testing"
	"time"

	clips "hindsight/assets/sound"
	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/physics"
)

// hertz counts how often the left ear's wave rises through zero.
func (r recording) hertz() (rises float64) {
	for i := 1; i < len(r); i++ {
		if r[i-1][0] < 0 && r[i][0] >= 0 {
			rises++
		}
	}
	return rises * clips.Rate / float64(len(r))
}

func TestThePitchOfAHitTellsItsDamage(t *testing.T) {
	b := newBank()
	for style, want := range map[config.HitBeep][]float64{
		config.NoBeep:      {0, 0, 0, 0, 0, 0},
		config.PlainBeep:   {1175, 1175, 1175, 1175, 1175, 1175},
		config.FallingBeep: {1175, 1175, 933, 740, 588, 588},
		config.RisingBeep:  {588, 588, 740, 933, 1175, 1175},
	} {
		for i, damage := range []int{7, 25, 26, 75, 100, 300} {
			s := newStage(b)
			s.director.hitBeep = style
			tooFarToCry := physics.Vec{9000, 0, 0}
			got := s.listen(100*time.Millisecond, rules.Event{Kind: rules.EventPain, Player: foe, Other: me, Amount: damage, Pos: tooFarToCry})
			if math.Abs(got.hertz()-want[i]) > 25 {
				t.Errorf("with cg_hitBeep %d, %d damage sounds at %.0f Hz, want %.0f", style, damage, got.hertz(), want[i])
			}
		}
	}
}
