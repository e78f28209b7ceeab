package compile

import (
	"runtime"
	"time"
)

// breather lets a browser draw during long work. There Go has one thread, and gives it back only when every goroutine waits.
type breather struct{ last time.Time }

func (b *breather) breathe() {
	const stretch = 30 * time.Millisecond
	if runtime.GOOS == "js" && time.Since(b.last) > stretch {
		time.Sleep(2 * time.Millisecond)
		b.last = time.Now()
	}
}
