package config

import (
	"slices"
	"strconv"
	"strings"
)

// keySynonyms are a punctuation key's own sign, and the names that other games use.
func keySynonyms() map[string]string {
	return map[string]string{
		"-": "minus", "=": "equal", "[": "bracketleft", "]": "bracketright", `\`: "backslash",
		";": "semicolon", "'": "quote", ",": "comma", ".": "period", "/": "slash", " ": "space",
		"up": "uparrow", "down": "downarrow", "left": "leftarrow", "right": "rightarrow",
		"mwheelup": "wheelup", "mwheeldown": "wheeldown", "esc": "escape", "`": "console",
		"insert": "ins", "delete": "del", "pageup": "pgup", "pagedown": "pgdn",
		"windows": "command", "super": "command", "scrollock": "scrolllock", "sysreq": "print", "break": "pause", "compose": "menu",

		"kp_home": "kp_7", "kp_uparrow": "kp_8", "kp_pgup": "kp_9", "kp_leftarrow": "kp_4", "kp_rightarrow": "kp_6",
		"kp_end": "kp_1", "kp_downarrow": "kp_2", "kp_pgdn": "kp_3", "kp_ins": "kp_0", "kp_del": "kp_period",

		// A joystick's buttons are numbered as on an Xbox pad.
		"joy1": "pad_a", "joy2": "pad_b", "joy3": "pad_x", "joy4": "pad_y", "joy5": "pad_lb", "joy6": "pad_rb",
		"joy7": "pad_back", "joy9": "pad_ls", "joy10": "pad_rs",
		"pad0_a": "pad_a", "pad0_b": "pad_b", "pad0_x": "pad_x", "pad0_y": "pad_y", "pad0_back": "pad_back",
		"pad0_leftshoulder": "pad_lb", "pad0_rightshoulder": "pad_rb", "pad0_lefttrigger": "pad_lt", "pad0_righttrigger": "pad_rt",
		"pad0_leftstick_click": "pad_ls", "pad0_rightstick_click": "pad_rs",
		"pad0_dpad_up": "pad_up", "pad0_dpad_down": "pad_down", "pad0_dpad_left": "pad_left", "pad0_dpad_right": "pad_right",
	}
}

// properKeyName returns our name for a key that may be given by a synonym, a shifted sign or Quake's hexadecimal code.
func properKeyName(word string) string {
	name, _ := unshifted(fromKeyCode(strings.ToLower(word)))
	if proper, ok := keySynonyms()[name]; ok {
		return proper
	}
	return name
}

// unshifted returns the sign that shares a key with a shifted one, on a US keyboard.
func unshifted(sign string) (plain string, shifted bool) {
	const upper, lower = `~!@#$%^&*()_+{}|:"<>?`, "`1234567890-=[]\\;',./"
	if i := strings.Index(upper, sign); i >= 0 && len(sign) == 1 {
		return lower[i : i+1], true
	}
	return sign, false
}

// fromKeyCode turns a code such as 0x3b into a name. Below 127 the codes are ASCII.
func fromKeyCode(word string) string {
	digits, isCode := strings.CutPrefix(word, "0x")
	code, err := strconv.ParseUint(digits, 16, 8)
	if !isCode || err != nil {
		return word
	}
	const firstNamed = 127
	named := slices.Concat(
		strings.Fields("backspace command capslock power pause up down left right alt ctrl shift ins del pgdn pgup home end"),
		numbered("f", 1, 15),
		strings.Fields("kp_7 kp_8 kp_9 kp_4 kp_5 kp_6 kp_1 kp_2 kp_3 kp_enter kp_0 kp_period"),
		strings.Fields("kp_slash kp_minus kp_plus kp_numlock kp_star kp_equals"),
		numbered("mouse", 1, 5), []string{"wheeldown", "wheelup"}, numbered("joy", 1, 32),
	)
	control, isControl := map[uint64]string{'\t': "tab", '\r': "enter", 0x1b: "escape"}[code]
	switch {
	case isControl:
		return control
	case code >= ' ' && code < firstNamed:
		return strings.ToLower(string(rune(code)))
	case code >= firstNamed && int(code-firstNamed) < len(named):
		return named[code-firstNamed]
	}
	return word
}

// fixedCommand returns what a key that cannot be bound always does, or "" for any other key.
func fixedCommand(word string) string {
	return map[string]string{"escape": "togglemenu", "pad0_start": "togglemenu", "console": "toggleconsole"}[properKeyName(word)]
}
