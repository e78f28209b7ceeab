package client

import (
	"fmt"
	"testing"

	"hindsight/config"
	"hindsight/netcode/internal/wire"
)

func TestAFirstReleaseServersColourCodesAreNotShown(t *testing.T) {
	vars, printed := config.Defaults(), ""
	c := New(0, Options{Vars: &vars.Client, Write: func([]byte) {}, Print: func(_ config.Colour, text string) { printed += text + "\n" }})
	c.handleMessage(wire.Message{Roster: &wire.Roster{Player: 1, Name: "^1Ann"}})
	c.handleMessage(wire.Message{Print: "^1Ann joined"})
	c.handleMessage(wire.Message{Said: &wire.Said{Name: "^1Ann", Say: wire.Say{Text: "2^8"}}})
	if got := fmt.Sprint(c.net.roster[1].Name, "\n", printed); got != "Ann\nAnn joined\nAnn: 2^8\n" {
		t.Errorf("got %q", got)
	}
}
