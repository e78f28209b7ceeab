package rawmouse

import (
	"errors"
	"unsafe"
)

// xinput reads XInput2's raw events, on a connection of its own. XWayland sends them too, from the compositor's relative motion.
type xinput struct {
	*xlib
	display  display
	opcode   int32
	event    xEvent
	absolute map[deviceID]bool
	last     deviceID // that moved
}

func open() (source, error) {
	lib, err := loadXlib()
	if err != nil {
		return nil, err
	}
	x := &xinput{xlib: lib, display: lib.openDisplay(nil)}
	if x.display == 0 {
		return nil, errors.New("the X server refused a second connection")
	}
	// Before 2.1, raw events went only to the connection that has grabbed the pointer, which is Ebitengine's.
	var unused int32
	major, minor := int32(2), int32(1)
	if !x.queryExtension(x.display, "XInputExtension", &x.opcode, &unused, &unused) ||
		x.queryVersion(x.display, &major, &minor) != 0 || major == 2 && minor < 1 {
		x.close()
		return nil, errors.New("the X server lacks XInput 2.1")
	}
	masks := []eventMask{maskOf(allMasterDevices, rawMotion), maskOf(allDevices, deviceChanged, hierarchyChanged)}
	x.selectEvents(x.display, x.rootWindow(x.display), &masks[0], int32(len(masks)))
	x.listDevices()
	return x, nil
}

// listDevices asks for all at once: Xlib would end the program over a question about one that has just been unplugged.
func (x *xinput) listDevices() {
	var count int32
	first := x.queryDevice(x.display, allDevices, &count)
	if first == nil {
		return
	}
	defer x.freeDeviceInfo(first)
	x.absolute = map[deviceID]bool{}
	for _, device := range unsafe.Slice(first, count) {
		x.absolute[device.id] = device.absolute()
	}
}

func (x *xinput) take() (sum Motion, absolute bool) {
	for x.pending(x.display) > 0 {
		x.nextEvent(x.display, &x.event)
		switch {
		case x.event.kind != genericEvent || x.event.extension != x.opcode:
		case x.event.evtype != rawMotion:
			x.listDevices()
		case x.getEventData(x.display, &x.event):
			if moved, ok := x.event.raw().motion(); ok {
				if x.last = x.event.raw().source; !x.absolute[x.last] {
					sum.X, sum.Y = sum.X+moved.X, sum.Y+moved.Y
				}
			}
			x.freeEventData(x.display, &x.event)
		}
	}
	return sum, x.absolute[x.last]
}

func (x *xinput) close() { x.closeDisplay(x.display) }
