package device

import (
	"slices"
	"testing"

	"hindsight/config"
)

func TestEveryKeyThatCanBeBoundIsRead(t *testing.T) {
	buttons := allButtons()
	for _, key := range config.Keys() {
		if key != "wheelup" && key != "wheeldown" && !slices.ContainsFunc(buttons, func(b button) bool { return b.name == key }) {
			t.Errorf("no button is named %s", key)
		}
	}
}
