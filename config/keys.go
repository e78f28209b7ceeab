package config

import (
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// Key names a key, a button of the mouse or a gamepad, or a turn of the wheel.
// A key is named after its place on a US keyboard, so a bind stays put on any layout.
type Key string

// Keys lists what can be bound. Escape and the key left of 1 are not in it:
// they always belong to the game and its console.
func Keys() []Key {
	var keys []Key
	for _, name := range keyNames() {
		keys = append(keys, Key(name))
	}
	return keys
}

func numbered(prefix string, first, last int) (names []string) {
	for n := first; n <= last; n++ {
		names = append(names, prefix+strconv.Itoa(n))
	}
	return names
}

func keyNames() []string {
	names := slices.Concat(
		strings.Split("abcdefghijklmnopqrstuvwxyz0123456789", ""), numbered("f", 1, 15), numbered("kp_", 0, 9), numbered("mouse", 1, 5),
	)
	return append(names, strings.Fields(`
		wheelup wheeldown
		space ctrl shift alt tab enter backspace capslock pause command menu print scrolllock
		uparrow downarrow leftarrow rightarrow ins del home end pgup pgdn
		minus equal bracketleft bracketright backslash semicolon quote comma period slash
		kp_plus kp_minus kp_star kp_slash kp_period kp_enter kp_numlock kp_equals
		pad_a pad_b pad_x pad_y pad_lb pad_rb pad_lt pad_rt pad_back pad_ls pad_rs
		pad_up pad_down pad_left pad_right`)...)
}

// OnPad tells whether the key is a gamepad's.
func (k Key) OnPad() bool { return strings.HasPrefix(string(k), "pad_") }

// parseKey also takes a punctuation key's own sign, and the names and codes that Quake uses.
func parseKey(word string) (Key, error) {
	if name := properKeyName(word); slices.Contains(keyNames(), name) {
		return Key(name), nil
	}
	if command := fixedCommand(word); command != "" {
		return "", fmt.Errorf("the key %s cannot be bound: it always runs %s", excerpt(word), command)
	}
	return "", unknownName("key", word, keyNames())
}

func defaultBinds() map[Key]string {
	binds := map[Key]string{
		"w": "+forward", "s": "+back", "a": "+moveleft", "d": "+moveright",
		"space": "+moveup", "c": "+movedown", "ctrl": "+movedown", "shift": "+speed",
		"e": "+roll_cw", "q": "+roll_ccw",
		"mouse1": "+attack", "mouse2": "+zoom", "wheelup": "weapnext", "wheeldown": "weapprev",
		"tab": "+scores", "t": "messagemode", "y": "messagemode2", "f12": "screenshot",
		"f1": "toggle cg_netPanel", "h": "why", "enter": "tour next", "backspace": "tour back",
		"f2": "vote yes", "f3": "vote no", "f4": "readyup",
		"p": "demo_pause", "period": "demo_step", "rightarrow": "demo_seek +5", "leftarrow": "demo_seek -5",
		"equal": "demo_speed faster", "minus": "demo_speed slower", "n": "demo_shot next", "b": "demo_shot previous",
		"pad_rt": "+attack", "pad_lt": "+zoom", "pad_a": "+moveup", "pad_b": "+movedown", "pad_back": "+scores",
		"pad_rb": "weapnext", "pad_lb": "weapprev", "pad_left": "+roll_ccw", "pad_right": "+roll_cw",
	}
	for _, digit := range "12345678" {
		binds[Key(digit)] = "weapon " + string(digit)
	}
	if runtime.GOOS == "js" {
		// Ctrl+W closes a tab, and a page cannot prevent that. C still ducks.
		delete(binds, "ctrl")
	}
	return binds
}
