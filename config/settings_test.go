package config

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func TestPreferencesLastAndExperimentsDoNot(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	first := loadedRig(t, dir)
	first.do(`name "Zoë ""Z"" #1"; sensitivity 2.5; net_ping 200; cg_drawBBox 1; preset quake`)
	first.do(`bind x "say a; +attack"; unbind w; alias +Zoom cg_fov 40; alias old say`)
	first.vars.Window.Invert = true
	must(t, first.Save())
	first.do("unalias old")
	must(t, first.Save())

	second, want := loadedRig(t, dir), Defaults()
	want.Client.Name, want.Window.Sensitivity, want.Window.Invert = `Zoë "Z" #1`, 2.5, true
	equal(t, *second.vars, want)
	equal(t, maps.Equal(second.binds, first.binds), true)
	equal(t, second.binds["w"], "")
	equal(t, fmt.Sprint(second.aliases), "map[+zoom:cg_fov 40]")
	equal(t, second.log.String(), "")
}

func TestTheFileHoldsOnlyWhatDiffersFromTheDefaults(t *testing.T) {
	dir := folderWith(t, settingsName, "[cvars]\ncg_fov = 90\n[binds]\nw = \"say\"\n")
	r := loadedRig(t, dir)
	r.do("reset cg_fov; bind w +forward; unbind t")
	must(t, r.Save())
	equal(t, settingsText(t, dir), "version = 1\n[cvars]\n[binds]\nt = \"\"\n")
	equal(t, loadedRig(t, dir).binds["s"], "+back")
}

func TestOverridesLastOneRun(t *testing.T) {
	dir := folderWith(t, settingsName, "[cvars]\nname = \"Ann\"\ncg_fov = 90\n")
	r := newRig(t)
	must(t, r.Override("name", "Guest"))
	must(t, r.Load(dir))
	must(t, r.Override("cg_fov", "120"))
	must(t, r.Override("sensitivity", "3"))
	must(t, r.OverridePreset("quake"))
	equal(t, r.vars.Client.Name, "Guest")
	equal(t, r.vars.Server.FPS, 20)
	r.do("sensitivity 3")
	must(t, r.Save())

	want := Defaults()
	want.Client.Name, want.Window.FOV, want.Window.Sensitivity = "Ann", 90, 3
	equal(t, *loadedRig(t, dir).vars, want)
}

func TestAPresetNeitherWipesNorSavesAPacketRate(t *testing.T) {
	for text, want := range map[string][2]int{"": {30, 63}, "cl_maxpackets = 100\n": {100, 100}} {
		dir := folderWith(t, settingsName, "[cvars]\n"+text)
		r := newRig(t)
		must(t, r.OverridePreset("hindsight"))
		must(t, r.Load(dir))
		r.do("preset quake3")
		equal(t, r.vars.Client.MaxPackets, want[0])
		must(t, r.Save())
		equal(t, settingsText(t, dir), "[cvars]\n"+text)
		r.do("preset hindsight")
		equal(t, r.vars.Client.MaxPackets, want[1])
	}
}

func TestRunningCopiesKeepEachOthersChanges(t *testing.T) {
	const copies = 8
	dir := t.TempDir()
	var rigs []*rig
	for i := range copies {
		rigs = append(rigs, loadedRig(t, dir))
		rigs[i].do(fmt.Sprintf("alias a%d say", i))
	}
	rigs[0].do("cg_fov 90; unbind w")
	var saves sync.WaitGroup
	for _, r := range rigs {
		saves.Go(func() {
			if err := r.Save(); err != nil {
				t.Error(err)
			}
		})
	}
	saves.Wait()
	after := loadedRig(t, dir)
	equal(t, len(after.aliases), copies)
	equal(t, after.vars.Window.FOV, 90)
	equal(t, after.binds["w"], "")
}

