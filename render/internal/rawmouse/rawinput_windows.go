package rawmouse

import (
	"fmt"
	"runtime"
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"
)

// rawInput receives WM_INPUT in a hidden window, on a thread of its own: the game's window belongs to Ebitengine.
type rawInput struct {
	user32 *windows.LazyDLL
	thread uint32

	mu       sync.Mutex
	sum      Motion
	absolute bool
}

const (
	wmQuit, wmInput       = 0x0012, 0x00ff
	messageOnly           = ^uintptr(2) // HWND_MESSAGE
	desktopPage, useMouse = 1, 2        // of HID
	inputSink             = 0x100       // RIDEV_INPUTSINK: a hidden window is never in the foreground
	wholeInput            = 0x10000003  // RID_INPUT
	mouseType             = 0           // RIM_TYPEMOUSE
	moveAbsolute          = 1           // MOUSE_MOVE_ABSOLUTE
)

// inputDevice is a RAWINPUTDEVICE.
type inputDevice struct {
	page, usage uint16
	flags       uint32
	target      uintptr
}

// inputHeader is a RAWINPUTHEADER.
type inputHeader struct {
	kind, size     uint32
	device, wParam uintptr
}

// mouseInput is a RAWINPUT that holds a RAWMOUSE.
type mouseInput struct {
	header              inputHeader
	flags               uint16
	buttons, rawButtons uint32
	x, y                int32
	extra               uint32
}

// message is a MSG.
type message struct {
	window         uintptr
	kind           uint32
	wParam, lParam uintptr
	time           uint32
	x, y           int32
	private        uint32
}

func open() (source, error) {
	r, opened := &rawInput{user32: windows.NewLazySystemDLL("user32.dll")}, make(chan error)
	go func() {
		runtime.LockOSThread() // for good: the thread ends with the goroutine, and its window with it
		r.thread = windows.GetCurrentThreadId()
		err := r.register()
		opened <- err
		if err == nil {
			r.receive()
		}
	}()
	return r, <-opened
}

func (r *rawInput) register() error {
	class := windows.StringToUTF16Ptr("STATIC")
	window, _, err := r.user32.NewProc("CreateWindowExW").Call(0, uintptr(unsafe.Pointer(class)), 0, 0, 0, 0, 0, 0, messageOnly, 0, 0, 0)
	if window == 0 {
		return fmt.Errorf("no window could be made for it: %w", err)
	}
	mouse := inputDevice{desktopPage, useMouse, inputSink, window}
	if ok, _, err := r.user32.NewProc("RegisterRawInputDevices").Call(uintptr(unsafe.Pointer(&mouse)), 1, unsafe.Sizeof(mouse)); ok == 0 {
		return fmt.Errorf("the system refused it: %w", err)
	}
	return nil
}

// receive runs until close.
func (r *rawInput) receive() {
	next, read, dispatch := r.user32.NewProc("GetMessageW"), r.user32.NewProc("GetRawInputData"), r.user32.NewProc("DispatchMessageW")
	var m message
	var in mouseInput
	var size uint32
	for {
		if more, _, _ := next.Call(uintptr(unsafe.Pointer(&m)), 0, 0, 0); int32(more) <= 0 {
			return
		}
		if m.kind == wmInput {
			size = uint32(unsafe.Sizeof(in))
			n, _, _ := read.Call(m.lParam, wholeInput, uintptr(unsafe.Pointer(&in)), uintptr(unsafe.Pointer(&size)), unsafe.Sizeof(in.header))
			if int32(n) > 0 && in.header.kind == mouseType {
				r.add(&in)
			}
		}
		_, _, _ = dispatch.Call(uintptr(unsafe.Pointer(&m))) // frees the input
	}
}

func (r *rawInput) add(in *mouseInput) {
	if in.x == 0 && in.y == 0 { // a button or the wheel
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.absolute = in.flags&moveAbsolute != 0; !r.absolute {
		r.sum.X, r.sum.Y = r.sum.X+float64(in.x), r.sum.Y+float64(in.y)
	}
}

func (r *rawInput) take() (moved Motion, absolute bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	moved, r.sum = r.sum, Motion{}
	return moved, r.absolute
}

func (r *rawInput) close() {
	_, _, _ = r.user32.NewProc("PostThreadMessageW").Call(uintptr(r.thread), wmQuit, 0, 0) // the thread may have ended already
}
