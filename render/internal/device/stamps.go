package device

import (
	"reflect"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// stamps gives the order of the presses and releases within one frame.
//
// This is a hack: it reads Ebitengine's private state by reflection, and no other file does.
// The public API cannot do the job. It reports a frame's typed characters as one list, and for each
// key only whether it went down in that frame. So in a slow frame "abc, Enter, d" looks the same
// as "ab, Enter, cd", and a fast typist's console lines are cut in the wrong place. Privately,
// Ebitengine gives each key's last press and release a serial number, which is what this reads.
//
// Nothing is written, and play does not depend on it. If a later Ebitengine moves the fields, the order
// is unknown, Devices.readButton falls back to a fixed one, and TestTypingKeepsItsOrderInSlowFrames fails.
type stamps struct {
	state reflect.Value // Ebitengine's ui.InputState, or invalid
}

// findStamps works once the window is open.
func findStamps() stamps {
	probe := ebiten.NewImage(1, 1)
	defer probe.Deallocate()
	if runtime.GOOS == "js" {
		return stamps{follow(reflect.ValueOf(probe), "image", "ui", "inputState")}
	}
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
