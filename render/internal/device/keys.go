package device

import (
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/config"
	"hindsight/render/internal/input"
)

// button is a key or a mouse button.
type button struct {
	name  config.Key
	code  int // an ebiten.Key, or an ebiten.MouseButton
	mouse bool
	types bool // it makes a character
	down  bool // as last reported
}

// Legend returns what the keyboard's layout prints on a key, or "" if that is no character.
func (d *Devices) Legend(key config.Key) string {
	for _, b := range d.buttons {
		// The digits keep their names: French keyboards print them second.
		if b.name == key && b.types && !strings.ContainsAny(string(key), "0123456789_") {
			return strings.TrimSpace(ebiten.KeyName(ebiten.Key(b.code)))
		}
	}
	return ""
}

// allButtons lists what the game listens to. Ebitengine, like the binds, names
// a key after its place on a US keyboard.
func allButtons() []button {
	typing := map[ebiten.Key]config.Key{
		ebiten.KeyNumpadAdd: "kp_plus", ebiten.KeyNumpadSubtract: "kp_minus", ebiten.KeyNumpadMultiply: "kp_star",
		ebiten.KeyNumpadDivide: "kp_slash", ebiten.KeyNumpadDecimal: "kp_period", ebiten.KeyNumpadEqual: "kp_equals", ebiten.KeySpace: "space",
		ebiten.KeyMinus: "minus", ebiten.KeyEqual: "equal", ebiten.KeyBracketLeft: "bracketleft",
		ebiten.KeyBracketRight: "bracketright", ebiten.KeyBackslash: "backslash", ebiten.KeySemicolon: "semicolon",
		ebiten.KeyQuote: "quote", ebiten.KeyComma: "comma", ebiten.KeyPeriod: "period", ebiten.KeySlash: "slash",
	}
	for key := ebiten.KeyA; key <= ebiten.KeyZ; key++ {
		typing[key] = config.Key(strings.ToLower(key.String()))
	}
	for n := range ebiten.Key(10) {
		digit := config.Key(strconv.Itoa(int(n)))
		typing[ebiten.KeyDigit0+n], typing[ebiten.KeyNumpad0+n] = digit, "kp_"+digit
	}
	silent := map[ebiten.Key]config.Key{
		ebiten.KeyEscape: input.Escape, ebiten.KeyBackquote: input.ConsoleKey,
		ebiten.KeyControlLeft: "ctrl", ebiten.KeyControlRight: "ctrl", ebiten.KeyShiftLeft: "shift",
		ebiten.KeyShiftRight: "shift", ebiten.KeyAltLeft: "alt", ebiten.KeyAltRight: "alt",
		ebiten.KeyTab: "tab", ebiten.KeyEnter: "enter", ebiten.KeyNumpadEnter: "kp_enter",
		ebiten.KeyBackspace: "backspace", ebiten.KeyCapsLock: "capslock", ebiten.KeyPause: "pause",
		ebiten.KeyArrowUp: "uparrow", ebiten.KeyArrowDown: "downarrow", ebiten.KeyArrowLeft: "leftarrow",
		ebiten.KeyArrowRight: "rightarrow", ebiten.KeyInsert: "ins", ebiten.KeyDelete: "del",
		ebiten.KeyHome: "home", ebiten.KeyEnd: "end", ebiten.KeyPageUp: "pgup", ebiten.KeyPageDown: "pgdn",
		ebiten.KeyMetaLeft: "command", ebiten.KeyMetaRight: "command", ebiten.KeyContextMenu: "menu",
		ebiten.KeyPrintScreen: "print", ebiten.KeyScrollLock: "scrolllock", ebiten.KeyNumLock: "kp_numlock",
	}
	for key := ebiten.KeyF1; key <= ebiten.KeyF15; key++ {
		silent[key] = config.Key(strings.ToLower(key.String()))
	}

	var buttons []button
	for key := range ebiten.KeyMax + 1 {
		if name := typing[key] + silent[key]; name != "" {
			buttons = append(buttons, button{name: name, code: int(key), types: typing[key] != ""})
		}
	}
	for i, code := range [...]ebiten.MouseButton{
		ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle, ebiten.MouseButton3, ebiten.MouseButton4,
	} {
		buttons = append(buttons, button{name: config.Key("mouse" + strconv.Itoa(i+1)), code: int(code), mouse: true})
	}
	return buttons
}
