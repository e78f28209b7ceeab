package names

import (
	"fmt"
	"strings"
	"testing"
)

func TestAPlayerIsFoundByNameOrSlotUnlessTwoFit(t *testing.T) {
	r := Roster{"Bob", "Bob 2", "0", "Zoë  B", "#0", "5 Alive", 7: "7"}
	for text, want := range map[string]string{
		"bob": "0", "BOB 2": "1", "1": "1", "#1": "1", "2": "2", "7": "7", "#00": "0", "zoe\u0308 b": "3", "5 alive": "5",
		"0":  `"0" is ambiguous; write #00 for "Bob" or #2 for "0"`,
		"#0": "is ambiguous", "Bo": "no player", "6": "no player", "64": "no player", "257": "no player", "-1": "no player", "": "no player",
	} {
		id, err := r.Find(text)
		if err == nil && fmt.Sprint(id) != want || err != nil && (len(want) == 1 || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: player %d, %v; want %s", text, id, err, want)
		}
	}
}

func TestTextAfterAPlayerNeverChangesWhoIsMeant(t *testing.T) {
	r := Roster{"Bob", "Bob 2", "Big Al"}
	for line, want := range map[string]string{
		"Bob": "0 []", "Bob|2": "1 []", "Bob|rude": "0 [rude]", "Bob 2|rude": "1 [rude]", "big|al|too|rude": "2 [too rude]",
		"#0|2|warnings": "0 [2 warnings]", "Bob|3 warnings": "0 [3 warnings]",
		"Bob|2|rude": `write #0 for "Bob" or #1 for "Bob 2"`, "Bob|3": `no player is called "Bob 3"`, "Big|rude": "no player",
	} {
		id, rest, err := r.Cut(strings.Split(line, "|"))
		if err == nil && fmt.Sprint(id, rest) != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: player %d, rest %q, %v; want %s", line, id, rest, err, want)
		}
	}
}

func TestInvisibleNamesAndTheServersAreRefused(t *testing.T) {
	for cause, list := range map[string][]string{
		"visible": {" ", "\u200b", "\u3164\u2800", "\u00a0\u2060\u00ad", "\u0301", "\ufe0f", "\U000e0041", "\u115f\u1160"},
		"server": {
			"server", "SERVER ", "ser\u200bver", "ѕеrvеr", "ｓｅｒｖｅｒ", "[Server]",
			"server: I quit", "(team) server", "sérver", ":server:", "𝐒𝐞𝐫𝐯𝐞𝐫",
		},
		"": {"Observer", "Server Bob", "Zoë", "7", "^_^", "玩家", "Сергей", "👩\u200d🚀", "a: b"},
	} {
		for _, name := range list {
			if err := Check(name); (err == nil) != (cause == "") || err != nil && !strings.Contains(err.Error(), cause) {
				t.Errorf("%+q: %v", name, err)
			}
		}
	}
}
