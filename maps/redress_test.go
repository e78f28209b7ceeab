package maps

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// playOf sums up all of a map that a match can feel: its entities, and what seeded sweeps meet in the world and in each mover.
func playOf(m *Map) string {
	sum, rng := sha256.New(), rand.New(rand.NewPCG(20, 3))
	sweep := func(tree *physics.Tree, within physics.Bounds, times int) {
		point := func() (p physics.Vec) { // in whole units, which every CPU adds alike
			for axis := range p {
				p[axis] = float64(int(within.Min[axis]) + rng.IntN(int(within.Max[axis]-within.Min[axis])))
			}
			return p
		}
		for i := range times {
			from, hull := point(), [...]physics.Hull{{}, level.PlayerHull(level.Zenith())}[i%2]
			hit := tree.Trace(from, point(), hull, physics.MaskPlayer)
			fmt.Fprintln(sum, hit.End, hit.Normal, hit.StartSolid, hit.Surface, tree.Contents(from, physics.MaskAll))
		}
	}
	sweep(m.Solid, m.Bounds, 20000)
	for _, mover := range m.Movers {
		sweep(mover.Solid, mover.Solid.Bounds().Grow(64), 200)
		mover.Solid = nil
		fmt.Fprintln(sum, firstFields(mover, 13))
	}
	items := each(m.Items, func(i Item) string { return firstFields(i, 2) })
	triggers := each(m.Triggers, func(t Trigger) string { return firstFields(t, 6) })
	fmt.Fprintln(sum, m.Bounds, m.Spawns, items, triggers, m.Gravities, len(m.drawn.level.Opaque))
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

// firstFields prints the fields that a struct had in the first release, and those of the later ones that are set.
func firstFields(v any, count int) string {
	var fields []string
	for i, s := 0, reflect.ValueOf(v); i < s.NumField(); i++ {
		if i < count || !s.Field(i).IsZero() {
			fields = append(fields, fmt.Sprint(s.Field(i)))
		}
	}
	return "{" + strings.Join(fields, " ") + "}"
}

// The sums are those of the first release's files, as in: git show 3bd68ab:maps/builtin/works.toml
func TestRedressedMapsPlayAsInTheFirstRelease(t *testing.T) {
	for name, want := range map[string]string{"crucible": "b6942f158abe658a", "works": "ecff436c9c61e1a3"} {
		m := mustLoad(t, name)
		if got := playOf(m); got != want {
			t.Errorf("%s sums to %s, not %s: more than its look has changed", name, got, want)
		}
		if solid := strings.Replace(string(m.Source), `contents = "fake", `, "", 1); playOf(mustParse(t, solid)) == want {
			t.Errorf("%s sums the same with a landmark made solid", name)
		}
	}
}
