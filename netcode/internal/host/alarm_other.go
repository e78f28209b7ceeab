//go:build !linux

package host

func newAlarm() (alarm, error) { return newTimerAlarm() }
