package device

import (
	"reflect"

	"github.com/hajimehoshi/ebiten/v2"
)

// stamps reads the serial numbers that Ebitengine gives each key's last press
// and release. Its API says only in which frame they fell, which cannot tell
// "abc, Enter, d" from "ab, Enter, cd", so this looks into its private state.
// Nothing is written. If a later version moves the fields, stamps are simply
// unknown, and TestTypingKeepsItsOrderInSlowFrames fails.
type stamps struct {
	state reflect.Value // Ebitengine's ui.InputState, or invalid
}

// findStamps works once the window is open.
func findStamps() stamps {
	probe := ebiten.NewImage(1, 1)
	defer probe.Deallocate()
	backend := follow(reflect.ValueOf(probe), "image", "ui", "backend") // an atomic.Pointer
	types, pointer := follow(backend, "_"), follow(backend, "v")
	if types.Kind() != reflect.Array || types.Type().Elem().Kind() != reflect.Pointer || pointer.Kind() != reflect.UnsafePointer {
		return stamps{}
	}
	return stamps{follow(reflect.NewAt(types.Type().Elem().Elem(), pointer.UnsafePointer()), "input", "state")}
}

// follow descends through named fields. It returns the invalid Value if one is missing.
func follow(v reflect.Value, fields ...string) reflect.Value {
	for _, name := range fields {
		for v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface {
			v = v.Elem()
		}
		if v.Kind() != reflect.Struct {
			return reflect.Value{}
		}
		if name == "_" && v.NumField() > 0 {
			v = v.Field(0) // blank fields have no name to look up
		} else {
			v = v.FieldByName(name)
		}
	}
	return v
}

// of returns the stamp of a button's last press or release, if it is known.
func (s stamps) of(b *button, down bool) (int64, bool) {
	kind, edge := "Key", "ReleasedTimes"
	if b.mouse {
		kind = "MouseButton"
	}
	if down {
		edge = "PressedTimes"
	}
	times := follow(s.state, kind+edge)
	if times.Kind() != reflect.Array || b.code >= times.Len() || !times.Index(b.code).CanInt() {
		return 0, false
	}
	return times.Index(b.code).Int(), true
}
