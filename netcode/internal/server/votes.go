package server

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"hindsight/config"
	"hindsight/maps"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// ballot is an open vote.
type ballot struct {
	about   string
	mapName string  // as the server itself names it
	kick    *member // or else
	ends    time.Duration
	votes   map[*member]bool
}

const (
	voteTime = 30 * time.Second
	// voteRest is how long a player must wait between two calls.
	voteRest = time.Minute
)

func (s *Server) takeVote(from *member, v *wire.Vote) error {
	switch calls := v.Map != "" || v.Kick != ""; {
	case !calls && s.ballot == nil:
		return errors.New("no vote is open")
	case !calls:
		s.ballot.votes[from] = v.Yes
		return nil
	case !s.vars.AllowVote:
		return errors.New("this server takes no votes")
	case s.ballot != nil:
		return errors.New("another vote is open: " + s.ballot.about)
	case s.now < from.mayCall:
		return errors.New("you called a vote less than a minute ago")
	}
	b, err := s.newBallot(v)
	if err != nil {
		return err
	}
	b.ends, b.votes = s.now+voteTime, map[*member]bool{from: true}
	s.ballot, from.mayCall = b, s.now+voteRest
	s.announce(fmt.Sprintf("%s calls a vote: %s. Type vote yes or vote no", from.name, b.about))
	return nil
}

func (s *Server) newBallot(v *wire.Vote) (*ballot, error) {
	if v.Kick != "" {
		id, err := s.Find(config.CleanText(v.Kick, limits.Chat))
		if err == nil {
			err = s.CheckKick(id)
		}
		if err != nil {
			return nil, err
		}
		return &ballot{about: "kick " + s.members[id].name, kick: s.members[id]}, nil
	}
	name, err := s.Offered(v.Map)
	return &ballot{about: "map " + mapTitle(name), mapName: name}, err
}

// mapTitle returns a map's name as guests know it, without the server's folders.
func mapTitle(nameOrPath string) string {
	name := nameOrPath[strings.LastIndexAny(nameOrPath, `/\`)+1:]
	if dot := strings.LastIndexByte(name, '.'); dot > 0 {
		name = name[:dot]
	}
	return name
}

// Offered finds a map that a guest may ask for: a built-in one, or one of the
// rotation. It returns the server's own name for it, so a guest's text is never a path.
func (s *Server) Offered(wish string) (string, error) {
	var titles []string
	for _, name := range slices.Concat(maps.RotationNames(s.vars.MapRotation), maps.Builtin()) {
		if strings.EqualFold(mapTitle(name), wish) {
			return name, nil
		}
		titles = append(titles, mapTitle(name))
	}
	slices.Sort(titles)
	return "", fmt.Errorf("the maps are: %s", strings.Join(slices.Compact(titles), ", "))
}

// countVotes ends a vote once more than half of the people present agree, or cannot.
func (s *Server) countVotes() {
	b := s.ballot
	if b == nil {
		return
	}
	var people, yes, no int
	for _, g := range s.guests {
		if g.member != nil {
			people++
		}
		if vote, cast := b.votes[g.member]; cast && vote {
			yes++
		} else if cast {
			no++
		}
	}
	if 2*yes > people {
		s.ballot = nil
		s.announce("the vote passed: " + b.about)
		s.carryOut(b)
	} else if 2*no >= people || s.now >= b.ends {
		s.ballot = nil
		s.announce("the vote failed: " + b.about)
	}
}

func (s *Server) carryOut(b *ballot) {
	if b.kick == nil {
		s.startLoad(&mapLoad{names: []string{b.mapName}, cause: forVote})
		s.TendMaps()
	} else if s.members[b.kick.id] == b.kick && s.CheckKick(b.kick.id) == nil {
		s.Kick(b.kick.id)
	}
}
