package config

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func fileIn(t *testing.T, dir, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	must(t, err)
	return string(data)
}

func TestWriteconfigRoundTripsThroughExec(t *testing.T) {
	dir := t.TempDir()
	from, to := loadedRig(t, dir), loadedRig(t, dir)
	from.do(`name "Zoë ""Z"" // 1"; rate 25000; color 3; cg_crosshairSize 2; unbind w; bind ";" "say ""a; b""; nothing"`)
	from.do(`alias +go +forward; seta kept "say a"; set r_mine "say b"; r_mine 5; set empty ""; writeconfig mine; writeconfig mine`)
	to.do("cg_fov 50; bind k say; exec mine")
	equal(t, *to.vars, *from.vars)
	for _, key := range Keys() {
		equal(t, to.binds[key], from.binds[key])
	}
	equal(t, maps.Equal(to.aliases, from.aliases), true)
	equal(t, maps.Equal(to.variables, from.variables), true)
}

func TestWrittenFilesHoldNoPassword(t *testing.T) {
	dir := t.TempDir()
	r := loadedRig(t, dir)
	for _, line := range []string{
		"password hush1", "say a; SET rconPassword hush2", `sv_password "hush3 hush4"`, `bind x "admin_password hush5"`,
		`alias in "password hush6"`, `set go "say a; sv_adminPassword hush7"`, "password", "cvarlist", "bindlist", "alias", "echo kept",
	} {
		must(t, r.Submit(line))
	}
	r.do("condump out; writeconfig out")
	for _, name := range []string{"out.txt", "out.cfg"} {
		if text := fileIn(t, dir, name); strings.Contains(text, "hush") {
			t.Errorf("%s has a password:\n%s", name, text)
		}
	}
	wantText(t, fileIn(t, dir, "out.txt"), "] password (hidden)\n", "\nkept\n")
	wantText(t, r.log.String(), "left out bind x")
}

func TestOnlyAFileThatTheCommandWroteIsReplaced(t *testing.T) {
	dir := folderWith(t, "autoexec.cfg", "say mine")
	r := loadedRig(t, dir)
	wantError(t, r.Exec("writeconfig autoexec"), "did not write it")
	equal(t, fileIn(t, dir, "autoexec.cfg"), "say mine")
	r.do("condump settings.toml")
	wantText(t, fileIn(t, dir, "settings.toml.txt"), dumpHeading)
	wantError(t, r.Exec("writeconfig no/such/folder"), "cannot write")
}
