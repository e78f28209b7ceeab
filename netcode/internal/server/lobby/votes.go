package lobby

import (
	"errors"
	"fmt"
	"time"

	"hindsight/config"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// votes lets the players change the map, or kick one of them.
type votes struct {
	env   *env
	slots *Slots
	maps  *Maps
	chat  *Chat
	open  *ballot // or nil
}

// ballot is one vote, to kick a player or else to change the map.
type ballot struct {
	about   string
	kick    *Slot
	mapName string // as the server itself names it
	ends    time.Duration
	cast    map[*Slot]bool
}

const (
	voteTime = 30 * time.Second
	// voteRest is how long a player must wait between two calls.
	voteRest = time.Minute
)

// take opens a vote, or counts a yes or a no.
func (vs *votes) take(from *Slot, v *wire.Vote) error {
	now, calls := vs.env.Clock.Now, v.Map != "" || v.Kick != ""
	switch {
	case !calls && vs.open == nil:
		return errors.New("no vote is open")
	case !calls:
		vs.open.cast[from] = v.Yes
		return nil
	case !vs.env.Vars.AllowVote:
		return errors.New("this server takes no votes")
	case vs.open != nil:
		return errors.New("another vote is open: " + vs.open.about)
	case now < from.nextVoteAt:
		return errors.New("you called a vote less than a minute ago")
	}
	b, err := vs.newBallot(v)
	if err != nil {
		return err
	}
	b.ends, b.cast = now+voteTime, map[*Slot]bool{from: true}
	vs.open, from.nextVoteAt = b, now+voteRest
	vs.chat.announce(fmt.Sprintf("%s calls a vote: %s. Type vote yes or vote no", from.Name, b.about))
	return nil
}

func (vs *votes) newBallot(v *wire.Vote) (*ballot, error) {
	if v.Kick == "" {
		name, err := vs.maps.Offered(v.Map)
		return &ballot{about: "map " + mapTitle(name), mapName: name}, err
	}
	id, err := vs.slots.Names().Find(config.CleanText(v.Kick, limits.Chat))
	if err != nil {
		return nil, err
	}
	target := vs.slots.Get(id)
	return &ballot{about: "kick " + target.Name, kick: target}, vs.slots.CheckKick(id)
}

// count ends a vote once more than half of the people present agree, or cannot.
func (vs *votes) count(connections []*Connection) {
	b := vs.open
	if b == nil {
		return
	}
	var people, yes, no int
	for _, c := range connections {
		if c.Slot != nil {
			people++
		}
		if vote, cast := b.cast[c.Slot]; cast && vote {
			yes++
		} else if cast {
			no++
		}
	}
	if 2*yes > people {
		vs.open = nil
		vs.chat.announce("the vote passed: " + b.about)
		vs.carryOut(b)
	} else if 2*no >= people || vs.env.Clock.Now >= b.ends {
		vs.open = nil
		vs.chat.announce("the vote failed: " + b.about)
	}
}

func (vs *votes) carryOut(b *ballot) {
	if b.kick == nil {
		vs.maps.startLoad(&mapLoad{names: []string{b.mapName}, cause: forVote})
		vs.maps.Tend()
	} else if vs.slots.Get(b.kick.ID) == b.kick && vs.slots.CheckKick(b.kick.ID) == nil {
		vs.slots.Kick(b.kick.ID)
	}
}
