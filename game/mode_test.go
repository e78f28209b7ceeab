package game

import (
	"io"
	"testing"

	"hindsight/config"
)

func TestEachModeHasTheNameThatItsCvarTakes(t *testing.T) {
	for i, mode := range Modes() {
		vars := config.Defaults()
		if err := config.NewConsole(&vars, io.Discard).Run([]string{"set", "g_gametype", mode.Name}); err != nil ||
			vars.Server.GameType != config.GameType(i) {
			t.Errorf("g_gametype %s gives mode %d, want %d: %v", mode.Name, vars.Server.GameType, i, err)
		}
	}
}
