package lobby

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// votes lets the players change the map or the mode, kick one of them, or make one of the referee's calls.
type votes struct {
	env     *env
	slots   *Slots
	maps    *Maps
	chat    *Chat
	referee *Referee
	open    *ballot // or nil
}

// ballot is one vote.
type ballot struct {
	about    string
	carryOut func()
	// light tells that the vote, if it passes, costs its caller no rest. So the one who paused can resume.
	light  bool
	caller *Slot
	ends   time.Duration
	cast   map[*Slot]bool
	// These are as of the last count.
	people, yes, no int
}

const (
	voteTime = 30 * time.Second
	// voteRest is how long a player must wait between two calls.
	voteRest = time.Minute
)

// take opens a vote, or counts a yes or a no.
func (vs *votes) take(from *Slot, v *wire.Vote) error {
	now, calls := vs.env.Clock.Now, v.Map != "" || v.Kick != "" || v.Mode != "" || v.Call != ""
	switch {
	case v.Next != 0:
		return vs.maps.next.take(from, v.Next)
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
	b.caller, b.ends, b.cast = from, now+voteTime, map[*Slot]bool{from: true}
	vs.open, from.nextVoteAt = b, now+voteRest
	vs.chat.announce(fmt.Sprintf("%s calls a vote: %s. Type vote yes or vote no", from.Name, b.about))
	return nil
}

func (vs *votes) newBallot(v *wire.Vote) (*ballot, error) {
	switch {
	case v.Kick != "":
		return vs.kickBallot(v.Kick)
	case v.Mode != "":
		return vs.modeBallot(v.Mode)
	case v.Call != "":
		return &ballot{about: v.Call.About(), light: true, carryOut: func() {
			if err := vs.referee.Do(v.Call); err != nil {
				vs.chat.announce(err.Error())
			}
		}}, vs.referee.check(v.Call)
	}
	name, err := vs.maps.Offered(v.Map)
	return &ballot{about: "map " + mapTitle(name), carryOut: func() {
		vs.maps.startLoad(&mapLoad{names: []string{name}, cause: forVote})
		vs.maps.Tend()
	}}, err
}

func (vs *votes) kickBallot(who string) (*ballot, error) {
	id, err := vs.slots.Names().Find(config.CleanText(who, limits.Chat))
	if err != nil {
		return nil, err
	}
	target := vs.slots.Get(id)
	return &ballot{about: "kick " + target.Name, carryOut: func() {
		if !target.gone && vs.slots.CheckKick(id) == nil {
			vs.slots.Kick(id)
		}
	}}, vs.slots.CheckKick(id)
}

func (vs *votes) modeBallot(wish string) (*ballot, error) {
	var names []string
	for i, mode := range game.Modes() {
		t := config.GameType(i)
		if names = append(names, mode.Name); !strings.EqualFold(mode.Name, wish) {
			continue
		} else if t == vs.env.Vars.GameType {
			return nil, fmt.Errorf("the mode is %s already", mode.Title)
		}
		return &ballot{about: "mode " + mode.Title, light: true, carryOut: func() { vs.env.Vars.GameType = t }}, nil
	}
	return nil, fmt.Errorf("the modes are: %s", strings.Join(names, ", "))
}

// count ends a vote once more than half of the people present agree, or cannot.
func (vs *votes) count(connections []*Connection) {
	b := vs.open
	if b == nil {
		return
	}
	b.people, b.yes, b.no = 0, 0, 0
	for _, c := range connections {
		if c.Slot != nil {
			b.people++
		}
		if vote, cast := b.cast[c.Slot]; cast && vote {
			b.yes++
		} else if cast {
			b.no++
		}
	}
	if 2*b.yes > b.people {
		vs.open = nil
		vs.chat.announce("the vote passed: " + b.about)
		if b.carryOut(); b.light {
			b.caller.nextVoteAt = 0
		}
	} else if 2*b.no >= b.people || vs.env.Clock.Now >= b.ends {
		vs.open = nil
		vs.chat.announce("the vote failed: " + b.about)
	}
}

// shownTo returns the open vote as a player sees it.
func (vs *votes) shownTo(s *Slot) frame.Vote {
	b := vs.open
	if b == nil {
		return frame.Vote{}
	}
	shown := frame.Vote{About: b.about, Caller: b.caller.Name, Yes: b.yes, No: b.no, Needed: b.people/2 + 1, Ends: timing.Millis(b.ends)}
	shown.Agreed, shown.Answered = b.cast[s]
	return shown
}
