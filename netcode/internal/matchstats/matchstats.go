// Package matchstats writes the figures of a finished match as a line of JSON. docs/hosting.md gives the format.
package matchstats

import (
	"encoding/json"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/server/lobby"
)

// version is the format's. Fields may be added without a new one.
const version = 1

type match struct {
	Version  int       `json:"version"`
	Ended    time.Time `json:"ended"`
	Map      string    `json:"map"`
	Mode     string    `json:"mode"`
	Instagib bool      `json:"instagib"`
	Seconds  float64   `json:"seconds"`
	// Winner is a team, a player's name, or nothing after a draw.
	Winner  string         `json:"winner"`
	Teams   map[string]int `json:"teams,omitempty"`
	Players []player       `json:"players"`
}

type player struct {
	ID             rules.PlayerID    `json:"id"`
	Name           string            `json:"name"`
	Bot            bool              `json:"bot"`
	Team           string            `json:"team"`
	Score          int               `json:"score"`
	Frags          int               `json:"frags"`
	Deaths         int               `json:"deaths"`
	Damage         int               `json:"damage"`
	DamageTaken    int               `json:"damage_taken"`
	Accuracy       int               `json:"accuracy_percent"`
	Streak         int               `json:"streak"`
	Captures       int               `json:"captures"`
	Returns        int               `json:"returns"`
	CarrierFrags   int               `json:"carrier_frags"`
	RoundsSurvived int               `json:"rounds_survived"`
	Weapons        map[string]weapon `json:"weapons"`
	Items          map[string]int    `json:"items"`
	Awards         []string          `json:"awards"`
}

type weapon struct {
	Shots    int `json:"shots"`
	Hits     int `json:"hits"`
	Accuracy int `json:"accuracy_percent"`
	Damage   int `json:"damage"`
	Frags    int `json:"frags"`
}

// Line returns a match's line, with its line break.
func Line(s lobby.Summary, ended time.Time) []byte {
	mode := game.ModeOf(s.Status.Mode)
	m := match{
		Version: version, Ended: ended.UTC().Truncate(time.Second), Map: s.Map, Mode: mode.Name, Instagib: s.Status.Instagib,
		Seconds: s.Length.Seconds(), Winner: s.Winner(), Players: []player{},
	}
	if mode.Teams {
		m.Teams = map[string]int{rules.Red.String(): s.Status.TeamFrags[0], rules.Blue.String(): s.Status.TeamFrags[1]}
	}
	for i := range s.Results {
		m.Players = append(m.Players, playerOf(&s.Results[i]))
	}
	b, _ := json.Marshal(m) // every field is of a type that cannot fail
	return append(b, '\n')
}

func playerOf(r *frame.Result) player {
	s, total := &r.Stats, r.Stats.Total()
	p := player{
		ID: r.ID, Name: r.Name, Bot: r.Bot, Team: r.Team.String(), Score: r.Score, Frags: total.Frags, Deaths: r.Deaths,
		Damage: total.Damage, DamageTaken: s.DamageTaken, Accuracy: total.Accuracy(), Streak: s.Streak,
		Captures: s.Captures, Returns: s.Returns, CarrierFrags: s.CarrierFrags, RoundsSurvived: s.RoundsSurvived,
		Weapons: map[string]weapon{}, Items: map[string]int{}, Awards: []string{},
	}
	for i, w := range s.Weapons {
		if w != (rules.WeaponStats{}) {
			p.Weapons[rules.Weapon(i).String()] = weapon{Shots: w.Shots, Hits: w.Hits, Accuracy: w.Accuracy(), Damage: w.Damage, Frags: w.Frags}
		}
	}
	for kind, n := range s.Items {
		if n > 0 {
			p.Items[maps.ItemKind(kind).String()] = n
		}
	}
	for award := range rules.Awards {
		if r.Awards.Has(award) {
			p.Awards = append(p.Awards, award.String())
		}
	}
	return p
}
