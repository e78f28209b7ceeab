package art

import (
	"slices"

	"hindsight/assets"
)

// maxPasses is how many layers of a script are drawn.
const maxPasses = 4

// passes returns the stages that are drawn. The lightmap is no stage of its own here, but lights each one that it would multiply.
func (s *Script) passes() (drawn []stage) {
	lightFirst := false
	for _, st := range s.stages {
		switch {
		case st.lightmap && len(drawn) == 0:
			lightFirst = st.replaces()
		case st.lightmap:
			for i := range drawn {
				drawn[i].Lit = true
				if st.doubles() && !drawn[i].multiplies() {
					drawn[i].tint = drawn[i].tint.Mul(2)
				}
			}
		case len(st.pictures) == 0:
		case len(drawn) == 0 && (lightFirst || s.portal):
			if st.doubles() {
				st.tint = st.tint.Mul(2)
			}
			st.source, st.behind, st.Lit = one, zero, st.Lit || lightFirst
			drawn = append(drawn, st)
		case st.hidesAll():
			drawn = append(drawn[:0], st)
		case len(drawn) > 0 && (st.gloss || st.doubles()): // the last averages out
		default:
			drawn = append(drawn, st)
		}
	}
	for i := range drawn {
		st := &drawn[i]
		st.Lit, st.Multiplies = st.Lit && !st.multiplies(), st.multiplies()
		if st.behind != one { // a weaker layer would hide less, so its wave is taken at the mean
			if w := st.Pulse; w.Form != assets.Steady {
				st.tint = st.tint.Mul(min(1, max(w.Base, w.Swing/2)))
			}
			st.Pulse = assets.Wave{}
		}
		st.Fades = st.Fades && st.source == ownAlpha
	}
	return drawn[:min(len(drawn), maxPasses)]
}

// pictures returns the names of the pictures that are drawn.
func (s *Script) pictures() []string {
	names := s.boxSides()
	for _, st := range s.passes() {
		names = append(names, st.pictures...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == white })
}

// isPlain tells whether a stage is a picture times its light and no more, which is quickest to draw.
func (s *stage) isPlain() bool {
	return s.hidesAll() && s.Lit && len(s.pictures) == 1 && s.Mapping == assets.Tiled &&
		s.Scale == newStage().Scale && s.Scroll.Len() == 0 && s.Spin == 0 && s.Stretch.Form == assets.Steady
}
