package host

import (
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// kernelAlarm is an alarm on a timerfd. A Go timer would wake three threads for each frame, and is
// only good to a millisecond. Its system calls are raw for the reason that udp.Socket's are.
type kernelAlarm struct {
	file    *os.File
	raw     syscall.RawConn
	setting unix.ItimerSpec
	arm     func(fd uintptr)
}

func newAlarm() (alarm, error) {
	fd, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_NONBLOCK|unix.TFD_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("timerfd_create", err)
	}
	a := &kernelAlarm{file: os.NewFile(uintptr(fd), "alarm")}
	a.arm = func(fd uintptr) {
		// The setting is always valid, so this cannot fail.
		_, _, _ = syscall.RawSyscall6(unix.SYS_TIMERFD_SETTIME, fd, 0, uintptr(unsafe.Pointer(&a.setting)), 0, 0, 0)
	}
	a.raw, err = a.file.SyscallConn()
	return a, err
}

func (a *kernelAlarm) set(in time.Duration) {
	a.setting.Value = unix.NsecToTimespec(int64(max(1, in))) // 0 would stop it
	_ = a.raw.Control(a.arm)                                 // fails only once closed
}

// run never reads the timer: Go's poller reports each ring anyway, and setting the timer clears it.
func (a *kernelAlarm) run(ring func()) {
	_ = a.raw.Read(func(uintptr) (done bool) { // fails once closed
		ring()
		return false
	})
}

func (a *kernelAlarm) close() { _ = a.file.Close() }
