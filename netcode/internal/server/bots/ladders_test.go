package bots_test

import (
	"fmt"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/bot"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/rig"
)

// keep is a map of Quake 3. Its red armour is up a ladder, and its mega health behind a door that a far trigger opens.
// Its yellow armour is up a door that serves as a lift.
// A wedge that kills takes a corner of the yard, and the railgun is in the other half of that wedge's box.
func keep(t *testing.T) *maps.Map {
	box := func(texture, more string, c ...int) string {
		const sides = "{\n(%[2]d 0 0)(%[2]d 1 0)(%[2]d 0 1) %[1]s\n(%[5]d 0 0)(%[5]d 0 1)(%[5]d 1 0) %[1]s\n" +
			"(0 %[3]d 0)(0 %[3]d 1)(1 %[3]d 0) %[1]s\n(0 %[6]d 0)(1 %[6]d 0)(0 %[6]d 1) %[1]s\n" +
			"(0 0 %[4]d)(1 0 %[4]d)(0 1 %[4]d) %[1]s\n(0 0 %[7]d)(0 1 %[7]d)(1 0 %[7]d) %[1]s\n%[8]s}\n"
		return fmt.Sprintf(sides, texture+" 0 0 0 1 1", c[0], c[1], c[2], c[3], c[4], c[5], more)
	}
	wall := func(c ...int) string { return box("wall", "", c...) }
	entity := func(class, rest string) string { return fmt.Sprintf("{\n\"classname\" %q\n%s}\n", class, rest) }
	point := func(class, origin string) string { return entity(class, fmt.Sprintf("\"origin\" %q\n", origin)) }
	source := "// Game: Quake 3\n" + entity("worldspawn", wall(-528, -528, -16, 528, 528, 0)+
		wall(-528, -528, 0, -512, 528, 600)+wall(512, -528, 0, 528, 528, 600)+
		wall(-512, -528, 0, 512, -512, 600)+wall(-512, 512, 0, 512, 528, 600)+
		wall(256, 256, 0, 512, 512, 240)+box("common/ladder", "", 248, 352, 0, 256, 400, 240)+
		wall(-512, -200, 0, -400, 0, 160)+wall(-512, 300, 0, -420, 316, 600)+wall(-300, 300, 0, -284, 512, 600)) +
		entity("func_door", `"targetname" "d" "angle" "-2" "wait" "8" "lip" "-1"`+wall(-420, 300, 0, -300, 316, 200)) +
		entity("trigger_multiple", `"target" "d"`+box("trigger", "", -64, 0, 0, 0, 64, 64)+box("trigger", "", -440, 400, 0, -340, 500, 64)) +
		entity("func_door", `"targetname" "up" "angle" "-1" "lip" "-144"`+wall(-400, -148, -8, -304, -52, 8)) +
		entity("trigger_multiple", `"target" "up"`+box("trigger", "", -360, -108, 8, -344, -92, 16)) +
		point("item_armor_combat", "-470 -100 184") +
		entity("trigger_hurt", `"dmg" "999"`+box("trigger", "(0 -600 0)(600 0 0)(0 -600 1) trigger 0 0 0 1 1\n", 88, -512, 0, 512, -88, 64)) +
		point("item_armor_body", "420 420 264") + point("item_health_mega", "-400 440 24") + point("weapon_railgun", "200 -200 24") +
		point("info_player_deathmatch", "-400 -400 24") + point("info_player_deathmatch", "0 400 24") +
		point("info_player_deathmatch", "400 100 24")
	m, err := maps.Parse("keep.map", []byte(source))
	if err != nil || len(m.Warnings)+len(m.Ignored) > 0 {
		t.Fatal(m, err)
	}
	return m
}

func TestBotsClimbLaddersPressSwitchesAndPassSlantedTriggers(t *testing.T) {
	got := watchTour(endlessOn(t, keep(t), 1, 3), 1, 50*time.Second)
	if len(got.untaken) > 0 || got.deaths[rules.CauseVoid] > 0 || got.longestStay > 5*time.Second {
		t.Errorf("%+v", got)
	}
}

func TestLaddersAndSwitchesCostNoCorrectionAtAHighPing(t *testing.T) {
	r := endlessOn(t, keep(t), 1)
	brain := bot.New(new(bot.Atlas), bot.Average, 1)
	r.Join(config.Defaults().Client, rig.Link{Ping: 300 * time.Millisecond}, 60, brain.Think)
	got := watchTour(r, 1, 50*time.Second)
	if corrections := r.Report().Corrections; corrections > 0 || len(got.untaken) > 0 {
		t.Errorf("%d corrections, and %q were not reached", corrections, got.untaken)
	}
}
