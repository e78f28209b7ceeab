// Package parallel spreads a loop over the cores, or over the frames of a browser.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// For runs jobs 0 to n-1 on every core, and waits for them.
func For(n int, job func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := next.Add(1); i <= int64(n); i = next.Add(1) {
				job(int(i - 1))
			}
		})
	}
	workers.Wait()
}
