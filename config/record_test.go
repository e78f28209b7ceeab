package config

import (
	"slices"
	"testing"
)

func TestARecordsUnknownKeyIsNamedOnceWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"[[ban]]\naddress = 'a'\n[[ban]]\nadress = 'b'\n[[ban]]\naddress = 'c'": `b.toml:4: unknown key "adress"; did you mean address?`,
		"\n[[bans]]\naddress = 'a'": `b.toml:2: unknown key "bans"; did you mean ban?`,
		"address = 'a'":             `b.toml:1: key "address" is not under the heading that it belongs to`,
	} {
		var record struct {
			Bans []struct {
				Address string `toml:"address"`
			} `toml:"ban"`
		}
		file, err := parseTOML("b.toml", text)
		must(t, err)
		if warnings, err := file.decodeRecord(&record); err != nil || !slices.Equal(warnings, []string{want}) {
			t.Errorf("%q gave %q, %v; want %q", text, warnings, err, want)
		}
	}
}
