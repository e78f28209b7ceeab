package client

import "hindsight/maps"

// builder compiles one map at a time beside the frames. The server's later messages wait for it.
type builder struct {
	background func(work func()) // nil makes the frame wait
	result     chan func()       // gets what is to follow the present build; nil if there is none
}

// start compiles a map, and hands it to then: at once, or in a later call of busy.
func (b *builder) start(compile func() (*maps.Map, error), then func(*maps.Map, error)) {
	if b.background == nil {
		then(compile())
		return
	}
	result := make(chan func(), 1)
	b.result = result
	b.background(func() {
		m, err := compile()
		result <- func() { then(m, err) }
	})
}

// busy ends a build that is done, and tells whether one is still under way.
func (b *builder) busy() bool {
	select {
	case then := <-b.result:
		b.result = nil
		then()
	default:
	}
	return b.result != nil
}
