package rawmouse

import (
	"fmt"
	"unsafe"

	"github.com/ebitengine/purego"
)

// xlib is the functions of libX11 and libXi that are needed. The types below have the layouts of theirs.
type xlib struct {
	openDisplay    func(name *byte) display
	closeDisplay   func(display) int32
	rootWindow     func(display) uintptr
	queryExtension func(d display, name string, opcode, firstEvent, firstError *int32) bool
	pending        func(display) int32
	nextEvent      func(display, *xEvent) int32
	getEventData   func(display, *xEvent) bool
	freeEventData  func(display, *xEvent)
	queryVersion   func(d display, major, minor *int32) int32
	selectEvents   func(d display, window uintptr, masks *eventMask, count int32) int32
	queryDevice    func(d display, id deviceID, count *int32) *deviceInfo
	freeDeviceInfo func(*deviceInfo)
}

func loadXlib() (*xlib, error) {
	var x xlib
	for _, f := range [...]struct {
		library, name string
		to            any // a pointer to a func, as purego takes it
	}{
		{"libX11.so.6", "XOpenDisplay", &x.openDisplay},
		{"libX11.so.6", "XCloseDisplay", &x.closeDisplay},
		{"libX11.so.6", "XDefaultRootWindow", &x.rootWindow},
		{"libX11.so.6", "XQueryExtension", &x.queryExtension},
		{"libX11.so.6", "XPending", &x.pending},
		{"libX11.so.6", "XNextEvent", &x.nextEvent},
		{"libX11.so.6", "XGetEventData", &x.getEventData},
		{"libX11.so.6", "XFreeEventData", &x.freeEventData},
		{"libXi.so.6", "XIQueryVersion", &x.queryVersion},
		{"libXi.so.6", "XISelectEvents", &x.selectEvents},
		{"libXi.so.6", "XIQueryDevice", &x.queryDevice},
		{"libXi.so.6", "XIFreeDeviceInfo", &x.freeDeviceInfo},
	} {
		library, err := purego.Dlopen(f.library, purego.RTLD_LAZY)
		if err != nil {
			return nil, fmt.Errorf("%s cannot be loaded", f.library)
		}
		address, err := purego.Dlsym(library, f.name)
		if err != nil {
			return nil, fmt.Errorf("%s lacks %s", f.library, f.name)
		}
		purego.RegisterFunc(f.to, address)
	}
	return &x, nil
}

type (
	display  uintptr
	deviceID int32
)

const (
	allDevices, allMasterDevices deviceID = 0, 1

	genericEvent                               = 35
	deviceChanged, hierarchyChanged, rawMotion = 1, 11, 17 // XInput2's types of generic event
	valuatorClass, absoluteMode                = 2, 1
)

// eventHead starts each generic event.
type eventHead struct {
	kind              int32
	_                 uintptr // serial
	_                 int32   // send_event
	_                 display
	extension, evtype int32
}

// xEvent is an XEvent, read as an XGenericEventCookie. It has no Go pointers, since other events put any bits in these places.
type xEvent struct {
	eventHead
	_    uint32 // cookie
	data uintptr
	_    [24]uintptr // room for any other event
}

// raw returns the data of a rawMotion event, which is Xlib's memory.
func (e *xEvent) raw() *rawEvent { return *(**rawEvent)(unsafe.Pointer(&e.data)) }

// rawEvent is an XIRawEvent. It has one value for each bit of its mask.
type rawEvent struct {
	_         eventHead
	_         uintptr  // time
	_         deviceID // the master
	source    deviceID
	_         [2]int32 // detail and flags
	maskBytes int32
	mask      *byte
	_         *float64 // the values after acceleration
	values    *float64
}

// motion reads the first two axes. Either may be missing, and a wheel has later ones.
func (e *rawEvent) motion() (moved Motion, ok bool) {
	if e.maskBytes == 0 {
		return Motion{}, false
	}
	switch *e.mask & 0b11 {
	case 0b01:
		return Motion{X: *e.values}, true
	case 0b10:
		return Motion{Y: *e.values}, true
	case 0b11:
		both := unsafe.Slice(e.values, 2)
		return Motion{both[0], both[1]}, true
	}
	return Motion{}, false
}

// eventMask is an XIEventMask.
type eventMask struct {
	device deviceID
	bytes  int32
	bits   *[4]byte
}

func maskOf(device deviceID, evtypes ...int) eventMask {
	var bits [4]byte
	for _, evtype := range evtypes {
		bits[evtype/8] |= 1 << (evtype % 8)
	}
	return eventMask{device, int32(len(bits)), &bits}
}

// deviceInfo is an XIDeviceInfo.
type deviceInfo struct {
	id         deviceID
	_          *byte    // name
	_          [3]int32 // use, attachment and enabled
	classCount int32
	classes    **classInfo
}

// classInfo is an XIValuatorClassInfo. A class of another kind has only the first two fields.
type classInfo struct {
	kind int32
	_    deviceID
	axis int32
	_    uintptr    // label
	_    [3]float64 // min, max and value
	_    int32      // resolution
	mode int32
}

func (d *deviceInfo) absolute() bool {
	for _, class := range unsafe.Slice(d.classes, d.classCount) {
		if class.kind == valuatorClass && class.axis == 0 {
			return class.mode == absoluteMode
		}
	}
	return false
}
