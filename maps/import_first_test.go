package maps

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// jumble returns a map whose entities have keys, targets and textures at random.
func jumble(seed uint64) string {
	const (
		solids = "func_door func_door func_door_secret func_door_rotating func_button func_plat func_train func_rotating func_bobbing " +
			"func_pendulum func_wall func_explosive func_bossgate func_ladder trigger_multiple trigger_once trigger_secret trigger_hurt " +
			"trigger_push trigger_teleport"
		points = "path_corner path_corner trigger_relay trigger_always target_give target_push target_teleporter target_kill " +
			"misc_teleporter info_teleport_destination item_quad item_health weapon_railgun ammo_nails info_player_start"
	)
	rng := rand.New(rand.NewPCG(seed, 3))
	pick := func(words string) string { all := strings.Fields(words); return all[rng.IntN(len(all))] }
	source := [...]string{"", quake1, quake2, quake3}[seed%4] + strings.Replace(hall(), "{\n", "{\n\"gravity\" \"400\"\n", 1)
	for range 60 {
		keys := fmt.Sprintf("target=%s,targetname=%s", pick("a b c A d"), pick("a b c A e f"))
		for range 3 {
			keys += "," + pick("spawnflags=1 spawnflags=2 spawnflags=4 spawnflags=16 lip=0 dmg=0 dmg=50 wait=-1 speed=50 phase=0.3 team=t "+
				"health=5 angle=-1 angle=90 notq3a=1 notfree=1 killtarget=a targetname=")
		}
		x, y := float64(rng.IntN(700)-350), float64(rng.IntN(700)-350)
		brush := block(pick("a a a a skip common/ladder2 x/water"), x, y, 0, x+32, y+64, 96)
		switch rng.IntN(9) {
		case 0:
			source += entity(pick("trigger_hurt trigger_push trigger_teleport"), keys, wedge())
		case 1, 2, 3, 4:
			source += entity(pick(solids), keys, brush)
		default:
			source += entity(pick(points), fmt.Sprintf("%s,origin=%v %v %s", keys, x, y, pick("15 24 200")))
		}
	}
	return source
}

// The sum is the one that this test gives in commit 3bd68ab, with Parse for Received.
func TestFirstRulesReadAMapAsTheFirstReleaseDid(t *testing.T) {
	sum := sha256.New()
	for seed := range uint64(16) {
		m, err := Received("x.map", []byte(jumble(seed)))
		if err != nil {
			t.Fatal(err)
		}
		m.drawn.level.Opaque = nil
		fmt.Fprintln(sum, playOf(m))
	}
	if got, want := fmt.Sprintf("%.8x", sum.Sum(nil)), "9b2a87633e0ba3ad"; got != want {
		t.Errorf("the maps sum to %s, not %s: the first release's recordings and servers would play otherwise", got, want)
	}
}

func TestOnlyWhatAClientPredictsKeepsTheFirstReleaseOut(t *testing.T) {
	quad := func(keys string) string { return entity("item_quad", "origin=-200 0 24,"+keys) }
	for name, c := range map[string]struct {
		source string
		newer  bool
	}{
		"the editor's first map":    {editorText(t, "yard.map"), false},
		"doors, a lift and a train": {quake1 + hall(gateAndLift()...), false},
		"items that take turns":     {quake3 + hall(quad("team=a"), quad("team=a,wait=9")), false},
		"a door that is shot":       {quake3 + hall(entity("func_door", "health=1", slab("a", 0))), false},
		"a slanted trigger":         {quake3 + hall(entity("trigger_hurt", "", wedge())), true},
		"a ladder":                  {hall(entity("func_ladder", "", slab("a", 0))), true},
		"a faster door":             {quake2 + hall(entity("func_door", "", slab("a", 0))), true},
		"an item that is left out":  {quake3 + hall(quad("notq3a=1")), true},
		"other gravity":             {quake3 + strings.Replace(hall(), `"message"`, `"gravity" "400" "message"`, 1), true},
	} {
		if m := mustParse(t, c.source); m.NeedsNewer != c.newer {
			t.Errorf("with %s, NeedsNewer is %v", name, m.NeedsNewer)
		}
	}
}
