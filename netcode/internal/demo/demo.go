package demo

import (
	"cmp"
	"context"
	"errors"
	"io"

	"hindsight/game/rules"
)

// Demo is an open recording, for one Player. Only a stretch of it is in memory at a time, on a reel.
// A goroutine indexes the rest meanwhile, so that a reel can start near any time.
type Demo struct {
	source  *source
	start   rules.Millis
	opening *reel // has the first seconds
	index   *index
	stop    context.CancelFunc
}

// Open reads the start of a recording. It goes on reading from in until Close.
func Open(in io.Reader) (*Demo, error) {
	s, err := newSource(in)
	if err != nil {
		return nil, err
	}
	r := s.rewind()
	if r.readTo(0); len(r.played()) == 0 {
		return nil, cmp.Or(faultOf(r.err), errNoPlay)
	}
	r.readTo(r.levels[0].start() + readAhead)
	r.from = r.levels[0].start()
	ctx, stop := context.WithCancel(context.Background())
	first := findings{end: r.end}
	d := &Demo{source: s, start: r.from, opening: r, index: newIndex(first), stop: stop}
	go (&indexer{findings: first, start: d.start}).run(ctx, s, d.index.publish)
	return d, nil
}

// Load opens a recording, and waits until it is indexed. If part of it is cut or damaged, it returns what came before along with the error.
func Load(in io.Reader) (*Demo, error) {
	d, err := Open(in)
	if err != nil {
		return nil, err
	}
	return d, d.index.await(func(findings) bool { return false }).fault
}

// Close stops the indexing.
func (d *Demo) Close() { d.stop() }

// nearby is the most play that is simulated to get to a time that the index has not reached.
const nearby rules.Millis = 20000

func (r *reel) nearlyAt(at rules.Millis) bool { return r.from <= at && at-r.end < nearby }

// isNear tells whether wind would get to a time without waiting for the index.
func (d *Demo) isNear(r *reel, at rules.Millis) bool {
	return r.nearlyAt(at) || at-d.index.found().reached < nearby
}

// wind returns a reel that can play a time: r, moved on as needed, or a new one from a checkpoint. With an error it returns r.
func (d *Demo) wind(r *reel, at rules.Millis) (*reel, error) {
	found, next := d.index.await(func(f findings) bool { return r.nearlyAt(at) || at-f.reached < nearby }), r
	if c := found.before(at); c != nil && (at < r.from || c.time > r.end) {
		next = c.resume(d.source)
	} else if at < r.from {
		next = d.source.rewind()
	}
	for next.err == nil && next.end <= at+readAhead {
		next.readTo(next.end)
		next.forget(min(at, next.end))
	}
	if len(next.played()) == 0 || next.end < min(at, found.end) {
		return r, cmp.Or(found.fault, errors.New("the recording's file has changed, or can no longer be read"))
	}
	return next, nil
}
