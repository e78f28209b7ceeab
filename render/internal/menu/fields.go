package menu

import "hindsight/render/internal/input"

// fields lets the router paste into the menu's text fields, and copy from them.
type fields struct{ *Menu }

// Focused implements input.Fields.
func (f fields) Focused() (input.Field, bool) {
	p := f.page()
	focused, ok := p.focused().Control.(field)
	if !ok || f.rebinding != "" {
		return input.Field{}, false
	}
	if !p.typing {
		p.editor.Set(focused.Text)
		p.typing = true
	}
	return input.Field{Editor: &p.editor, Limit: focused.Limit, Secret: focused.Secret}, true
}

// Tell implements input.Fields.
func (f fields) Tell(problem error) { f.show(problem) }
