package demo

import (
	"cmp"
	"context"
	"errors"
	"io"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

var errNoPlay = errors.New("the recording holds no play")

// span is the time that some snapshots cover.
type span struct {
	begun      bool
	first, end rules.Millis
}

func (s *span) add(at rules.Millis) {
	if !s.begun {
		*s = span{begun: true, first: at}
	}
	s.end = max(s.end, at)
}

func (s *span) length() rules.Millis { return s.end - s.first }

// Summary is what can be told of a recording without simulating it.
type Summary struct {
	Map  string // the first
	Maps int
	span span
}

// Length returns how long the recording plays.
func (s *Summary) Length() rules.Millis { return s.span.length() }

// Summarise decodes a recording. If part of it is cut or damaged, it describes what came before along with the error.
func Summarise(ctx context.Context, in io.Reader) (Summary, error) {
	var s Summary
	err := read(in, func(r *wire.Record) error {
		switch r.Kind {
		case wire.RecordLevel:
			s.Map, s.Maps = cmp.Or(s.Map, config.CleanText(r.Name, limits.Name)), s.Maps+1
		case wire.RecordSnapshot:
			s.span.add(r.Snapshot.Time)
			return ctx.Err()
		}
		return nil
	})
	if err == nil && !s.span.begun {
		err = errNoPlay
	}
	return s, err
}
