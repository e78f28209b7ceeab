package netcode

import (
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// alarm wakes a server for its frames, by a kernel timer. One of Go's would wake
// three threads for each frame, and is only good to a millisecond.
// Its calls are raw for the reason that port's are.
type alarm struct {
	file      *os.File
	raw       syscall.RawConn
	setting   unix.ItimerSpec
	rings     uint64
	arm       func(fd uintptr)
	takeRings func(fd uintptr) (done bool)
}

func newAlarm() (*alarm, error) {
	fd, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_NONBLOCK|unix.TFD_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("timerfd_create", err)
	}
	a := &alarm{file: os.NewFile(uintptr(fd), "alarm")}
	a.arm = func(fd uintptr) {
		_, _, _ = syscall.RawSyscall6(unix.SYS_TIMERFD_SETTIME, fd, 0, uintptr(unsafe.Pointer(&a.setting)), 0, 0, 0) // the setting is always valid
	}
	a.takeRings = func(fd uintptr) bool {
		_, _, errno := syscall.RawSyscall(unix.SYS_READ, fd, uintptr(unsafe.Pointer(&a.rings)), unsafe.Sizeof(a.rings))
		return errno != syscall.EAGAIN
	}
	a.raw, err = a.file.SyscallConn()
	return a, err
}

// set replaces the time until it rings. Calls must not overlap.
func (a *alarm) set(in time.Duration) {
	a.setting.Value = unix.NsecToTimespec(int64(max(1, in))) // 0 would stop it
	_ = a.raw.Control(a.arm)                                 // fails only once closed
}

// wait returns true when it rings, and false once it is closed.
func (a *alarm) wait() bool { return a.raw.Read(a.takeRings) == nil }

func (a *alarm) close() { _ = a.file.Close() }