func TestABrokenFileIsNamedAndNeverOverwritten(t *testing.T) {
	const start = "[cvars]\nname = \"Ann\"\n"
	for text, want := range map[string]string{
		start + "cg_fov = = 3":                                             ":3: ",
		start + "cg_fov = 900":                                             ":3: cg_fov takes a number from 10 to 160",
		start + "cg_fov = nan":                                             ":3: cg_fov takes",
		start + "cg_fov = [90]":                                            ":3: cg_fov takes",
		start + "Name = \"Bo\"":                                            "mean the same",
		start + "[binds]\nw = 3":                                           ":4: w takes commands",
		start + "[aliases]\na = 'say \"x'":                                 ":4: a quote is not closed",
		start + "# Zo\xeb":                                                 "line 3 is not UTF-8",
		start + strings.Repeat("\n", maxFileBytes):                         "over the limit",
		start + strings.Repeat("a.", 99) + "b = 1":                         ":3: tables or arrays nest",
		start + strings.Repeat("a = {", 99):                                ":3: unexpected",
		start + "a = " + strings.Repeat("[", 99) + strings.Repeat("]", 99): ":3: tables or arrays nest",
		"binds = 1": ":1: binds must be a table",
		"\nversion = 2\n" + start + "cg_fov = 9000": ":2: the file is from a newer Hindsight",
	} {
		dir, r := folderWith(t, settingsName, text), newRig(t)
		wantError(t, r.Load(dir), settingsName, want)
		equal(t, *r.vars, Defaults())
		r.do("sensitivity 9")
		wantError(t, r.Save(), "not saved", want)
		equal(t, settingsText(t, dir), text)
	}
}

func TestASaveKeepsCommentsAndUnknownKeys(t *testing.T) {
	const text = `# Mine ....................
version = 1
sensitivity = 3

[Cvars]
NAME = "a # b" # for duels
cg_fvo = 95

[binds]
spcae = "+attack"

[future]
list = [1, "\"{{{{{{{{{{{{{{{{{{{{", '[[[[[[[[[[[[[[[[[[[[']
`
	dir := folderWith(t, settingsName, text)
	r := loadedRig(t, dir)
	equal(t, r.vars.Client.Name, "a # b")
	wantText(t, r.log.String(), ":3: sensitivity belongs under [cvars]", `:7: unknown cvar "cg_fvo"; did you mean cg_fov?`,
		`:10: unknown key "spcae"; did you mean space?`, `:12: unknown setting "future"`)
	r.do("name Bo; m_invert 1")
	must(t, r.Save())
	equal(t, settingsText(t, dir), strings.Replace(text, `NAME = "a # b"`, "m_invert = true\nNAME = \"Bo\"", 1))
}

func TestUnusualLayoutsSurviveASave(t *testing.T) {
	for _, text := range []string{
		`cvars = {name = "Ann", rate = 9000, later = 1}`,
		"cvars.name = 'Ann'\ncvars.rate = '9000'\ncvars.later = 1",
		"[cvars]\nname = '''\nAnn'''\nrate = 9e3\nlater = 1",
	} {
		dir := folderWith(t, settingsName, text)
		r := loadedRig(t, dir)
		r.do("name Bo; snaps 20")
		must(t, r.Save())
		want := Defaults()
		want.Client.Name, want.Client.Rate, want.Client.Snaps = "Bo", 9000, 20
		equal(t, *loadedRig(t, dir).vars, want)
		wantText(t, settingsText(t, dir), "later = 1")
	}
}

func TestASaveGoesThroughALink(t *testing.T) {
	dotfiles, dir := folderWith(t, settingsName, ""), t.TempDir()
	if err := os.Symlink(filepath.Join(dotfiles, settingsName), filepath.Join(dir, settingsName)); err != nil {
		t.Skip("no links here:", err)
	}
	r := loadedRig(t, dir)
	r.do("name Bo")
	must(t, r.Save())
	wantText(t, settingsText(t, dotfiles), `name = "Bo"`)
}

func FuzzAFileThatLoadsAlsoLoadsAfterASave(f *testing.F) {
	for _, text := range []string{"", "version = 1\n[cvars]\nNAME = 'a' # b\nx = 1", "binds.w = ''", "[cvars.a]\nb = [{c = 1}]"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file, err := parseSettings(settingsName, text)
		if err != nil {
			return
		}
		saved, err := file.edited([]edit{{cvarsTable, "name", "Bo", false}, {bindsTable, "w", "", true}})
		if err != nil {
			return
		}
		file, err = parseSettings(settingsName, string(saved))
		must(t, err)
		equal(t, file.cvars["name"], "Bo")
		equal(t, file.binds["w"], "")
	})
}
