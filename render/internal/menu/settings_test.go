package menu

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"hindsight/config"
	"hindsight/render/internal/input"
)

func (r *rig) retype(label, text string) {
	r.t.Helper()
	r.at(label, append(slices.Repeat([]string{"backspace"}, 8), "'"+text, "enter")...)
}

func TestSensitivityIsTypedAndShownAsCentimetresPerTurn(t *testing.T) {
	r := newRig(t, false)
	r.at("Settings", "enter")
	r.at("Mouse", "enter")
	r.retype("Sensitivity", "2,345")
	r.retype("Mouse DPI", "400")
	r.wantShown("2.345", "44.3") // 360 / (2.345 × 0.022) counts, at 400 an inch
	r.retype("cm per turn", "30")
	r.wantShown("3.464", "30.0")
	for _, label := range []string{"Sensitivity", "cm per turn", "Mouse DPI"} {
		for _, bad := range []string{"fast", "", "0", "-3", "NaN", "Inf", "1e-9"} {
			before := *r.Vars
			if r.retype(label, bad); *r.Vars != before || r.Lobby.Problem == "" {
				t.Errorf("%q in %s: the sensitivity is %v, and the problem %q", bad, label, r.Vars.Window.Sensitivity, r.Lobby.Problem)
			}
		}
	}
}

func TestTheSettingsSayWhyThereIsNoRawInput(t *testing.T) {
	r := newRig(t, false)
	r.at("Settings", "enter")
	r.at("Mouse", "enter")
	if r.at("Raw input", "enter"); r.Vars.Window.Mouse != config.DesktopMouse {
		t.Error("it is still on")
	}
	r.Router.Read(input.Poll{Focused: true, NotRaw: errors.New("no luck")})
	r.wantShown("Not available")
	if hint := r.page().focused().Hint; !strings.Contains(hint, "no luck") {
		t.Errorf("the hint is %q", hint)
	}
}

func TestEveryChoiceOfTheFightAndThePictureIsTakenAndShown(t *testing.T) {
	for _, title := range []string{fightTitle, "Picture"} {
		r := newRig(t, false)
		r.at("Settings", "enter")
		r.at(title, "enter")
		for _, row := range r.page().Rows {
			if _, isButton := row.Control.(button); isButton || row.Control == nil {
				continue
			}
			c, isChoice := row.Control.(choice)
			for step := range max(1, len(c.Names)) {
				before := *r.Vars
				r.at(row.Label, "rightarrow")
				now, _ := r.page().focused().Control.(choice)
				if *r.Vars == before || r.Lobby.Problem != "" || isChoice && now.Index != (c.Index+step+1)%len(c.Names) {
					t.Errorf("%s, step %d: shows %d; problem: %q", row.Label, step, now.Index, r.Lobby.Problem)
				}
			}
		}
	}
}
