package device

import (
	"slices"
	"testing"

	"hindsight/config"
)

func TestEveryKeyThatCanBeBoundIsRead(t *testing.T) {
	buttons := allButtons()
	for _, key := range config.Keys() {
		if key != "wheelup" && key != "wheeldown" && !key.OnPad() && !slices.ContainsFunc(buttons, func(b button) bool { return b.name == key }) {
			t.Errorf("no button is named %s", key)
		}
	}
}

func TestDeadConsoleKeyLeavesNoAccent(t *testing.T) {
	for _, c := range [][3]string{{"ŝay", "s", "say"}, {"et", "n", "net"}, {"^net", "n", "net"}, {"éte", "é", "éte"}} {
		if got := string(undoAccent([]rune(c[0]), 3, c[1])); got != c[2] {
			t.Errorf("%q became %q, want %q", c[0], got, c[2])
		}
	}
}
